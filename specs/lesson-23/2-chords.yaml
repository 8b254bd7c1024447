# yaml-language-server: $schema=../spec.schema.json
# Prompts and expected cells: lesson 23 of the ga-ai course (github.com/spareilleux/learn).
format: 1
suite: lesson-23
title: The chords the two skills read, at the pin
tables:
  - id: tokens
    kind: token-totals
    layout: 'chord tokens {count}: built alike by IcvNeighborsSkill, GrothendieckDeltaSkill and IcvShortestPathSkill {built alike}'
    rows:
      - id: built-alike
        tokens:
          [C, Cm, Cmaj7, CM7, Cmin7, Cdom7, Cm7b5, Cø7, Cdim, C°, Cdim7, C°7, Caug, C+, Cadd9,
           C7sus4, C7b9, C7#9, Cm11, C13, CmMaj7, C5, F#m7b5, B♭7, C minor, A minor, a Cmaj7,
           C7, Cm7, Csus2, Csus4, C6, Cm6, C9, Cmaj9, Cm9]
        expect:
          count: 36
          built alike: 36

  - id: chords
    kind: pair-readings
    heading: prompt                                     skill   read as      first built    second built   right
    layout: '{prompt:42} {skill:7} {read as:12} {first built:14} {second built:14} {right}'
    rows:
      - id: harmonic-distance-from-C-major-to-F-major
        prompt: harmonic distance from C major to F major
        skill: delta
        expect:
          read as: declined
          first built: '-'
          second built: '-'
          right: no
      - id: harmonic-distance-from-C-to-A-minor
        prompt: harmonic distance from C to A minor
        skill: delta
        expect:
          read as: C → A
          first built: C E G
          second built: C# E A
          right: no
      - id: harmonic-distance-from-Cmaj7-to-a-G7
        prompt: harmonic distance from Cmaj7 to a G7
        skill: delta
        expect:
          read as: Cmaj7 → a
          first built: C E G B
          second built: C# E A
          right: no
      - id: harmonic-distance-between-CM7-and-G7
        prompt: harmonic distance between CM7 and G7
        skill: delta
        expect:
          read as: CM7 → G7
          first built: C D# G A#
          second built: D F G B
          right: no
      - id: harmonic-distance-from-C°-to-C+
        prompt: harmonic distance from C° to C+
        skill: delta
        expect:
          read as: C° → C
          first built: C D# F#
          second built: C E G
          right: no
      - id: shortest-path-from-C-major-to-F-major
        prompt: shortest path from C major to F major
        skill: path
        expect:
          read as: declined
          first built: '-'
          second built: '-'
          right: no
      - id: shortest-route-from-C-to-A-minor
        prompt: shortest route from C to A minor
        skill: path
        expect:
          read as: C → A
          first built: C E G
          second built: C# E A
          right: no
      - id: shortest-path-from-C-to-a-G
        prompt: shortest path from C to a G
        skill: path
        expect:
          read as: C → a
          first built: C E G
          second built: C# E A
          right: no
      - id: shortest-path-from-CM7-to-G7
        prompt: shortest path from CM7 to G7
        skill: path
        expect:
          read as: CM7 → G7
          first built: C D# G A#
          second built: D F G B
          right: no
