# yaml-language-server: $schema=../spec.schema.json
# Prompts: lesson 9 of the ga-ai course (github.com/spareilleux/learn), and GA's own examples.
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: lesson-9
title: IntervalSkill's example prompts, and the same question written other ways
cases:
  - skill: interval
    prompt: What is the interval between E and G#?
    expect: {notes: [E, G], name: m3, semitones: 3}
  - skill: interval
    prompt: What is the interval from C to F♯?
    expect: {notes: [C, F], name: P4, semitones: 5}
  - skill: interval
    prompt: What is the interval from B♭ to D?
    expect: {outcome: declined}
  - skill: interval
    prompt: What is the interval between C and F sharp?
    expect: {notes: [C, F], name: P4, semitones: 5}
  - skill: interval
    prompt: interval from Bb to Eb
    expect: {notes: [Bb, Eb], name: P4, semitones: 5}
  - skill: interval
    prompt: What is the interval between C and G?
    expect: {notes: [C, G], name: P5, semitones: 7}
  - skill: interval
    prompt: Distance from F# to D
    expect: {notes: [F#, D], name: m6, semitones: 8}
  - skill: interval
    prompt: Interval from C to E
    expect: {notes: [C, E], name: M3, semitones: 4}
  - skill: interval
    prompt: How many semitones from A to E?
    expect: {notes: [A, E], name: P5, semitones: 7}
  - skill: interval
    prompt: What's the interval between D and Bb?
    expect: {notes: [D, Bb], name: m6, semitones: 8}
  - skill: interval
    prompt: What's a perfect fifth?
    expect: {outcome: declined}
  - skill: interval
    prompt: What is a major sixth?
    expect: {outcome: declined}
  - skill: interval
    prompt: Define a minor third
    expect: {outcome: declined}
  - skill: interval
    prompt: Minor third up from D
    expect: {outcome: declined}
  - skill: interval
    prompt: Perfect fourth above C
    expect: {outcome: declined}
  - skill: interval
    prompt: Major sixth above G
    expect: {outcome: declined}
  - skill: interval
    prompt: augmented fourth definition
    expect: {outcome: declined}
  - skill: interval
    prompt: semitones in a major sixth
    expect: {outcome: declined}
