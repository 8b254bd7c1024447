# yaml-language-server: $schema=../spec.schema.json
# Prompts and totals: lesson 24 of the ga-ai course (github.com/spareilleux/learn).
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: lesson-24
title: SetTheoryEquivalenceSkill's example prompts
cases:
  - skill: set-relation
    prompt: Are pitch classes 0,1,4 and 0,1,6 equivalent under inversion
    expect: {relation: TI, equivalent: false, can_handle: true, confidence: 1.0}
  - skill: set-relation
    prompt: Are pitch class sets 0,1,3 and 0,2,3 equivalent under transposition
    expect: {relation: TI, equivalent: true, can_handle: true, confidence: 1.0}
  - skill: set-relation
    prompt: Are 0,1,4 and 0,3,4 the same set class
    expect: {relation: TI, equivalent: true, can_handle: true, confidence: 1.0}
  - skill: set-relation
    prompt: Do 0146 and 0137 belong to the same set class
    expect: {relation: TI, equivalent: false, can_handle: true, confidence: 1.0}
  - skill: set-relation
    prompt: Are pitch classes 0,2,4 and 1,3,5 transpositionally equivalent
    expect: {outcome: declined, can_handle: false, confidence: 0.1}
