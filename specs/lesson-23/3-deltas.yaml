# yaml-language-server: $schema=../spec.schema.json
# Prompts and expected cells: lesson 23 of the ga-ai course (github.com/spareilleux/learn).
format: 1
suite: lesson-23
title: The deltas GrothendieckDeltaSkill gives, at the pin
tables:
  - id: deltas
    kind: deltas
    heading: pair             first vector    second vector   L1     the skill's delta      L1   L2      cost   its interpretation
    layout: '{pair:16} {first vector:15} {second vector:15} {true L1:6} {delta:22} {L1:4} {L2:7} {cost:6} {interpretation}'
    rows:
      - id: Cmaj7-G7
        prompt: harmonic distance from Cmaj7 to G7
        expect:
          pair: Cmaj7 → G7
          first vector: <1 0 1 2 2 0>
          second vector: <0 1 2 1 1 1>
          true L1: 6
          delta: '[-1, +1, +1, -1, -1, +1]'
          L1: 6
          L2: 2.449
          cost: 3.60
          interpretation: -1 ic1 (semitone), +1 ic2 (whole tone), +1 ic3 (minor 3rd), -1 ic4 (major 3rd), -1 ic5 (perfect 4th), +1 ic6 (tritone) â†’ more chromatic color
      - id: G7-Cmaj7
        prompt: harmonic distance from G7 to Cmaj7
        expect:
          pair: G7 → Cmaj7
          first vector: <0 1 2 1 1 1>
          second vector: <1 0 1 2 2 0>
          true L1: 6
          delta: '[+1, -1, -1, +1, +1, -1]'
          L1: 6
          L2: 2.449
          cost: 3.60
          interpretation: +1 ic1 (semitone), -1 ic2 (whole tone), -1 ic3 (minor 3rd), +1 ic4 (major 3rd), +1 ic5 (perfect 4th), -1 ic6 (tritone) â†’ more chromatic color
      - id: Cmaj7-Dm7
        prompt: harmonic distance from Cmaj7 to Dm7
        expect:
          pair: Cmaj7 → Dm7
          first vector: <1 0 1 2 2 0>
          second vector: <0 1 2 1 2 0>
          true L1: 4
          delta: '[-1, +1, +1, -1, 0, 0]'
          L1: 4
          L2: 2.000
          cost: 2.40
          interpretation: -1 ic1 (semitone), +1 ic2 (whole tone), +1 ic3 (minor 3rd), -1 ic4 (major 3rd) â†’ more chromatic color
      - id: Dm7-Cmaj7
        prompt: harmonic distance from Dm7 to Cmaj7
        expect:
          pair: Dm7 → Cmaj7
          first vector: <0 1 2 1 2 0>
          second vector: <1 0 1 2 2 0>
          true L1: 4
          delta: '[+1, -1, -1, +1, 0, 0]'
          L1: 4
          L2: 2.000
          cost: 2.40
          interpretation: +1 ic1 (semitone), -1 ic2 (whole tone), -1 ic3 (minor 3rd), +1 ic4 (major 3rd) â†’ more chromatic color
      - id: C-G
        prompt: harmonic distance from C to G
        expect:
          pair: C → G
          first vector: <0 0 1 1 1 0>
          second vector: <0 0 1 1 1 0>
          true L1: 0
          delta: '[+1, 0, 0, 0, 0, 0]'
          L1: 1
          L2: 1.000
          cost: 0.60
          interpretation: +1 ic1 (semitone) â†’ more chromatic color
      - id: G-C
        prompt: harmonic distance from G to C
        expect:
          pair: G → C
          first vector: <0 0 1 1 1 0>
          second vector: <0 0 1 1 1 0>
          true L1: 0
          delta: '[+1, 0, 0, 0, 0, 0]'
          L1: 1
          L2: 1.000
          cost: 0.60
          interpretation: +1 ic1 (semitone) â†’ more chromatic color
      - id: Am-Em
        prompt: harmonic distance from Am to Em
        expect:
          pair: Am → Em
          first vector: <0 0 1 1 1 0>
          second vector: <0 0 1 1 1 0>
          true L1: 0
          delta: '[+1, 0, 0, 0, 0, 0]'
          L1: 1
          L2: 1.000
          cost: 0.60
          interpretation: +1 ic1 (semitone) â†’ more chromatic color
      - id: Em-Am
        prompt: harmonic distance from Em to Am
        expect:
          pair: Em → Am
          first vector: <0 0 1 1 1 0>
          second vector: <0 0 1 1 1 0>
          true L1: 0
          delta: '[+1, 0, 0, 0, 0, 0]'
          L1: 1
          L2: 1.000
          cost: 0.60
          interpretation: +1 ic1 (semitone) â†’ more chromatic color
      - id: Cmaj7-Fmaj7
        prompt: harmonic distance from Cmaj7 to Fmaj7
        expect:
          pair: Cmaj7 → Fmaj7
          first vector: <1 0 1 2 2 0>
          second vector: <1 0 1 2 2 0>
          true L1: 0
          delta: '[+1, 0, 0, 0, 0, 0]'
          L1: 1
          L2: 1.000
          cost: 0.60
          interpretation: +1 ic1 (semitone) â†’ more chromatic color
      - id: Fmaj7-Cmaj7
        prompt: harmonic distance from Fmaj7 to Cmaj7
        expect:
          pair: Fmaj7 → Cmaj7
          first vector: <1 0 1 2 2 0>
          second vector: <1 0 1 2 2 0>
          true L1: 0
          delta: '[+1, 0, 0, 0, 0, 0]'
          L1: 1
          L2: 1.000
          cost: 0.60
          interpretation: +1 ic1 (semitone) â†’ more chromatic color
      - id: Gmaj7-Bm7b5
        prompt: harmonic distance from Gmaj7 to Bm7b5
        expect:
          pair: Gmaj7 → Bm7b5
          first vector: <1 0 1 2 2 0>
          second vector: <0 1 2 1 1 1>
          true L1: 6
          delta: '[-1, +1, +1, -1, -1, +1]'
          L1: 6
          L2: 2.449
          cost: 3.60
          interpretation: -1 ic1 (semitone), +1 ic2 (whole tone), +1 ic3 (minor 3rd), -1 ic4 (major 3rd), -1 ic5 (perfect 4th), +1 ic6 (tritone) â†’ more chromatic color
      - id: Bm7b5-Gmaj7
        prompt: harmonic distance from Bm7b5 to Gmaj7
        expect:
          pair: Bm7b5 → Gmaj7
          first vector: <0 1 2 1 1 1>
          second vector: <1 0 1 2 2 0>
          true L1: 6
          delta: '[+1, -1, -1, +1, +1, -1]'
          L1: 6
          L2: 2.449
          cost: 3.60
          interpretation: +1 ic1 (semitone), -1 ic2 (whole tone), -1 ic3 (minor 3rd), +1 ic4 (major 3rd), +1 ic5 (perfect 4th), -1 ic6 (tritone) â†’ more chromatic color
      - id: C-F
        prompt: harmonic distance from C to F
        expect:
          pair: C → F
          first vector: <0 0 1 1 1 0>
          second vector: <0 0 1 1 1 0>
          true L1: 0
          delta: '[+1, 0, 0, 0, 0, 0]'
          L1: 1
          L2: 1.000
          cost: 0.60
          interpretation: +1 ic1 (semitone) â†’ more chromatic color
      - id: F-C
        prompt: harmonic distance from F to C
        expect:
          pair: F → C
          first vector: <0 0 1 1 1 0>
          second vector: <0 0 1 1 1 0>
          true L1: 0
          delta: '[+1, 0, 0, 0, 0, 0]'
          L1: 1
          L2: 1.000
          cost: 0.60
          interpretation: +1 ic1 (semitone) â†’ more chromatic color
      - id: Dm7-G7
        prompt: harmonic distance from Dm7 to G7
        expect:
          pair: Dm7 → G7
          first vector: <0 1 2 1 2 0>
          second vector: <0 1 2 1 1 1>
          true L1: 2
          delta: '[0, 0, 0, 0, -1, +1]'
          L1: 2
          L2: 1.414
          cost: 1.20
          interpretation: -1 ic5 (perfect 4th), +1 ic6 (tritone) â†’ increased tension
      - id: G7-Dm7
        prompt: harmonic distance from G7 to Dm7
        expect:
          pair: G7 → Dm7
          first vector: <0 1 2 1 1 1>
          second vector: <0 1 2 1 2 0>
          true L1: 2
          delta: '[0, 0, 0, 0, +1, -1]'
          L1: 2
          L2: 1.414
          cost: 1.20
          interpretation: +1 ic5 (perfect 4th), -1 ic6 (tritone) â†’ more consonant
      - id: C-C
        prompt: harmonic distance from C to C
        expect:
          pair: C → C
          first vector: <0 0 1 1 1 0>
          second vector: <0 0 1 1 1 0>
          true L1: 0
          delta: '[+1, 0, 0, 0, 0, 0]'
          L1: 1
          L2: 1.000
          cost: 0.60
          interpretation: +1 ic1 (semitone) â†’ more chromatic color
      - id: Cmaj7-Cmaj7
        prompt: harmonic distance from Cmaj7 to Cmaj7
        expect:
          pair: Cmaj7 → Cmaj7
          first vector: <1 0 1 2 2 0>
          second vector: <1 0 1 2 2 0>
          true L1: 0
          delta: '[+1, 0, 0, 0, 0, 0]'
          L1: 1
          L2: 1.000
          cost: 0.60
          interpretation: +1 ic1 (semitone) â†’ more chromatic color

  - id: pairs
    kind: pair-totals
    note: Every ordered pair of the 192 chords, 12 roots by 16 qualities.
    layout: 'ordered pairs {ordered pairs}: with the same vector {same vector}, answered L1 1 {answered L1 1}, delta [+1, 0, 0, 0, 0, 0] {answered +1 ic1}; with different vectors {different vectors}, L1 right {L1 right}'
    rows:
      - id: totals
        expect:
          ordered pairs: 36864
          same vector: 4320
          answered L1 1: 4320
          answered +1 ic1: 4320
          different vectors: 32544
          L1 right: 32544

  - id: both-ways
    kind: both-ways-totals
    layout: 'pairs with different vectors {pairs}: "{gloss}" both ways {both ways}'
    rows:
      - id: totals
        gloss: more chromatic color
        expect:
          pairs: 16272
          both ways: 1440
