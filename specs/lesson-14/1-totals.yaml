# yaml-language-server: $schema=../spec.schema.json
# Expected totals: lesson 14 of the ga-ai course (github.com/spareilleux/learn).
format: 1
suite: lesson-14
title: ChordSubstitutionSkill on 108 chords, and on 96 related pairs
tables:
  - id: chords
    kind: substitution-totals
    heading: of 108  every row at L1 1  at cost 0.60
    layout: '{of:7} {at L1 1:18} {at its cost}'
    rows:
      - id: lists
        of: lists
        expect: {at L1 1: 108, at its cost: 108}
  - id: pairs
    kind: substitution-totals
    heading: pair, on 12 roots          tritone  dominant  backdoor  set class  L1 1
    layout: >-
      {of:26} {tritone-substitution:8} {secondary-dominant:9} {backdoor-dominant:9}
      {set-class:10} {at L1 1}
    rows:
      - id: the-same-chord
        of: the same chord
        expect:
          tritone-substitution: 0
          secondary-dominant: 0
          backdoor-dominant: 0
          set-class: 12
          at L1 1: 12
      - id: V7-and-I
        of: V7 and I
        expect:
          tritone-substitution: 0
          secondary-dominant: 12
          backdoor-dominant: 0
          set-class: 0
          at L1 1: 0
      - id: v-and-i
        of: v and i
        expect:
          tritone-substitution: 0
          secondary-dominant: 12
          backdoor-dominant: 0
          set-class: 12
          at L1 1: 12
      - id: bVII7-and-I
        of: bVII7 and I
        expect:
          tritone-substitution: 0
          secondary-dominant: 0
          backdoor-dominant: 12
          set-class: 0
          at L1 1: 0
      - id: dominants-a-tritone-apart
        of: dominants a tritone apart
        expect:
          tritone-substitution: 12
          secondary-dominant: 0
          backdoor-dominant: 0
          set-class: 12
          at L1 1: 12
      - id: relative-triads
        of: relative triads
        expect:
          tritone-substitution: 0
          secondary-dominant: 0
          backdoor-dominant: 0
          set-class: 12
          at L1 1: 12
      - id: triads-a-tritone-apart
        of: triads a tritone apart
        expect:
          tritone-substitution: 0
          secondary-dominant: 0
          backdoor-dominant: 0
          set-class: 12
          at L1 1: 12
      - id: half-diminished-and-V7
        of: half-diminished and V7
        expect:
          tritone-substitution: 0
          secondary-dominant: 0
          backdoor-dominant: 0
          set-class: 12
          at L1 1: 12
