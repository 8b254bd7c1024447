# yaml-language-server: $schema=../spec.schema.json
# Questions and right answers: lesson 28 of the ga-ai course (github.com/spareilleux/learn).
# Wrong answers: observed from GuitarAlchemist/ga at c781df5c, and as the lesson gives them.
format: 1
suite: lesson-28
title: The comparison of major and minor is refused in many ordinary wordings
cases:
  - skill: TheoryComparisonSkill
    prompt: Major and minor difference
    expect: {outcome: answered}
    known: {defect: comparison-phrasings-declined, ticket: 815, got: {outcome: declined}}
  - skill: TheoryComparisonSkill
    prompt: How are major and minor different
    expect: {outcome: answered}
    known: {defect: comparison-phrasings-declined, ticket: 815, got: {outcome: declined}}
  - skill: TheoryComparisonSkill
    prompt: 'Major or minor: what''s the difference?'
    expect: {outcome: answered}
    known: {defect: comparison-phrasings-declined, ticket: 815, got: {outcome: declined}}
  - skill: TheoryComparisonSkill
    prompt: Majors vs minors
    expect: {outcome: answered}
    known: {defect: comparison-phrasings-declined, ticket: 815, got: {outcome: declined}}
  - skill: TheoryComparisonSkill
    prompt: What is the difference between the major and minor scales
    expect: {outcome: answered}
    known: {defect: comparison-phrasings-declined, ticket: 815, got: {outcome: declined}}
  - skill: TheoryComparisonSkill
    prompt: Difference between a major and a minor chord
    expect: {outcome: answered}
    known: {defect: comparison-phrasings-declined, ticket: 815, got: {outcome: declined}}
  - skill: TheoryComparisonSkill
    prompt: Explain the major vs minor difference
    expect: {outcome: answered}
    known: {defect: comparison-phrasings-declined, ticket: 815, got: {outcome: declined}}
  - skill: TheoryComparisonSkill
    prompt: 'Which sounds sadder, a major vs minor chord?'
    expect: {outcome: answered}
    known: {defect: comparison-phrasings-declined, ticket: 815, got: {outcome: declined}}
