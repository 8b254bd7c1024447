# yaml-language-server: $schema=../spec.schema.json
# Expected totals: lesson 9 of the ga-ai course (github.com/spareilleux/learn).
format: 1
suite: lesson-9
title: IntervalSkill on the 21 x 21 note names
tables:
  - id: intervals
    kind: interval-totals
    layout: '441 questions: {right} right, {misread} with a note read as another, {abbreviated} right with the quality abbreviated, {wrong} wrong'
    rows:
      - id: totals
        expect: {right: 241, misread: 147, abbreviated: 27, wrong: 26}
