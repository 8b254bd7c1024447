# yaml-language-server: $schema=../spec.schema.json
# Prompts and totals: lesson 15 of the ga-ai course (github.com/spareilleux/learn).
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: lesson-15
title: Every suffix and quality word in GA's vocabulary
cases:
  - skill: chord
    prompt: What notes are in CM?
    expect: {name: C, spelling: [C, E, G]}
  - skill: chord
    prompt: What notes are in CM7?
    expect: {name: Cmaj7, spelling: [C, E, G, B]}
  - skill: chord
    prompt: What notes are in Cmaj?
    expect: {name: C, spelling: [C, E, G]}
  - skill: chord
    prompt: What notes are in Cm?
    expect: {name: Cm, spelling: [C, Eb, G]}
  - skill: chord
    prompt: What notes are in Cmin?
    expect: {name: Cm, spelling: [C, Eb, G]}
  - skill: chord
    prompt: What notes are in Cdim?
    expect: {name: Cdim, spelling: [C, Eb, Gb]}
  - skill: chord
    prompt: What notes are in Caug?
    expect: {name: Caug, spelling: [C, E, G#]}
  - skill: chord
    prompt: What notes are in C+?
    expect: {outcome: declined}
  - skill: chord
    prompt: What notes are in C5?
    expect: {outcome: declined}
  - skill: chord
    prompt: What notes are in Cno3?
    expect: {outcome: declined}
  - skill: chord
    prompt: What notes are in Csus2?
    expect: {name: Csus2, spelling: [C, D, G]}
  - skill: chord
    prompt: What notes are in Csus4?
    expect: {name: Csus4, spelling: [C, F, G]}
  - skill: chord
    prompt: What notes are in Csus?
    expect: {name: Csus4, spelling: [C, F, G]}
  - skill: chord
    prompt: What notes are in Cadd9?
    expect: {name: Cadd9, spelling: [C, E, G, D]}
  - skill: chord
    prompt: What notes are in C6?
    expect: {name: C6, spelling: [C, E, G, A]}
  - skill: chord
    prompt: What notes are in Cmaj6?
    expect: {name: C6, spelling: [C, E, G, A]}
  - skill: chord
    prompt: What notes are in Cm6?
    expect: {name: Cm6, spelling: [C, Eb, G, A]}
  - skill: chord
    prompt: What notes are in Cmin6?
    expect: {name: Cm6, spelling: [C, Eb, G, A]}
  - skill: chord
    prompt: What notes are in C7?
    expect: {name: C7, spelling: [C, E, G, Bb]}
  - skill: chord
    prompt: What notes are in Cdom7?
    expect: {outcome: declined}
  - skill: chord
    prompt: What notes are in Cmaj7?
    expect: {name: Cmaj7, spelling: [C, E, G, B]}
  - skill: chord
    prompt: What notes are in Cma7?
    expect: {outcome: declined}
  - skill: chord
    prompt: What notes are in CΔ7?
    expect: {outcome: declined}
  - skill: chord
    prompt: What notes are in Cm7?
    expect: {name: Cm7, spelling: [C, Eb, G, Bb]}
  - skill: chord
    prompt: What notes are in Cmin7?
    expect: {name: Cm7, spelling: [C, Eb, G, Bb]}
  - skill: chord
    prompt: What notes are in C-7?
    expect: {outcome: declined}
  - skill: chord
    prompt: What notes are in Cdim7?
    expect: {name: Cdim7, spelling: [C, Eb, Gb, Bbb]}
  - skill: chord
    prompt: What notes are in C°7?
    expect: {outcome: declined}
  - skill: chord
    prompt: What notes are in Cm7b5?
    expect: {name: Cm7b5, spelling: [C, Eb, Gb, Bb]}
  - skill: chord
    prompt: What notes are in Cmin7b5?
    expect: {outcome: declined}
  - skill: chord
    prompt: What notes are in Cø?
    expect: {outcome: declined}
  - skill: chord
    prompt: What notes are in Cø7?
    expect: {outcome: declined}
  - skill: chord
    prompt: What notes are in C7b5?
    expect: {name: C7b5, spelling: [C, E, Gb, Bb]}
  - skill: chord
    prompt: What notes are in C7#5?
    expect: {name: C7#5, spelling: [C, E, G#, Bb]}
  - skill: chord
    prompt: What notes are in C7+5?
    expect: {name: C7, spelling: [C, E, G, Bb]}
  - skill: chord
    prompt: What notes are in C7b9?
    expect: {name: C7b9, spelling: [C, E, G, Bb, Db]}
  - skill: chord
    prompt: What notes are in C7#9?
    expect: {name: C7#9, spelling: [C, E, G, Bb, D#]}
  - skill: chord
    prompt: What notes are in C7alt?
    expect: {name: C7alt, spelling: [C, E, F#, G#, Bb, Db, D#]}
  - skill: chord
    prompt: What notes are in Calt?
    expect: {name: C7alt, spelling: [C, E, F#, G#, Bb, Db, D#]}
  - skill: chord
    prompt: What notes are in C9?
    expect: {name: C9, spelling: [C, E, G, Bb, D]}
  - skill: chord
    prompt: What notes are in Cmaj9?
    expect: {name: Cmaj9, spelling: [C, E, G, B, D]}
  - skill: chord
    prompt: What notes are in Cm9?
    expect: {name: Cm9, spelling: [C, Eb, G, Bb, D]}
  - skill: chord
    prompt: What notes are in Cmin9?
    expect: {name: Cm9, spelling: [C, Eb, G, Bb, D]}
  - skill: chord
    prompt: What notes are in C11?
    expect: {name: C11, spelling: [C, E, G, Bb, D, F]}
  - skill: chord
    prompt: What notes are in Cmaj11?
    expect: {name: Cmaj11, spelling: [C, E, G, B, D, F]}
  - skill: chord
    prompt: What notes are in Cm11?
    expect: {name: Cm11, spelling: [C, Eb, G, Bb, D, F]}
  - skill: chord
    prompt: What notes are in Cmin11?
    expect: {name: Cm11, spelling: [C, Eb, G, Bb, D, F]}
  - skill: chord
    prompt: What notes are in C13?
    expect: {name: C13, spelling: [C, E, G, Bb, D, F, A]}
  - skill: chord
    prompt: What notes are in Cmaj13?
    expect: {name: Cmaj13, spelling: [C, E, G, B, D, F, A]}
  - skill: chord
    prompt: What notes are in Cm13?
    expect: {name: Cm13, spelling: [C, Eb, G, Bb, D, F, A]}
  - skill: chord
    prompt: What notes are in Cmin13?
    expect: {name: Cm13, spelling: [C, Eb, G, Bb, D, F, A]}
  - skill: chord
    prompt: What notes are in a C major chord?
    expect: {name: C, spelling: [C, E, G]}
  - skill: chord
    prompt: What notes are in a C minor chord?
    expect: {name: Cm, spelling: [C, Eb, G]}
  - skill: chord
    prompt: What notes are in a C diminished chord?
    expect: {name: Cdim, spelling: [C, Eb, Gb]}
  - skill: chord
    prompt: What notes are in a C augmented chord?
    expect: {name: Caug, spelling: [C, E, G#]}
  - skill: chord
    prompt: What notes are in a C power chord?
    expect: {outcome: declined}
  - skill: chord
    prompt: What notes are in a C dominant chord?
    expect: {outcome: declined}
  - skill: chord
    prompt: What notes are in a C dominant 7 chord?
    expect: {name: C7, spelling: [C, E, G, Bb]}
  - skill: chord
    prompt: What notes are in a C major 6 chord?
    expect: {name: C6, spelling: [C, E, G, A]}
  - skill: chord
    prompt: What notes are in a C minor 6 chord?
    expect: {name: Cm6, spelling: [C, Eb, G, A]}
  - skill: chord
    prompt: What notes are in a C major 7 chord?
    expect: {name: Cmaj7, spelling: [C, E, G, B]}
  - skill: chord
    prompt: What notes are in a C minor 7 chord?
    expect: {name: Cm7, spelling: [C, Eb, G, Bb]}
  - skill: chord
    prompt: What notes are in a C diminished 7 chord?
    expect: {outcome: declined}
  - skill: chord
    prompt: What notes are in a C diminished7 chord?
    expect: {outcome: declined}
  - skill: chord
    prompt: What notes are in a C half-diminished chord?
    expect: {name: Cm7b5, spelling: [C, Eb, Gb, Bb]}
  - skill: chord
    id: half-diminished-unhyphenated
    prompt: What notes are in a C half diminished chord?
    expect: {name: Cm7b5, spelling: [C, Eb, Gb, Bb]}
  - skill: chord
    prompt: What notes are in a C minor 7 flat 5 chord?
    expect: {outcome: declined}
  - skill: chord
    prompt: What notes are in a C dominant 7 flat 5 chord?
    expect: {outcome: declined}
  - skill: chord
    prompt: What notes are in a C dominant 7 sharp 5 chord?
    expect: {outcome: declined}
  - skill: chord
    prompt: What notes are in a C dominant 7 flat 9 chord?
    expect: {outcome: declined}
  - skill: chord
    prompt: What notes are in a C dominant 7 sharp 9 chord?
    expect: {outcome: declined}
  - skill: chord
    prompt: What notes are in a C altered chord?
    expect: {outcome: declined}
  - skill: chord
    prompt: What notes are in a C altered dominant chord?
    expect: {name: C7alt, spelling: [C, E, F#, G#, Bb, Db, D#]}
  - skill: chord
    prompt: What notes are in a C dominant 9 chord?
    expect: {name: C9, spelling: [C, E, G, Bb, D]}
  - skill: chord
    prompt: What notes are in a C major 9 chord?
    expect: {name: Cmaj9, spelling: [C, E, G, B, D]}
  - skill: chord
    prompt: What notes are in a C minor 9 chord?
    expect: {name: Cm9, spelling: [C, Eb, G, Bb, D]}
  - skill: chord
    prompt: What notes are in a C dominant 11 chord?
    expect: {name: C11, spelling: [C, E, G, Bb, D, F]}
  - skill: chord
    prompt: What notes are in a C major 11 chord?
    expect: {name: Cmaj11, spelling: [C, E, G, B, D, F]}
  - skill: chord
    prompt: What notes are in a C minor 11 chord?
    expect: {name: Cm11, spelling: [C, Eb, G, Bb, D, F]}
  - skill: chord
    prompt: What notes are in a C dominant 13 chord?
    expect: {name: C13, spelling: [C, E, G, Bb, D, F, A]}
  - skill: chord
    prompt: What notes are in a C major 13 chord?
    expect: {name: Cmaj13, spelling: [C, E, G, B, D, F, A]}
  - skill: chord
    prompt: What notes are in a C minor 13 chord?
    expect: {name: Cm13, spelling: [C, Eb, G, Bb, D, F, A]}
