# yaml-language-server: $schema=../spec.schema.json
# Prompts: lesson 18 of the ga-ai course (github.com/spareilleux/learn), and GA's own examples.
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: lesson-18
title: VoiceLeadingSkill's example prompts, and other phrasings
cases:
  - skill: voice-leading
    prompt: voice leading from C to F
    expect: {sets: [[0, 4, 7], [0, 5, 9]], motion: 3}
  - skill: voice-leading
    prompt: smooth voice leading C to Am
    expect: {sets: [[0, 4, 7], [0, 4, 9]], motion: 2}
  - skill: voice-leading
    prompt: best voicing from G7 to Cmaj7
    expect: {sets: [[2, 5, 7, 11], [0, 4, 7, 11]], motion: 3}
  - skill: voice-leading
    prompt: how do I voice lead Dm7 to G7
    expect: {sets: [[0, 2, 5, 9], [2, 5, 7, 11]], motion: 3}
  - skill: voice-leading
    prompt: voice leading C major to G major
    expect: {outcome: declined}
  - skill: voice-leading
    prompt: smoothest voicing from Em to A7
    expect: {sets: [[4, 7, 11], [1, 4, 7, 9]], motion: 5}
  - skill: voice-leading
    prompt: voice leading Fmaj7 to Bm7b5
    expect: {sets: [[0, 4, 5, 9], [2, 5, 9, 11]], motion: 3}
  - skill: voice-leading
    prompt: what's the smoothest voicing from D to A
    expect: {sets: [[2, 6, 9], [1, 4, 9]], motion: 3}
  - skill: voice-leading
    prompt: voice lead C7 to F
    expect: {sets: [[0, 4, 7, 10], [0, 5, 9]], motion: 4}
  - skill: voice-leading
    prompt: best way to move from G7 to C
    expect: {sets: [[2, 5, 7, 11], [0, 4, 7]], motion: 4}
  - skill: voice-leading
    prompt: how do I get from G7 to a C chord
    expect: {sets: [[2, 5, 7, 11], [1, 4, 9]], motion: 6}
  - skill: voice-leading
    prompt: voice leading Dm7 to G7 to Cmaj7
    expect: {sets: [[0, 2, 5, 9], [2, 5, 7, 11]], motion: 3}
  - skill: voice-leading
    prompt: voice leading CM7 to FM7
    expect: {sets: [[0, 3, 7, 10], [0, 3, 5, 8]], motion: 4}
  - skill: voice-leading
    prompt: voice leading G7 → C
    expect: {sets: [[2, 5, 7, 11], [0, 4, 7]], motion: 4}
  - skill: voice-leading
    prompt: voice leading G7 - C
    expect: {outcome: declined}
  - skill: voice-leading
    prompt: voice leading from G7 into C
    expect: {outcome: declined}
  - skill: voice-leading
    prompt: voice leading from C to F#
    expect: {sets: [[0, 4, 7], [0, 5, 9]], motion: 3}
  - skill: voice-leading
    prompt: voice leading from G to B°
    expect: {sets: [[2, 7, 11], [3, 6, 11]], motion: 2}
  - skill: voice-leading
    prompt: smooth voice leading from C major to A minor
    expect: {outcome: declined}
  - skill: voice-leading
    prompt: how do I voice lead Bb to Eb
    expect: {sets: [[2, 5, 10], [3, 7, 10]], motion: 3}
