# yaml-language-server: $schema=../spec.schema.json
# Prompts and totals: lesson 24 of the ga-ai course (github.com/spareilleux/learn).
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: lesson-24
title: Ways of writing a set
cases:
  - skill: set-relation
    prompt: are pitch classes 0, 1, 4 and 0,1,6 equivalent
    expect: {sets: [[0, 1, 4], [0, 1, 6]], prime_forms: [[0, 1, 4], [0, 1, 6]]}
  - skill: set-relation
    id: set-with-spaces
    prompt: are pitch classes 0 1 4 and 0,1,6 equivalent
    expect: {sets: [[0, 1, 4], [0, 1, 6]], prime_forms: [[0, 1, 4], [0, 1, 6]]}
  - skill: set-relation
    prompt: are pitch classes 014 and 0,1,6 equivalent
    expect: {sets: [[0, 1, 4], [0, 1, 6]], prime_forms: [[0, 1, 4], [0, 1, 6]]}
  - skill: set-relation
    prompt: are pitch classes [0,1,4] and 0,1,6 equivalent
    expect: {sets: [[0, 1, 4], [0, 1, 6]], prime_forms: [[0, 1, 4], [0, 1, 6]]}
  - skill: set-relation
    prompt: are pitch classes {0,1,4} and 0,1,6 equivalent
    expect: {sets: [[0, 1, 4], [0, 1, 6]], prime_forms: [[0, 1, 4], [0, 1, 6]]}
  - skill: set-relation
    prompt: are pitch classes (0,1,4) and 0,1,6 equivalent
    expect: {outcome: declined}
  - skill: set-relation
    prompt: are pitch classes <0,1,4> and 0,1,6 equivalent
    expect: {outcome: declined}
  - skill: set-relation
    prompt: are pitch classes 0-1-4 and 0,1,6 equivalent
    expect: {sets: [[4], [0, 1, 6]], prime_forms: [[0], [0, 1, 6]]}
  - skill: set-relation
    prompt: are pitch classes 0,1,10 and 0,1,6 equivalent
    expect: {sets: [[0, 1, 10], [0, 1, 6]], prime_forms: [[0, 1, 3], [0, 1, 6]]}
  - skill: set-relation
    prompt: are pitch classes 0,10,11 and 0,1,6 equivalent
    expect: {sets: [[0, 10, 11], [0, 1, 6]], prime_forms: [[0, 1, 2], [0, 1, 6]]}
  - skill: set-relation
    prompt: are pitch classes 0,1,t and 0,1,6 equivalent
    expect: {outcome: declined}
  - skill: set-relation
    prompt: are pitch classes 0,1,T and 0,1,6 equivalent
    expect: {outcome: declined}
  - skill: set-relation
    prompt: are pitch classes 0,1,A and 0,1,6 equivalent
    expect: {outcome: declined}
  - skill: set-relation
    prompt: are pitch classes 0te and 0,1,6 equivalent
    expect: {outcome: declined}
  - skill: set-relation
    prompt: are pitch classes 01t and 0,1,6 equivalent
    expect: {outcome: declined}
  - skill: set-relation
    prompt: are pitch classes 0,1,12 and 0,1,6 equivalent
    expect: {outcome: unparsed}
  - skill: set-relation
    prompt: are pitch classes 0,4,7,4 and 0,1,6 equivalent
    expect: {sets: [[0, 4, 7], [0, 1, 6]], prime_forms: [[0, 3, 7], [0, 1, 6]]}
  - skill: set-relation
    prompt: are pitch classes 3-3 and 0,1,6 equivalent
    expect: {sets: [[3], [0, 1, 6]], prime_forms: [[0], [0, 1, 6]]}
  - skill: set-relation
    prompt: are pitch classes C,E,G and 0,1,6 equivalent
    expect: {outcome: declined}
