# yaml-language-server: $schema=../spec.schema.json
# Expected totals: lesson 17 of the ga-ai course (github.com/spareilleux/learn).
format: 1
suite: lesson-17
title: CapoSkill on 30 keys and 8 open shapes, at frets 1 to 11
tables:
  - id: capo
    kind: capo-totals
    heading: keys or shape  right  oddly spelt  wrong  declined
    layout: '{of:14} {right:6} {oddly spelt:12} {wrong:6} {declined}'
    rows:
      - id: major
        of: major
        expect: {right: 127, oddly spelt: 27, wrong: 0, declined: 11}
      - id: minor
        of: minor
        expect: {right: 159, oddly spelt: 6, wrong: 0, declined: 0}
      - id: C
        of: C
        expect: {right: 8, oddly spelt: 3, wrong: 0, declined: 0}
      - id: A
        of: A
        expect: {right: 8, oddly spelt: 3, wrong: 0, declined: 0}
      - id: G
        of: G
        expect: {right: 8, oddly spelt: 3, wrong: 0, declined: 0}
      - id: E
        of: E
        expect: {right: 8, oddly spelt: 3, wrong: 0, declined: 0}
      - id: D
        of: D
        expect: {right: 8, oddly spelt: 3, wrong: 0, declined: 0}
      - id: Am
        of: Am
        expect: {right: 11, oddly spelt: 0, wrong: 0, declined: 0}
      - id: Em
        of: Em
        expect: {right: 11, oddly spelt: 0, wrong: 0, declined: 0}
      - id: Dm
        of: Dm
        expect: {right: 11, oddly spelt: 0, wrong: 0, declined: 0}
