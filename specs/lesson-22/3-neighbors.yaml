# yaml-language-server: $schema=../spec.schema.json
# Prompts and expected cells: lesson 22 of the ga-ai course (github.com/spareilleux/learn).
format: 1
suite: lesson-22
title: The neighbors the skill lists for a chord, at the pin
tables:
  - id: neighbors
    kind: neighbor-lists
    heading: chord   its vector      sets 1-2 off  set classes  of notes  rows   of notes  L1, cost   set classes   with a C   the first by id
    layout: '{chord:7} {its vector:15} {sets 1-2 off:13} {their classes:12} {their sizes:9} {rows:6} {row sizes:9} {L1, cost:10} {row classes:13} {with a C:10} {the first by id}'
    rows:
      - id: C
        chord: C
        expect:
          its vector: <0 0 1 1 1 0>
          sets 1-2 off: 108
          their classes: 6
          their sizes: 2, 3
          rows: 8
          row sizes: 2, 3
          L1, cost: 2, 1.20
          row classes: 5
          with a C: 6
          the first by id: yes
      - id: Cm
        chord: Cm
        expect:
          its vector: <0 0 1 1 1 0>
          sets 1-2 off: 108
          their classes: 6
          their sizes: 2, 3
          rows: 8
          row sizes: 2, 3
          L1, cost: 2, 1.20
          row classes: 5
          with a C: 6
          the first by id: yes
      - id: Cdim
        chord: Cdim
        expect:
          its vector: <0 0 2 0 0 1>
          sets 1-2 off: 18
          their classes: 2
          their sizes: 2
          rows: 8
          row sizes: 2
          L1, cost: 2, 1.20
          row classes: 2
          with a C: 2
          the first by id: yes
      - id: Caug
        chord: Caug
        expect:
          its vector: <0 0 0 3 0 0>
          sets 1-2 off: 12
          their classes: 1
          their sizes: 2
          rows: 8
          row sizes: 2
          L1, cost: 2, 1.20
          row classes: 1
          with a C: 2
          the first by id: yes
      - id: C7
        chord: C7
        expect:
          its vector: <0 1 2 1 1 1>
          sets 1-2 off: 132
          their classes: 6
          their sizes: 4
          rows: 8
          row sizes: 4
          L1, cost: 2, 1.20
          row classes: 5
          with a C: 8
          the first by id: yes
      - id: Cm7
        chord: Cm7
        expect:
          its vector: <0 1 2 1 2 0>
          sets 1-2 off: 72
          their classes: 3
          their sizes: 4
          rows: 8
          row sizes: 4
          L1, cost: 2, 1.20
          row classes: 3
          with a C: 6
          the first by id: yes
      - id: Cmaj7
        chord: Cmaj7
        expect:
          its vector: <1 0 1 2 2 0>
          sets 1-2 off: 72
          their classes: 4
          their sizes: 4
          rows: 8
          row sizes: 4
          L1, cost: 2, 1.20
          row classes: 4
          with a C: 6
          the first by id: yes
      - id: Cm7b5
        chord: Cm7b5
        expect:
          its vector: <0 1 2 1 1 1>
          sets 1-2 off: 132
          their classes: 6
          their sizes: 4
          rows: 8
          row sizes: 4
          L1, cost: 2, 1.20
          row classes: 5
          with a C: 8
          the first by id: yes
      - id: Cdim7
        chord: Cdim7
        expect:
          its vector: <0 0 4 0 0 2>
          sets 1-2 off: 0
          their classes: 0
          their sizes: ''
          rows: 0
          row sizes: '-'
          L1, cost: '-'
          row classes: 0
          with a C: 0
          the first by id: '-'
      - id: Csus2
        chord: Csus2
        expect:
          its vector: <0 1 0 0 2 0>
          sets 1-2 off: 48
          their classes: 3
          their sizes: 2, 3
          rows: 8
          row sizes: 2, 3
          L1, cost: 2, 1.20
          row classes: 3
          with a C: 4
          the first by id: yes
      - id: Csus4
        chord: Csus4
        expect:
          its vector: <0 1 0 0 2 0>
          sets 1-2 off: 48
          their classes: 3
          their sizes: 2, 3
          rows: 8
          row sizes: 2, 3
          L1, cost: 2, 1.20
          row classes: 3
          with a C: 4
          the first by id: yes
      - id: C6
        chord: C6
        expect:
          its vector: <0 1 2 1 2 0>
          sets 1-2 off: 72
          their classes: 3
          their sizes: 4
          rows: 8
          row sizes: 4
          L1, cost: 2, 1.20
          row classes: 3
          with a C: 6
          the first by id: yes
      - id: Cm6
        chord: Cm6
        expect:
          its vector: <0 1 2 1 1 1>
          sets 1-2 off: 132
          their classes: 6
          their sizes: 4
          rows: 8
          row sizes: 4
          L1, cost: 2, 1.20
          row classes: 5
          with a C: 8
          the first by id: yes
      - id: C9
        chord: C9
        expect:
          its vector: <0 3 2 2 2 1>
          sets 1-2 off: 24
          their classes: 1
          their sizes: 5
          rows: 8
          row sizes: 5
          L1, cost: 2, 1.20
          row classes: 1
          with a C: 4
          the first by id: yes
      - id: Cmaj9
        chord: Cmaj9
        expect:
          its vector: <1 2 2 2 3 0>
          sets 1-2 off: 72
          their classes: 3
          their sizes: 5
          rows: 8
          row sizes: 5
          L1, cost: 2, 1.20
          row classes: 3
          with a C: 5
          the first by id: yes
      - id: Cm9
        chord: Cm9
        expect:
          its vector: <1 2 2 2 3 0>
          sets 1-2 off: 72
          their classes: 3
          their sizes: 5
          rows: 8
          row sizes: 5
          L1, cost: 2, 1.20
          row classes: 3
          with a C: 5
          the first by id: yes

  - id: rows-for-C
    kind: neighbor-rows
    heading: 'the rows for C:'
    layout: '  {set:9} {notes:10} {Forte:6} {vector}'
    rows:
      - id: row-1
        chord: C
        row: 1
        expect:
          set: '{0,3}'
          notes: C D#
          Forte: 2-3
          vector: <0 0 1 0 0 0>
      - id: row-2
        chord: C
        row: 2
        expect:
          set: '{0,4}'
          notes: C E
          Forte: 2-4
          vector: <0 0 0 1 0 0>
      - id: row-3
        chord: C
        row: 3
        expect:
          set: '{1,4}'
          notes: C# E
          Forte: 2-3
          vector: <0 0 1 0 0 0>
      - id: row-4
        chord: C
        row: 4
        expect:
          set: '{0,1,4}'
          notes: C C# E
          Forte: 3-3
          vector: <1 0 1 1 0 0>
      - id: row-5
        chord: C
        row: 5
        expect:
          set: '{0,3,4}'
          notes: C D# E
          Forte: 3-3
          vector: <1 0 1 1 0 0>
      - id: row-6
        chord: C
        row: 6
        expect:
          set: '{0,5}'
          notes: C F
          Forte: 2-5
          vector: <0 0 0 0 1 0>
      - id: row-7
        chord: C
        row: 7
        expect:
          set: '{1,5}'
          notes: C# F
          Forte: 2-4
          vector: <0 0 0 1 0 0>
      - id: row-8
        chord: C
        row: 8
        expect:
          set: '{0,1,5}'
          notes: C C# F
          Forte: 3-4
          vector: <1 0 0 1 1 0>

  - id: no-neighbors
    kind: no-neighbors
    layout: '{chord}: {found} pitch-class sets within L1 = {radius}. Try a wider radius.'
    rows:
      - id: Cdim7
        chord: Cdim7
        expect:
          found: No
          radius: 2

  - id: neighbor-totals
    kind: neighbor-totals
    layout: 'chords {chords}: qualities whose 12 roots get the same rows {same rows} of {qualities}; different answers {different answers}, different vectors {different vectors}'
    rows:
      - id: all-chords
        expect:
          chords: 192
          same rows: 16
          qualities: 16
          different answers: 10
          different vectors: 10
