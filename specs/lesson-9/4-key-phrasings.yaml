# yaml-language-server: $schema=../spec.schema.json
# Prompts: lesson 9 of the ga-ai course (github.com/spareilleux/learn), and GA's own examples.
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: lesson-9
title: Keys past seven accidentals, and ScaleInfoSkill's and RelativeKeySkill's example prompts
cases:
  - skill: key
    prompt: How many flats in Cb major?
    expect: {outcome: declined}
  - skill: scale
    prompt: What notes are in G# major?
    expect: {outcome: declined}
  - skill: key
    prompt: How many sharps in D# major?
    expect: {key: D# major, signature: 0}
  - skill: key
    prompt: How many sharps in G# major?
    expect: {key: G# major, signature: 0}
  - skill: key
    prompt: How many sharps in A# major?
    expect: {key: A# major, signature: 0}
  - skill: key
    prompt: How many sharps in Db minor?
    expect: {key: Db minor, signature: 0}
  - skill: key
    prompt: How many sharps in Gb minor?
    expect: {key: Gb minor, signature: 0}
  - skill: key
    prompt: What is the parallel minor of G# major?
    expect: {key: G# major, signature: 0, parallel: G# minor, misstatements: [3 flats for G# minor]}
  - skill: scale
    prompt: What notes are in C major?
    expect: {key: C major, spelling: [C, D, E, F, G, A, B], relative: A minor}
  - skill: scale
    prompt: Show me the F# minor scale
    expect: {key: F# minor, spelling: [F#, G#, A, B, C#, D, E], relative: A major}
  - skill: scale
    prompt: List the notes in Bb major
    expect: {key: Bb major, spelling: [Bb, C, D, Eb, F, G, A], relative: G minor}
  - skill: scale
    prompt: What is C major?
    expect: {key: C major, spelling: [C, D, E, F, G, A, B], relative: A minor}
  - skill: scale
    prompt: What is A minor?
    expect: {key: A minor, spelling: [A, B, C, D, E, F, G], relative: C major}
  - skill: scale
    prompt: What is D minor?
    expect: {key: D minor, spelling: [D, E, F, G, A, Bb, C], relative: F major}
  - skill: scale
    prompt: What is F# major?
    expect: {key: F# major, spelling: [F#, G#, A#, B, C#, D#, E#], relative: Eb minor}
  - skill: scale
    prompt: Tell me the notes of E major
    expect: {key: E major, spelling: [E, F#, G#, A, B, C#, D#], relative: C# minor}
  - skill: scale
    prompt: What's in the G major scale?
    expect: {key: G major, spelling: [G, A, B, C, D, E, F#], relative: E minor}
  - skill: scale
    prompt: What's in the D minor scale?
    expect: {key: D minor, spelling: [D, E, F, G, A, Bb, C], relative: F major}
  - skill: scale
    prompt: What's in the F major scale?
    expect: {key: F major, spelling: [F, G, A, Bb, C, D, E], relative: D minor}
  - skill: scale
    prompt: What's the formula for harmonic minor
    expect: {outcome: declined}
  - skill: scale
    prompt: Formula for melodic minor scale
    expect: {outcome: declined}
  - skill: scale
    prompt: Degrees of the A major scale
    expect: {key: A major, spelling: [A, B, C#, D, E, F#, G#], relative: F# minor}
  - skill: scale
    prompt: Show me the notes in C major
    expect: {key: C major, spelling: [C, D, E, F, G, A, B], relative: A minor}
  - skill: scale
    prompt: Show me the notes in A minor
    expect: {key: A minor, spelling: [A, B, C, D, E, F, G], relative: C major}
  - skill: scale
    prompt: Show me the notes in G major
    expect: {key: G major, spelling: [G, A, B, C, D, E, F#], relative: E minor}
  - skill: scale
    prompt: what notes are in the A minor scale
    expect: {key: A minor, spelling: [A, B, C, D, E, F, G], relative: C major}
  - skill: scale
    prompt: what notes are in the G major scale
    expect: {key: G major, spelling: [G, A, B, C, D, E, F#], relative: E minor}
  - skill: scale
    prompt: what notes are in D major
    expect: {key: D major, spelling: [D, E, F#, G, A, B, C#], relative: B minor}
  - skill: scale
    prompt: what notes are in the B flat major scale
    expect: {outcome: declined}
  - skill: scale
    prompt: notes in c major
    expect: {key: C major, spelling: [C, D, E, F, G, A, B], relative: A minor}
  - skill: scale
    prompt: notes in a minor
    expect: {key: A minor, spelling: [A, B, C, D, E, F, G], relative: C major}
  - skill: scale
    prompt: notes in g major
    expect: {key: G major, spelling: [G, A, B, C, D, E, F#], relative: E minor}
  - skill: key
    prompt: What is the relative minor of G major
    expect: {key: G major, signature: 1, relative: E minor}
  - skill: key
    prompt: Relative minor of D major
    expect: {key: D major, signature: 2, relative: B minor}
  - skill: key
    prompt: Relative major of A minor
    expect: {key: A minor, signature: 0, relative: C major}
  - skill: key
    prompt: What's the relative major of E minor
    expect: {key: E minor, signature: 1, relative: G major}
  - skill: key
    prompt: Parallel minor of C major
    expect: {key: C major, signature: 0, parallel: C minor}
  - skill: key
    prompt: What is the parallel minor of F major
    expect: {key: F major, signature: -1, parallel: F minor}
  - skill: key
    prompt: Parallel major of D minor
    expect: {key: D minor, parallel: D major}
  - skill: key
    prompt: What's the parallel major of A minor
    expect: {key: A minor, parallel: A major}
  - skill: key
    prompt: How many sharps in D major
    expect: {key: D major, signature: 2}
  - skill: key
    prompt: How many flats in F major
    expect: {key: F major, signature: -1}
  - skill: key
    prompt: What's the key signature of E major
    expect: {key: E major, signature: 4}
  - skill: key
    prompt: Key signature of B minor
    expect: {key: B minor, signature: 2}
