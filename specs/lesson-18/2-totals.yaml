# yaml-language-server: $schema=../spec.schema.json
# Expected totals: lesson 18 of the ga-ai course (github.com/spareilleux/learn).
format: 1
suite: lesson-18
title: VoiceLeadingSkill on 3,072 pairs of chords, and on 46 symbols
tables:
  - id: totals
    kind: voice-leading-totals
    heading: space  prompts  read right  more than the least
    layout: '{of:6} {prompts:8} {read right:11} {more than the least}'
    rows:
      - id: pairs
        of: pairs
        expect: {prompts: 3072, read right: 3072, more than the least: 1186}
  - id: symbols
    kind: voice-leading-totals
    layout: 'symbols {prompts}: read right as the {of} chord {read right}'
    rows:
      - id: first
        of: first
        expect: {prompts: 46, read right: 24}
      - id: last
        of: last
        expect: {prompts: 46, read right: 24}
