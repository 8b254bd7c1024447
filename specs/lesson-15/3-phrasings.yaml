# yaml-language-server: $schema=../spec.schema.json
# Prompts and totals: lesson 15 of the ga-ai course (github.com/spareilleux/learn).
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: lesson-15
title: Symbols beyond the vocabulary, and lists of notes
cases:
  - skill: chord
    prompt: What notes are in Cmaj7#11?
    expect: {name: Cmaj7, spelling: [C, E, G, B]}
  - skill: chord
    prompt: What notes are in C7#11?
    expect: {name: C7, spelling: [C, E, G, Bb]}
  - skill: chord
    prompt: What notes are in C7(b9)?
    expect: {name: C7, spelling: [C, E, G, Bb]}
  - skill: chord
    prompt: What notes are in Cm(maj7)?
    expect: {name: Cm, spelling: [C, Eb, G]}
  - skill: chord
    prompt: What notes are in C6/9?
    expect: {name: C6, spelling: [C, E, G, A]}
  - skill: chord
    prompt: What notes are in C7#5#9?
    expect: {name: C7#5, spelling: [C, E, G#, Bb]}
  - skill: chord
    prompt: What notes are in C7sus4?
    expect: {outcome: declined}
  - skill: chord
    prompt: What notes are in C/E?
    expect: {outcome: declined}
  - skill: chord
    prompt: What notes are in B♭7?
    expect: {outcome: declined}
  - skill: chord
    prompt: What notes are in an E♭ major chord?
    expect: {outcome: declined}
  - skill: chord
    prompt: I am learning Cmaj7, what notes are in it?
    expect: {name: Am, spelling: [A, C, E]}
  - skill: chord
    prompt: Am I right that G7 has an F?
    expect: {name: Am, spelling: [A, C, E]}
  - skill: chord
    prompt: What chord is C E G# B
    expect: {outcome: declined}
  - skill: chord
    prompt: What chord is C E G Bb Db
    expect: {outcome: declined}
  - skill: chord
    prompt: What chord is C Eb Gb Bbb
    expect: {name: Cdim, spelling: [C, Eb, Gb]}
  - skill: chord
    prompt: What chord is F# A# C##
    expect: {name: F#, spelling: [F#, A#, C#]}
  - skill: chord
    prompt: Which chord has a C, an E and a G?
    expect: {name: Am7, spelling: [A, C, E, G]}
  - skill: chord
    prompt: What chord is C E G B♭
    expect: {name: Cmaj7, spelling: [C, E, G, B]}
  - skill: chord
    prompt: What chord is D# F## A#
    expect: {name: D#m, spelling: [D#, F#, A#]}
  - skill: chord
    prompt: What chord is C E F# G# Bb Db D#
    expect: {outcome: declined}
