# yaml-language-server: $schema=../spec.schema.json
# Expected totals: lesson 17 of the ga-ai course (github.com/spareilleux/learn).
format: 1
suite: lesson-17
title: AlternateTuningsSkill on 11 tunings given by their notes, in 4 notations
tables:
  - id: tuning
    kind: tuning-totals
    heading: right  another tuning  other answers
    layout: '{right:6} {another tuning:15} {other answers}'
    rows:
      - id: by-notes
        expect: {right: 35, another tuning: 4, other answers: 5}
