# yaml-language-server: $schema=../spec.schema.json
# Prompts: lesson 17 of the ga-ai course (github.com/spareilleux/learn), and GA's own examples.
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: lesson-17
title: CapoSkill's example prompts, other phrasings, and where to put the capo
cases:
  - skill: capo
    prompt: What shape do I play in E with capo 4
    expect: {fret: 4, shape: C, sounds: E}
  - skill: capo
    prompt: Song is in E, what chord shape with capo on 4
    expect: {fret: 4, shape: C, sounds: E}
  - skill: capo
    prompt: Capo on 3, song in G, what shape
    expect: {fret: 3, shape: E, sounds: G}
  - skill: capo
    prompt: I play a C shape with capo 3 — what does it sound like
    expect: {fret: 3, shape: C, sounds: D#}
  - skill: capo
    prompt: What does a G shape sound like with capo 2
    expect: {fret: 2, shape: G, sounds: A}
  - skill: capo
    prompt: Capo on 5, song in A
    expect: {fret: 5, shape: E, sounds: A}
  - skill: capo
    prompt: If I capo on 2 and play an Em shape, what's the sounding chord
    expect: {fret: 2, shape: Em, sounds: F#m}
  - skill: capo
    prompt: What's the sounding key if I play in G with capo on 5
    expect: {fret: 5, shape: D, sounds: G}
  - skill: capo
    prompt: Capo 7, D shape — sounding chord
    expect: {fret: 7, shape: D, sounds: A}
  - skill: capo
    prompt: What chord shape for B major with capo 4
    expect: {outcome: declined}
  - skill: capo
    prompt: song in Em, capo 2, what shape
    expect: {outcome: declined}
  - skill: capo
    prompt: song in E minor, capo 2, what shape
    expect: {fret: 2, shape: Dm, sounds: Em}
  - skill: capo
    prompt: What shape do I play in e with capo 4
    expect: {fret: 4, shape: C, sounds: E}
  - skill: capo
    prompt: what shape for F with capo 3
    expect: {outcome: declined}
  - skill: capo
    prompt: capo on 3 in G, what shape
    expect: {fret: 3, shape: E, sounds: G}
  - skill: capo
    prompt: Capo on 2, song in F#, what shape
    expect: {fret: 2, shape: D#, sounds: F}
  - skill: capo
    prompt: song in C#, capo 4, what shape
    expect: {fret: 4, shape: G#, sounds: C}
  - skill: capo
    prompt: song in B♭, capo 1, what shape
    expect: {fret: 1, shape: A#, sounds: B}
  - skill: capo
    prompt: I'm in a band, capo 2, song is in G
    expect: {fret: 2, shape: G, sounds: A}
  - skill: capo
    prompt: Playing in D with capo 2, what key does it sound in?
    expect: {fret: 2, shape: C, sounds: D}
  - skill: capo
    prompt: I play a C7 shape with capo 3, what does it sound like
    expect: {outcome: declined}
  - skill: capo
    prompt: what does a Cmaj7 shape sound like with capo 2
    expect: {outcome: declined}
  - skill: capo
    prompt: capo 2, Dsus4 shape, what chord do I hear
    expect: {outcome: declined}
  - skill: capo
    prompt: song in E min, capo 2, what shape
    expect: {fret: 2, shape: Dm, sounds: Em}
  - skill: capo
    prompt: What does an A shape sound like with capo 1, in flats
    expect: {fret: 1, shape: A, sounds: Bb}
  - skill: capo
    prompt: Where should I put the capo to play in C with open chords?
    expect: {outcome: declined}
  - skill: capo
    prompt: Where should I put the capo to play in Db with open chords?
    expect: {outcome: declined}
  - skill: capo
    prompt: Where should I put the capo to play in D with open chords?
    expect: {outcome: declined}
  - skill: capo
    prompt: Where should I put the capo to play in Eb with open chords?
    expect: {outcome: declined}
  - skill: capo
    prompt: Where should I put the capo to play in E with open chords?
    expect: {outcome: declined}
  - skill: capo
    prompt: Where should I put the capo to play in F with open chords?
    expect: {outcome: declined}
  - skill: capo
    prompt: Where should I put the capo to play in F# with open chords?
    expect: {outcome: declined}
  - skill: capo
    prompt: Where should I put the capo to play in G with open chords?
    expect: {outcome: declined}
  - skill: capo
    prompt: Where should I put the capo to play in Ab with open chords?
    expect: {outcome: declined}
  - skill: capo
    prompt: Where should I put the capo to play in A with open chords?
    expect: {outcome: declined}
  - skill: capo
    prompt: Where should I put the capo to play in Bb with open chords?
    expect: {outcome: declined}
  - skill: capo
    prompt: Where should I put the capo to play in B with open chords?
    expect: {outcome: declined}
