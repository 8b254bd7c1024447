# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: guards
title: Cells that the lessons do not print
tables:
  - id: pairs
    kind: pair-totals
    rows:
      - id: totals
        note: Of the 36,864 ordered pairs, 32,544 have different vectors.
        expect: {delta right: 32544, L2 right: 32544, cost right: 32544, read as written: 35904}
  - id: glosses
    kind: any-both-ways
    rows:
      - id: any-pair
        expect: {one gloss both ways: yes}
cases:
  - skill: delta
    prompt: harmonic distance from Cmaj7 to G7
    expect: {outcome: answered, confidence: 1.0, can_handle: false}
  - skill: path
    prompt: shortest path from Cdim to Ddim
    expect: {outcome: answered, confidence: 1.0, can_handle: false}
  - skill: neighbors
    prompt: ICV neighbors of G7
    expect: {outcome: answered, confidence: 1.0, can_handle: false}
  - skill: delta
    prompt: hello
    expect: {outcome: declined, confidence: 0.1, can_handle: false}
  - skill: path
    prompt: hello
    expect: {outcome: declined, confidence: 0.1, can_handle: false}
  - skill: neighbors
    prompt: hello
    expect: {outcome: declined, confidence: 0.1, can_handle: false}
  - skill: delta
    prompt: harmonic distance from C to Cmaj7
    expect: {gloss: more chromatic color}
  - skill: delta
    prompt: harmonic distance from C to Cdim7
    expect: {gloss: increased tension}
  - skill: delta
    prompt: harmonic distance from C to Caug
    expect: {gloss: more consonant}
  - skill: delta
    prompt: harmonic distance from Cmaj7 to C
    expect: {gloss: less chromatic}
  - skill: delta
    prompt: harmonic distance from Cdim7 to Cdim
    expect: {gloss: reduced tension}
  - skill: delta
    prompt: harmonic distance from Cm to Csus2
    expect: {gloss: more chromatic color}
  - skill: path
    prompt: shortest path from C to Csus2
    expect: {path: [[0, 4, 7], [0, 2, 5], [0, 2, 7]], moves_said: 2, max_steps: 5}
  - skill: path
    prompt: shortest path from G7 to Dm7
    expect: {path: [[2, 5, 7, 11], [0, 2, 5, 9]], moves_said: 1, max_steps: 5}
  - skill: path
    prompt: shortest path from Cdim to C
    expect: {path: [], max_steps: 5}
  - skill: neighbors
    prompt: ICV neighbors of C9
    expect:
      distances: [2, 2, 2, 2, 2, 2, 2, 2]
      costs: [1.20, 1.20, 1.20, 1.20, 1.20, 1.20, 1.20, 1.20]
      max_distance: 2
