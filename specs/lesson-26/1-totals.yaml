# yaml-language-server: $schema=../spec.schema.json
# Expected totals: lesson 26 of the ga-ai course (github.com/spareilleux/learn).
format: 1
suite: lesson-26
title: ModesSkill's catalog, mode by mode
tables:
  - id: modes
    kind: mode-totals
    heading: modes  right  formulas right  names found
    layout: '{modes:6} {right:6} {formulas:15} {names found}'
    rows:
      - id: all
        expect: {modes: 129, right: 93, formulas: 65, names found: 119}
