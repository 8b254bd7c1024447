# yaml-language-server: $schema=../spec.schema.json
# Chords: lesson 18 of the ga-ai course (github.com/spareilleux/learn).
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: lesson-18
title: The spelling of ii7 to V7 and V7 to Imaj7 in 12 major keys, and V7 to i in 12 minor keys
cases:
  - skill: voice-leading
    prompt: voice leading Dm7 to G7
    expect: {spelling: [C D F A, D F G B]}
  - skill: voice-leading
    prompt: voice leading G7 to Cmaj7
    expect: {spelling: [D F G B, C E G B]}
  - skill: voice-leading
    prompt: voice leading Am7 to D7
    expect: {spelling: [C E G A, C D F# A]}
  - skill: voice-leading
    prompt: voice leading D7 to Gmaj7
    expect: {spelling: [C D F# A, D F# G B]}
  - skill: voice-leading
    prompt: voice leading Em7 to A7
    expect: {spelling: [D E G B, C# E G A]}
  - skill: voice-leading
    prompt: voice leading A7 to Dmaj7
    expect: {spelling: [C# E G A, C# D F# A]}
  - skill: voice-leading
    prompt: voice leading Bm7 to E7
    expect: {spelling: [D F# A B, D E G# B]}
  - skill: voice-leading
    prompt: voice leading E7 to Amaj7
    expect: {spelling: [D E G# B, C# E G# A]}
  - skill: voice-leading
    prompt: voice leading F#m7 to B7
    expect: {spelling: [C# E F# A, D# F# A B]}
  - skill: voice-leading
    prompt: voice leading B7 to Emaj7
    expect: {spelling: [D# F# A B, D# E G# B]}
  - skill: voice-leading
    prompt: voice leading C#m7 to F#7
    expect: {spelling: [C# E G# B, C# E F# A#]}
  - skill: voice-leading
    prompt: voice leading F#7 to Bmaj7
    expect: {spelling: [C# E F# A#, D# F# A# B]}
  - skill: voice-leading
    prompt: voice leading G#m7 to C#7
    expect: {spelling: [D# F# G# B, C# F G# B]}
  - skill: voice-leading
    prompt: voice leading C#7 to F#maj7
    expect: {spelling: [C# F G# B, C# F F# A#]}
  - skill: voice-leading
    prompt: voice leading Gm7 to C7
    expect: {spelling: [D F G A#, C E G A#]}
  - skill: voice-leading
    prompt: voice leading C7 to Fmaj7
    expect: {spelling: [C E G A#, C E F A]}
  - skill: voice-leading
    prompt: voice leading Cm7 to F7
    expect: {spelling: [C D# G A#, C D# F A]}
  - skill: voice-leading
    prompt: voice leading F7 to Bbmaj7
    expect: {spelling: [C D# F A, D F A A#]}
  - skill: voice-leading
    prompt: voice leading Fm7 to Bb7
    expect: {spelling: [C D# F G#, D F G# A#]}
  - skill: voice-leading
    prompt: voice leading Bb7 to Ebmaj7
    expect: {spelling: [D F Ab Bb, D Eb G Bb]}
  - skill: voice-leading
    prompt: voice leading Bbm7 to Eb7
    expect: {spelling: [Db F Ab Bb, Db Eb G Bb]}
  - skill: voice-leading
    prompt: voice leading Eb7 to Abmaj7
    expect: {spelling: [Db Eb G Bb, C Eb G Ab]}
  - skill: voice-leading
    prompt: voice leading Ebm7 to Ab7
    expect: {spelling: [Db Eb Gb Bb, C Eb Gb Ab]}
  - skill: voice-leading
    prompt: voice leading Ab7 to Dbmaj7
    expect: {spelling: [C Eb Gb Ab, C Db F Ab]}
  - skill: voice-leading
    prompt: voice leading G7 to Cm
    expect: {spelling: [D F G B, C D# G]}
  - skill: voice-leading
    prompt: voice leading D7 to Gm
    expect: {spelling: [C D F# A, D G A#]}
  - skill: voice-leading
    prompt: voice leading A7 to Dm
    expect: {spelling: [C# E G A, D F A]}
  - skill: voice-leading
    prompt: voice leading E7 to Am
    expect: {spelling: [D E G# B, C E A]}
  - skill: voice-leading
    prompt: voice leading B7 to Em
    expect: {spelling: [D# F# A B, E G B]}
  - skill: voice-leading
    prompt: voice leading F#7 to Bm
    expect: {spelling: [C# E F# A#, D F# B]}
  - skill: voice-leading
    prompt: voice leading C#7 to F#m
    expect: {spelling: [C# F G# B, C# F# A]}
  - skill: voice-leading
    prompt: voice leading G#7 to C#m
    expect: {spelling: [C D# F# G#, C# E G#]}
  - skill: voice-leading
    prompt: voice leading D#7 to G#m
    expect: {spelling: [C# D# G A#, D# G# B]}
  - skill: voice-leading
    prompt: voice leading C7 to Fm
    expect: {spelling: [C E G A#, C F G#]}
  - skill: voice-leading
    prompt: voice leading F7 to Bbm
    expect: {spelling: [C D# F A, C# F A#]}
  - skill: voice-leading
    prompt: voice leading Bb7 to Ebm
    expect: {spelling: [D F Ab Bb, Eb Gb Bb]}
