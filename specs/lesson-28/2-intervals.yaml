# yaml-language-server: $schema=../spec.schema.json
# Questions and right answers: lesson 28 of the ga-ai course (github.com/spareilleux/learn).
# Wrong answers: observed from GuitarAlchemist/ga at c781df5c, and as the lesson gives them.
format: 1
suite: lesson-28
title: The comparison says that only the third differs, though the sixth and seventh do
cases:
  - skill: TheoryComparisonSkill
    prompt: What is the difference between major and minor
    expect: {lacks: single interval}
    known: {defect: comparison-third-alone, ticket: 815, got: {contains: single interval}}
