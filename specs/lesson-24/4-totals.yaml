# yaml-language-server: $schema=../spec.schema.json
# Prompts and totals: lesson 24 of the ga-ai course (github.com/spareilleux/learn).
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: lesson-24
title: Every ordered pair of 3-note sets
tables:
  - id: pairs
    kind: set-pair-totals
    layout: 'under {wording}: pairs {pairs}, right {right}, wrong {wrong}; yes for an inversion only {yes for an inversion only}'
    rows:
      - id: totals
        wording: transposition
        expect: {pairs: 48400, right: 46384, wrong: 2016, yes for an inversion only: 2016}
