# yaml-language-server: $schema=../spec.schema.json
# Questions and right answers: lesson 28 of the ga-ai course (github.com/spareilleux/learn).
# Wrong answers: observed from GuitarAlchemist/ga at c781df5c, and as the lesson gives them.
format: 1
suite: lesson-28
title: The comparison skill claims none of its own examples, so only embeddings reach it
cases:
  - skill: TheoryComparisonSkill
    id: claimed/1
    prompt: What is the difference between major and minor
    expect: {can_handle: true}
    known: {defect: comparison-examples-unclaimed, ticket: 815, got: {can_handle: false}}
  - skill: TheoryComparisonSkill
    id: claimed/2
    prompt: Compare major and minor
    expect: {can_handle: true}
    known: {defect: comparison-examples-unclaimed, ticket: 815, got: {can_handle: false}}
  - skill: TheoryComparisonSkill
    id: claimed/3
    prompt: Major vs minor
    expect: {can_handle: true}
    known: {defect: comparison-examples-unclaimed, ticket: 815, got: {can_handle: false}}
  - skill: TheoryComparisonSkill
    id: claimed/4
    prompt: Major versus minor
    expect: {can_handle: true}
    known: {defect: comparison-examples-unclaimed, ticket: 815, got: {can_handle: false}}
  - skill: TheoryComparisonSkill
    id: claimed/5
    prompt: Difference between major and minor scales
    expect: {can_handle: true}
    known: {defect: comparison-examples-unclaimed, ticket: 815, got: {can_handle: false}}
  - skill: TheoryComparisonSkill
    id: claimed/6
    prompt: Explain the difference between major and minor
    expect: {can_handle: true}
    known: {defect: comparison-examples-unclaimed, ticket: 815, got: {can_handle: false}}
  - skill: TheoryComparisonSkill
    id: claimed/7
    prompt: How do major and minor differ
    expect: {can_handle: true}
    known: {defect: comparison-examples-unclaimed, ticket: 815, got: {can_handle: false}}
