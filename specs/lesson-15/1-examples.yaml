# yaml-language-server: $schema=../spec.schema.json
# Prompts and totals: lesson 15 of the ga-ai course (github.com/spareilleux/learn).
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: lesson-15
title: ChordInfoSkill's example prompts
cases:
  - skill: chord
    prompt: What is a C major chord?
    expect: {name: C, spelling: [C, E, G], can_handle: true, confidence: 1.0}
  - skill: chord
    prompt: What notes are in Dm7?
    expect: {name: Dm7, spelling: [D, F, A, C], can_handle: true, confidence: 1.0}
  - skill: chord
    prompt: Notes in an F minor chord
    expect: {name: Fm, spelling: [F, Ab, C], can_handle: true, confidence: 1.0}
  - skill: chord
    prompt: What chord contains C E G?
    expect: {name: C, spelling: [C, E, G], can_handle: true, confidence: 1.0}
  - skill: chord
    prompt: Spell a B7 chord
    expect: {name: B7, spelling: [B, D#, F#, A], can_handle: true, confidence: 1.0}
  - skill: chord
    prompt: What notes are in a Cmaj7?
    expect: {name: Cmaj7, spelling: [C, E, G, B], can_handle: true, confidence: 1.0}
  - skill: chord
    prompt: Tell me the tones in F#m7b5
    expect: {name: F#m7b5, spelling: [F#, A, C, E], can_handle: false, confidence: 1.0}
  - skill: chord
    prompt: tell me about Dm7
    expect: {name: Dm7, spelling: [D, F, A, C], can_handle: true, confidence: 1.0}
  - skill: chord
    prompt: tell me about a Cmaj7 chord
    expect: {name: Cmaj7, spelling: [C, E, G, B], can_handle: true, confidence: 1.0}
  - skill: chord
    prompt: what makes a chord a major seventh
    expect: {name: A, spelling: [A, C#, E], can_handle: true, confidence: 1.0}
  - skill: chord
    prompt: what makes a chord diminished
    expect: {name: A, spelling: [A, C#, E], can_handle: true, confidence: 1.0}
  - skill: chord
    prompt: what makes a chord a dominant seventh
    expect: {name: A, spelling: [A, C#, E], can_handle: true, confidence: 1.0}
  - skill: chord
    prompt: What chord is C E G
    expect: {name: C, spelling: [C, E, G], can_handle: true, confidence: 1.0}
  - skill: chord
    prompt: What chord is F A C E
    expect: {name: Fmaj7, spelling: [F, A, C, E], can_handle: true, confidence: 1.0}
  - skill: chord
    prompt: Which chord contains the notes G B D F
    expect: {name: G7, spelling: [G, B, D, F], can_handle: true, confidence: 1.0}
  - skill: chord
    prompt: What chord is C E G Bb D
    expect: {name: C9, spelling: [C, E, G, Bb, D], can_handle: true, confidence: 1.0}
  - skill: chord
    prompt: anatomy of a D7sus4 chord
    expect: {outcome: declined, can_handle: false, confidence: 0.0}
  - skill: chord
    prompt: break down Gmaj13 for me
    expect: {name: Gmaj13, spelling: [G, B, D, F#, A, C, E], can_handle: false, confidence: 1.0}
  - skill: chord
    prompt: what is a C add 9 chord
    expect: {outcome: declined, can_handle: false, confidence: 0.0}
  - skill: chord
    prompt: give me the notes of an F#m7b5
    expect: {name: F#m7b5, spelling: [F#, A, C, E], can_handle: true, confidence: 1.0}
  - skill: chord
    prompt: tones in a Bb diminished seventh
    expect: {outcome: declined, can_handle: false, confidence: 0.0}
  - skill: chord
    prompt: What is C7b9
    expect: {name: C7b9, spelling: [C, E, G, Bb, Db], can_handle: true, confidence: 1.0}
  - skill: chord
    prompt: What is Cmaj9
    expect: {name: Cmaj9, spelling: [C, E, G, B, D], can_handle: true, confidence: 1.0}
  - skill: chord
    prompt: What is Dm7b5
    expect: {name: Dm7b5, spelling: [D, F, Ab, C], can_handle: true, confidence: 1.0}
  - skill: chord
    prompt: What is F#m7
    expect: {name: F#m7, spelling: [F#, A, C#, E], can_handle: true, confidence: 1.0}
  - skill: chord
    prompt: What is Bbdim7
    expect: {name: Bbdim7, spelling: [Bb, Db, Fb, Abb], can_handle: true, confidence: 1.0}
  - skill: chord
    prompt: what notes are in a C major triad
    expect: {name: C, spelling: [C, E, G], can_handle: true, confidence: 1.0}
  - skill: chord
    prompt: what are the notes of an A minor triad
    expect: {name: Am, spelling: [A, C, E], can_handle: true, confidence: 1.0}
  - skill: chord
    prompt: what notes make up a G7 chord
    expect: {name: G7, spelling: [G, B, D, F], can_handle: true, confidence: 1.0}
  - skill: chord
    prompt: which notes form a B diminished triad
    expect: {name: Bdim, spelling: [B, D, F], can_handle: true, confidence: 1.0}
  - skill: chord
    prompt: spell a G7 chord
    expect: {name: G7, spelling: [G, B, D, F], can_handle: true, confidence: 1.0}
  - skill: chord
    prompt: what notes are in an E major chord
    expect: {name: E, spelling: [E, G#, B], can_handle: true, confidence: 1.0}
