# yaml-language-server: $schema=../spec.schema.json
# Expected totals: lesson 9 of the ga-ai course (github.com/spareilleux/learn).
format: 1
suite: lesson-9
title: ScaleInfoSkill and RelativeKeySkill on the 30 keys with at most seven sharps or flats
tables:
  - id: keys
    kind: key-totals
    layout: '30 keys: notes right {notes}, relative key right: ScaleInfoSkill {relative by scale}, RelativeKeySkill {relative by key}; signature right {signature}'
    rows:
      - id: totals
        expect: {notes: 30, relative by scale: 24, relative by key: 30, signature: 29}
