# yaml-language-server: $schema=../spec.schema.json
# The prompt and the expected totals: lesson 5 of the ga-ai course (github.com/spareilleux/learn).
format: 1
suite: lesson-5
title: The chord symbols that ImprovisationSkill reads in a progression
tables:
  - id: symbols
    kind: chord-scale-totals
    heading: written  read  read whole
    layout: '{written:8} {read:5} {whole}'
    rows:
      - id: on-c
        prompt: >-
          arpeggios over Cmaj7 C7 Cm7 Cm7b5 Cdim Cdim7 Caug C6 Cm6 C7#11 Cm7#5
          Cmaj7#5 C7sus4 CmMaj7 Csus4 Csus2 C5
        expect: {written: 17, read: 15, whole: 14}
