# yaml-language-server: $schema=../spec.schema.json
# Prompts and expected cells: lesson 23 of the ga-ai course (github.com/spareilleux/learn).
format: 1
suite: lesson-23
title: The paths IcvShortestPathSkill finds, at the pin
tables:
  - id: paths
    kind: paths
    heading: pair             notes   the answer says                        moves  L1 per move  common notes   same vector
    layout: '{pair:16} {notes:7} {the answer says:38} {moves:6} {L1 per move:12} {common notes:14} {same vector}'
    rows:
      - id: Cmaj7-G7
        prompt: shortest harmonic path from Cmaj7 to G7
        expect:
          pair: Cmaj7 → G7
          notes: 4, 4
          the answer says: 4 steps total (3 intermediate moves)
          moves: 3
          L1 per move: 2,2,2
          common notes: 2,1,0
          same vector: 0
      - id: Am-D7
        prompt: shortest harmonic route from Am to D7
        expect:
          pair: Am → D7
          notes: 3, 4
          the answer says: No path found within 5 steps
          moves: 0
          L1 per move: '-'
          common notes: '-'
          same vector: 0
      - id: Cmaj7-Bm7b5
        prompt: shortest path from Cmaj7 to Bm7b5
        expect:
          pair: Cmaj7 → Bm7b5
          notes: 4, 4
          the answer says: 4 steps total (3 intermediate moves)
          moves: 3
          L1 per move: 2,2,2
          common notes: 2,1,0
          same vector: 0
      - id: C-G
        prompt: step-by-step harmonic route from C to G
        expect:
          pair: C → G
          notes: 3, 3
          the answer says: 2 steps total (1 intermediate move)
          moves: 1
          L1 per move: 0
          common notes: 1
          same vector: 1
      - id: C-A
        prompt: shortest route from C to A minor
        expect:
          pair: C → A
          notes: 3, 3
          the answer says: 2 steps total (1 intermediate move)
          moves: 1
          L1 per move: 0
          common notes: 1
          same vector: 1
      - id: Gmaj7-Em
        prompt: shortest path from Gmaj7 to Em
        expect:
          pair: Gmaj7 → Em
          notes: 4, 3
          the answer says: No path found within 5 steps
          moves: 0
          L1 per move: '-'
          common notes: '-'
          same vector: 0
      - id: C-F
        prompt: shortest harmonic path of chords from C to F
        expect:
          pair: C → F
          notes: 3, 3
          the answer says: 2 steps total (1 intermediate move)
          moves: 1
          L1 per move: 0
          common notes: 1
          same vector: 1
      - id: C-C
        prompt: shortest path from C to C
        expect:
          pair: C → C
          notes: 3, 3
          the answer says: 1 step total (0 intermediate moves)
          moves: 0
          L1 per move: '-'
          common notes: '-'
          same vector: 0
      - id: C-Cm
        prompt: shortest path from C to Cm
        expect:
          pair: C → Cm
          notes: 3, 3
          the answer says: 2 steps total (1 intermediate move)
          moves: 1
          L1 per move: 0
          common notes: 2
          same vector: 1
      - id: Cdim7-Cmaj7
        prompt: shortest path from Cdim7 to Cmaj7
        expect:
          pair: Cdim7 → Cmaj7
          notes: 4, 4
          the answer says: No path found within 5 steps
          moves: 0
          L1 per move: '-'
          common notes: '-'
          same vector: 0
      - id: Caug-C
        prompt: shortest path from Caug to C
        expect:
          pair: Caug → C
          notes: 3, 3
          the answer says: No path found within 5 steps
          moves: 0
          L1 per move: '-'
          common notes: '-'
          same vector: 0

  - id: expanded
    kind: expansions
    layout: 'before "No path" for {pair}: sets expanded {sets expanded} of the {sets of that size} of {size} notes, each a scan of the {sets scanned} sets'
    rows:
      - id: Am-D7
        prompt: shortest harmonic route from Am to D7
        expect:
          pair: Am → D7
          sets expanded: 168
          sets of that size: 220
          size: 3
          sets scanned: 4096
      - id: Gmaj7-Em
        prompt: shortest path from Gmaj7 to Em
        expect:
          pair: Gmaj7 → Em
          sets expanded: 462
          sets of that size: 495
          size: 4
          sets scanned: 4096
      - id: Cdim7-Cmaj7
        prompt: shortest path from Cdim7 to Cmaj7
        expect:
          pair: Cdim7 → Cmaj7
          sets expanded: 3
          sets of that size: 495
          size: 4
          sets scanned: 4096
      - id: Caug-C
        prompt: shortest path from Caug to C
        expect:
          pair: Caug → C
          sets expanded: 4
          sets of that size: 220
          size: 3
          sets scanned: 4096

  - id: example-path
    kind: path-steps
    heading: 'the path for "shortest harmonic path from Cmaj7 to G7":'
    layout: '  {set:12} {notes:14} {Forte:6} {vector:14} {move}'
    rows:
      - id: step-0
        prompt: shortest harmonic path from Cmaj7 to G7
        step: 0
        expect:
          set: '{0,4,7,11}'
          notes: C E G B
          Forte: 4-20
          vector: <1 0 1 2 2 0>
          move: ''
      - id: step-1
        prompt: shortest harmonic path from Cmaj7 to G7
        step: 1
        expect:
          set: '{0,2,3,7}'
          notes: C D D# G
          Forte: 4-14
          vector: <1 1 1 1 2 0>
          move: L1 2, common notes 2
      - id: step-2
        prompt: shortest harmonic path from Cmaj7 to G7
        step: 2
        expect:
          set: '{0,1,4,6}'
          notes: C C# E F#
          Forte: 4-Z15
          vector: <1 1 1 1 1 1>
          move: L1 2, common notes 1
      - id: step-3
        prompt: shortest harmonic path from Cmaj7 to G7
        step: 3
        expect:
          set: '{2,5,7,11}'
          notes: D F G B
          Forte: 4-27
          vector: <0 1 2 1 1 1>
          move: L1 2, common notes 0
