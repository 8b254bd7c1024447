# yaml-language-server: $schema=../spec.schema.json
# Prompts and expected cells: lesson 17 of the ga-ai course (github.com/spareilleux/learn), and
# GA's own examples. GuitarAlchemist/ga gives the same at c781df5c.
format: 1
suite: lesson-17
title: AlternateTuningsSkill's example prompts, and tunings outside its table
cases:
  - skill: tuning
    prompt: what is DADGAD tuning
    expect: {name: DADGAD, strings: [D, A, D, G, A, D], offsets: [-2, 0, 0, 0, -2, -2]}
  - skill: tuning
    prompt: what's drop D tuning
    expect: {name: drop D, strings: [D, A, D, G, B, E], offsets: [-2, 0, 0, 0, 0, 0]}
  - skill: tuning
    prompt: how do I tune to drop C
    expect: {name: drop C, strings: [C, G, C, F, A, D], offsets: [-4, -2, -2, -2, -2, -2]}
  - skill: tuning
    prompt: drop C tuning notes
    expect: {name: drop C, strings: [C, G, C, F, A, D], offsets: [-4, -2, -2, -2, -2, -2]}
  - skill: tuning
    prompt: how do I tune to open G
    expect: {name: open G, strings: [D, G, D, G, B, D], offsets: [-2, -2, 0, 0, 0, -2]}
  - skill: tuning
    prompt: open D tuning notes
    expect: {name: open D, strings: [D, A, D, F#, A, D], offsets: [-2, 0, 0, -1, -2, -2]}
  - skill: tuning
    prompt: what is double drop D tuning
    expect: {name: double drop D, strings: [D, A, D, G, B, D], offsets: [-2, 0, 0, 0, 0, -2]}
  - skill: tuning
    prompt: what's half step down tuning
    expect: {name: Eb standard, strings: [Eb, Ab, Db, Gb, Bb, Eb], offsets: [-1, -1, -1, -1, -1, -1]}
  - skill: tuning
    prompt: whole step down tuning notes
    expect: {name: D standard, strings: [D, G, C, F, A, D], offsets: [-2, -2, -2, -2, -2, -2]}
  - skill: tuning
    prompt: DGCGCD tuning explained
    expect: {name: DGCGCD, strings: [D, G, C, G, C, D], offsets: [-2, -2, -2, 0, 1, -2]}
  - skill: tuning
    prompt: how is DADGAD different from standard
    expect: {name: DADGAD, strings: [D, A, D, G, A, D], offsets: [-2, 0, 0, 0, -2, -2]}
  - skill: tuning
    prompt: what tuning is Eb Ab Db Gb Bb Eb
    expect: {name: Eb standard, strings: [Eb, Ab, Db, Gb, Bb, Eb], offsets: [-1, -1, -1, -1, -1, -1]}
  - skill: tuning
    prompt: what is open D minor tuning
    expect: {name: open D, strings: [D, A, D, F#, A, D]}
  - skill: tuning
    prompt: what is open G minor tuning
    expect: {name: open G, strings: [D, G, D, G, B, D]}
  - skill: tuning
    prompt: what is open E tuning
    expect: {outcome: declined}
  - skill: tuning
    prompt: what is open C tuning
    expect: {outcome: declined}
  - skill: tuning
    prompt: what is drop B tuning
    expect: {outcome: declined}
  - skill: tuning
    prompt: what is C standard tuning
    expect: {outcome: declined}
  - skill: tuning
    prompt: what is drop C# tuning
    expect: {outcome: declined}
  - skill: tuning
    prompt: what is drop C♯ tuning
    expect: {name: drop C, strings: [C, G, C, F, A, D]}
  - skill: tuning
    prompt: what is drop D♭ tuning
    expect: {name: drop D, strings: [D, A, D, G, B, E]}
  - skill: tuning
    prompt: what is standard tuning
    expect: {outcome: declined}
  - skill: tuning
    prompt: what tuning is D# G# C# F# A# D#
    expect: {name: D standard, strings: [D, G, C, F, A, D]}
  - skill: tuning
    prompt: What does an Em shape look like in drop-D
    expect: {name: drop D}
