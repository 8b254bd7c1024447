# yaml-language-server: $schema=../spec.schema.json
# Prompts and totals: lesson 24 of the ga-ai course (github.com/spareilleux/learn).
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: lesson-24
title: Four pairs of sets in ten wordings
cases:
  - skill: set-relation
    prompt: are pitch classes 0,1,3 and 0,2,3 equivalent under transposition
    expect: {relation: TI, equivalent: true}
  - skill: set-relation
    prompt: are pitch classes 0,1,4 and 1,2,5 equivalent under transposition
    expect: {relation: TI, equivalent: true}
  - skill: set-relation
    prompt: are pitch classes 0,1,4,6 and 0,1,3,7 equivalent under transposition
    expect: {relation: TI, equivalent: false}
  - skill: set-relation
    prompt: are pitch classes 0,1,4 and 0,1,6 equivalent under transposition
    expect: {relation: TI, equivalent: false}
  - skill: set-relation
    prompt: are pitch classes 0,1,3 and 0,2,3 equivalent under inversion
    expect: {relation: TI, equivalent: true}
  - skill: set-relation
    prompt: are pitch classes 0,1,4 and 1,2,5 equivalent under inversion
    expect: {relation: TI, equivalent: true}
  - skill: set-relation
    prompt: are pitch classes 0,1,4,6 and 0,1,3,7 equivalent under inversion
    expect: {relation: TI, equivalent: false}
  - skill: set-relation
    prompt: are pitch classes 0,1,4 and 0,1,6 equivalent under inversion
    expect: {relation: TI, equivalent: false}
  - skill: set-relation
    prompt: are pitch classes 0,1,3 and 0,2,3 equivalent
    expect: {relation: TI, equivalent: true}
  - skill: set-relation
    prompt: are pitch classes 0,1,4 and 1,2,5 equivalent
    expect: {relation: TI, equivalent: true}
  - skill: set-relation
    prompt: are pitch classes 0,1,4,6 and 0,1,3,7 equivalent
    expect: {relation: TI, equivalent: false}
  - skill: set-relation
    prompt: are pitch classes 0,1,4 and 0,1,6 equivalent
    expect: {relation: TI, equivalent: false}
  - skill: set-relation
    prompt: are 0,1,3 and 0,2,3 equivalent under transposition or inversion
    expect: {relation: TI, equivalent: true}
  - skill: set-relation
    prompt: are 0,1,4 and 1,2,5 equivalent under transposition or inversion
    expect: {relation: TI, equivalent: true}
  - skill: set-relation
    prompt: are 0,1,4,6 and 0,1,3,7 equivalent under transposition or inversion
    expect: {relation: TI, equivalent: false}
  - skill: set-relation
    prompt: are 0,1,4 and 0,1,6 equivalent under transposition or inversion
    expect: {relation: TI, equivalent: false}
  - skill: set-relation
    prompt: are 0,1,3 and 0,2,3 the same set class under transposition
    expect: {relation: T, equivalent: false}
  - skill: set-relation
    prompt: are 0,1,4 and 1,2,5 the same set class under transposition
    expect: {relation: T, equivalent: true}
  - skill: set-relation
    prompt: are 0,1,4,6 and 0,1,3,7 the same set class under transposition
    expect: {relation: T, equivalent: false}
  - skill: set-relation
    prompt: are 0,1,4 and 0,1,6 the same set class under transposition
    expect: {relation: T, equivalent: false}
  - skill: set-relation
    prompt: are 0,1,3 and 0,2,3 the same set class under inversion
    expect: {relation: I, equivalent: true}
  - skill: set-relation
    prompt: are 0,1,4 and 1,2,5 the same set class under inversion
    expect: {relation: I, equivalent: true}
  - skill: set-relation
    prompt: are 0,1,4,6 and 0,1,3,7 the same set class under inversion
    expect: {relation: I, equivalent: false}
  - skill: set-relation
    prompt: are 0,1,4 and 0,1,6 the same set class under inversion
    expect: {relation: I, equivalent: false}
  - skill: set-relation
    prompt: are 0,1,3 and 0,2,3 the same set class
    expect: {relation: TI, equivalent: true}
  - skill: set-relation
    prompt: are 0,1,4 and 1,2,5 the same set class
    expect: {relation: TI, equivalent: true}
  - skill: set-relation
    prompt: are 0,1,4,6 and 0,1,3,7 the same set class
    expect: {relation: TI, equivalent: false}
  - skill: set-relation
    prompt: are 0,1,4 and 0,1,6 the same set class
    expect: {relation: TI, equivalent: false}
  - skill: set-relation
    prompt: are 0,1,3 and 0,2,3 related by inversion
    expect: {relation: TI, equivalent: true}
  - skill: set-relation
    prompt: are 0,1,4 and 1,2,5 related by inversion
    expect: {relation: TI, equivalent: true}
  - skill: set-relation
    prompt: are 0,1,4,6 and 0,1,3,7 related by inversion
    expect: {relation: TI, equivalent: false}
  - skill: set-relation
    prompt: are 0,1,4 and 0,1,6 related by inversion
    expect: {relation: TI, equivalent: false}
  - skill: set-relation
    prompt: are 0,1,3 and 0,2,3 transpositionally equivalent
    expect: {outcome: declined}
  - skill: set-relation
    prompt: are 0,1,4 and 1,2,5 transpositionally equivalent
    expect: {outcome: declined}
  - skill: set-relation
    prompt: are 0,1,4,6 and 0,1,3,7 transpositionally equivalent
    expect: {outcome: declined}
  - skill: set-relation
    prompt: are 0,1,4 and 0,1,6 transpositionally equivalent
    expect: {outcome: declined}
  - skill: set-relation
    prompt: is 0,1,3 a transposition of 0,2,3
    expect: {outcome: declined}
  - skill: set-relation
    prompt: is 0,1,4 a transposition of 1,2,5
    expect: {outcome: declined}
  - skill: set-relation
    prompt: is 0,1,4,6 a transposition of 0,1,3,7
    expect: {outcome: declined}
  - skill: set-relation
    prompt: is 0,1,4 a transposition of 0,1,6
    expect: {outcome: declined}
