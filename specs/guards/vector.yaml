# yaml-language-server: $schema=../spec.schema.json
# Expected totals: counted from the answers of GuitarAlchemist/ga at c781df5c.
format: 1
suite: guards
title: IntervalClassVectorSkill on chords, scales and set classes
tables:
  - id: vector
    kind: vector-totals
    heading: asked        right  wrong notes  wrong vector  declined
    layout: '{of:12} {right:6} {wrong notes:12} {wrong vector:13} {declined}'
    rows:
      - id: chords
        of: chords
        expect: {right: 352, wrong notes: 7, wrong vector: 0, declined: 82}
      - id: chord-words
        of: chord-words
        expect: {right: 2, wrong notes: 2, wrong vector: 14, declined: 6}
      - id: scales
        of: scales
        expect: {right: 32, wrong notes: 0, wrong vector: 116, declined: 8}
      - id: set-classes
        of: set-classes
        expect: {right: 221, wrong notes: 0, wrong vector: 1, declined: 1}
