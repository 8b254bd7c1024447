# yaml-language-server: $schema=../spec.schema.json
# Prompts: lesson 27 of the ga-ai course (github.com/spareilleux/learn), and GA's own examples.
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: lesson-27
title: OutsideNotesSkill's example prompts, and other phrasings
cases:
  - skill: outside-note
    prompt: why does F sound outside over Cmaj7
    expect: {note: F, symbol: Cmaj7, chord_tone: false, degree: "11", can_handle: true}
  - skill: outside-note
    prompt: why does that note clash over the chord
    expect: {outcome: declined, can_handle: true}
  - skill: outside-note
    prompt: is F an avoid note over Cmaj7
    expect: {note: F, symbol: Cmaj7, chord_tone: false, degree: "11", can_handle: true}
  - skill: outside-note
    prompt: what is F over G7
    expect: {note: F, symbol: G7, chord_tone: true, degree: b7, can_handle: false}
  - skill: outside-note
    prompt: why does the b9 sound so tense over C7
    expect: {outcome: declined, can_handle: true}
  - skill: outside-note
    prompt: is A a chord tone or a tension over Cmaj7
    expect: {note: A, symbol: Cmaj7, chord_tone: false, degree: "13", can_handle: true}
  - skill: outside-note
    prompt: why does Bb sound outside over C major
    expect: {note: Bb, symbol: C, chord_tone: false, degree: b7, can_handle: true}
  - skill: outside-note
    prompt: is F# an avoid note or a tension over Cmaj7
    expect: {note: F#, symbol: Cmaj7, chord_tone: false, degree: "#11", can_handle: true}
  - skill: outside-note
    prompt: why does F clash over a Cmaj7 chord
    expect: {note: F, symbol: Cmaj7, chord_tone: false, degree: "11", can_handle: true}
  - skill: outside-note
    prompt: why does the note clash over this chord
    expect: {outcome: declined, can_handle: false}
  - skill: outside-note
    prompt: why does F sound outside over a minor chord
    expect: {note: F, symbol: A, chord_tone: false, degree: b13, can_handle: true}
  - skill: outside-note
    prompt: why does F sound outside over a dominant chord
    expect: {note: F, symbol: D, chord_tone: false, degree: "#9", can_handle: true}
  - skill: outside-note
    prompt: why does F sound outside on top of Cmaj7
    expect: {outcome: declined, can_handle: false}
  - skill: outside-note
    prompt: why does the 11 clash over Cmaj7
    expect: {outcome: declined, can_handle: true}
