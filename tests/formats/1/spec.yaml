format: 1
suite: stored
title: A spec as the first release read it
cases:
  - id: sharp
    skill: path
    prompt: shortest path from C to F#
    note: Misread at the pin.
    expect: {chords: [C, F], steps_said: 2, no_path_reason: null}
  - {skill: delta, prompt: C to G7, expect: {cost: 1.8, arrow: â†’}}
  - {skill: set-nearby, sets: [[0, 3, 6, 9]], radius: 1, expect: {apart: 3}}
tables:
  - id: deltas
    kind: deltas
    rows:
      - {id: C-G, prompt: C to G, expect: {true L1: 0, L1: 1}}
