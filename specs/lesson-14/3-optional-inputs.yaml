# yaml-language-server: $schema=../spec.schema.json
# Questions and right answers: lesson 14 of the ga-ai course (github.com/spareilleux/learn).
# Wrong answers: observed from GuitarAlchemist/ga at c781df5c, and as the lesson gives them.
# The lesson names the inputs of queryChords; the calls of it are ours.
format: 1
suite: lesson-14
title: ga_dsl_eval requires the inputs that a closure's schema calls optional
cases:
  - skill: tool.ga_dsl_eval
    id: optional/scale
    arguments: {closureName: domain.chordSubstitutions, args: {symbol: Am, key: C}}
    expect: {contains: Am in key of C major}
    known: {defect: optional-inputs-required, ticket: 778, got: {contains: missing-required-arg}}
  - skill: tool.ga_dsl_eval
    id: optional/key
    arguments: {closureName: domain.chordSubstitutions, args: {symbol: Am}}
    expect: {matches: 'Am in key of (A minor|C major)'}
    known: {defect: optional-inputs-required, ticket: 778, got: {contains: missing-required-arg}}
  - skill: tool.ga_dsl_eval
    id: optional/degree
    arguments: {closureName: domain.queryChords, args: {key: C, scale: major, quality: minor}}
    expect: {contains: ['ii=Dm', 'iii=Em', 'vi=Am']}
    known: {defect: optional-inputs-required, ticket: 778, got: {contains: missing-required-arg}}
  - skill: tool.ga_dsl_eval
    id: optional/quality
    arguments: {closureName: domain.queryChords, args: {key: C, scale: major, degree: IV}}
    expect: {contains: 'IV=F'}
    known: {defect: optional-inputs-required, ticket: 778, got: {contains: missing-required-arg}}
