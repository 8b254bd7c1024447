# yaml-language-server: $schema=../spec.schema.json
# Prompts: GA's own examples, as lesson 26 of the ga-ai course (github.com/spareilleux/learn) asks
# them. Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: lesson-26
title: ModesSkill's example prompts
cases:
  - skill: mode
    prompt: What are the modes of the major scale
    expect:
      parent: Major Scale
      spellings:
        - C D E F G A B
        - C D Eb F G A Bb
        - C Db Eb F G Ab Bb
        - C D E F# G A B
        - C D E F G A Bb
        - C D Eb F G Ab Bb
        - C Db Eb F Gb Ab Bb
  - skill: mode
    prompt: List the diatonic modes
    expect:
      parent: Major Scale
      spellings:
        - C D E F G A B
        - C D Eb F G A Bb
        - C Db Eb F G Ab Bb
        - C D E F# G A B
        - C D E F G A Bb
        - C D Eb F G Ab Bb
        - C Db Eb F Gb Ab Bb
  - skill: mode
    prompt: What are the modes of melodic minor
    expect:
      parent: Melodic Minor
      spellings:
        - C D Eb F G A B
        - C Db Eb F G A Bb
        - C D E F# G# A B
        - C D E F# G A Bb
        - C D E F G Ab Bb
        - C D Eb F Gb Ab Bb
        - C Db Eb Fb Gb Ab Bb
  - skill: mode
    prompt: What is Lydian dominant
    expect:
      mode: Lydian Dominant
      parent: Melodic Minor
      degree: 4
      spelling: [C, D, E, F#, G, A, Bb]
      formula: ["1", "2", "3", "#4", "5", "6", b7]
  - skill: mode
    prompt: What is the altered scale
    expect:
      mode: Altered
      parent: Melodic Minor
      degree: 7
      spelling: [C, Db, Eb, Fb, Gb, Ab, Bb]
      formula: ["1", b2, b3, b4, b5, b6, b7]
  - skill: mode
    prompt: Tell me about Hungarian minor
    expect:
      mode: Hungarian Minor
      parent: Double Harmonic
      degree: 4
      spelling: [C, D, Eb, F#, G, Ab, B]
      formula: ["1", "2", b3, "#4", "5", b6, "7"]
  - skill: mode
    prompt: What is the diminished scale
    expect:
      mode: Diminished (Half-Whole)
      parent: Diminished
      degree: 1
      spelling: [C, Db, Eb, E, F#, G, A, Bb]
      formula: ["1", b2, b3, b4, b5, bb6, bb7, bb8]
  - skill: mode
    prompt: Tell me about Hijaz
    expect:
      mode: Phrygian Dominant
      parent: Harmonic Minor
      degree: 5
      spelling: [C, Db, E, F, G, Ab, Bb]
      formula: ["1", b2, "3", "4", "5", b6, b7]
  - skill: mode
    prompt: What is Bhairavi
    expect:
      mode: Phrygian
      parent: Major Scale
      degree: 3
      spelling: [C, Db, Eb, F, G, Ab, Bb]
      formula: ["1", b2, b3, "4", "5", b6, b7]
  - skill: mode
    prompt: What is the Byzantine scale
    expect:
      mode: Double Harmonic (Byzantine)
      parent: Double Harmonic
      degree: 1
      spelling: [C, Db, E, F, G, Ab, B]
      formula: ["1", b2, "3", "4", "5", b6, "7"]
  - skill: mode
    prompt: Characteristics of Locrian
    expect:
      mode: Locrian
      parent: Major Scale
      degree: 7
      spelling: [C, Db, Eb, F, Gb, Ab, Bb]
      formula: ["1", b2, b3, "4", b5, b6, b7]
