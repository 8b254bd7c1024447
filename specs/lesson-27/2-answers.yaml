# yaml-language-server: $schema=../spec.schema.json
# Prompts: lesson 27 of the ga-ai course (github.com/spareilleux/learn).
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: lesson-27
title: A few of OutsideNotesSkill's answers, and the eleventh over extended chords
cases:
  - skill: outside-note
    prompt: why does Db sound outside over C7
    expect: {chord_tone: false, degree: b9, spelling: [C, E, G, A#]}
  - skill: outside-note
    prompt: why does D# sound outside over Cmaj7
    expect: {chord_tone: false, degree: "#9", spelling: [C, E, G, B]}
  - skill: outside-note
    prompt: why does Bb sound outside over Cmaj7
    expect: {chord_tone: false, degree: b7, spelling: [C, E, G, B]}
  - skill: outside-note
    prompt: why does A sound outside over Cm7b5
    expect: {chord_tone: false, degree: "13", spelling: [C, Eb, Gb, Bb]}
  - skill: outside-note
    prompt: why does F sound outside over C
    expect: {chord_tone: false, degree: "11", spelling: [C, E, G]}
  - skill: outside-note
    prompt: why does F sound outside over Cmaj9
    expect: {chord_tone: false, degree: "11", spelling: [C, E, G, B, D]}
  - skill: outside-note
    prompt: why does F sound outside over Cmaj11
    expect: {chord_tone: true, degree: "11", spelling: [C, E, G, B, D, F]}
  - skill: outside-note
    prompt: why does F sound outside over Cmaj13
    expect: {chord_tone: true, degree: "11", spelling: [C, E, G, B, D, F, A]}
  - skill: outside-note
    prompt: why does F sound outside over C7
    expect: {chord_tone: false, degree: "11", spelling: [C, E, G, A#]}
  - skill: outside-note
    prompt: why does F sound outside over C9
    expect: {chord_tone: false, degree: "11", spelling: [C, E, G, A#, D]}
  - skill: outside-note
    prompt: why does F sound outside over C11
    expect: {chord_tone: true, degree: "11", spelling: [C, E, G, A#, D, F]}
  - skill: outside-note
    prompt: why does F sound outside over C13
    expect: {chord_tone: true, degree: "11", spelling: [C, E, G, A#, D, F, A]}
  - skill: outside-note
    prompt: why does F sound outside over Cm7
    expect: {chord_tone: false, degree: "11", spelling: [C, Eb, G, Bb]}
  - skill: outside-note
    prompt: why does F sound outside over Cm11
    expect: {chord_tone: true, degree: "11", spelling: [C, Eb, G, Bb, D, F]}
