# yaml-language-server: $schema=../spec.schema.json
# Questions and right answers: lesson 12 of the ga-ai course (github.com/spareilleux/learn).
# Wrong answers: observed from GuitarAlchemist/ga at c781df5c, and as the lesson gives them.
format: 1
suite: lesson-12
title: Asked to brighten a progression, the mood skill says how to darken it
cases:
  - skill: ProgressionMoodSkill
    prompt: Brighten this minor song
    expect: {contains: to brighten}
    known: {defect: mood-brighten-unread, ticket: 773, got: {contains: to darken}}
  - skill: ProgressionMoodSkill
    prompt: Brighten up a minor key tune
    expect: {contains: to brighten}
    known: {defect: mood-brighten-unread, ticket: 773, got: {contains: to darken}}
  - skill: ProgressionMoodSkill
    prompt: 'How do I lift the mood of a minor progression?'
    expect: {contains: to brighten}
    known: {defect: mood-brighten-unread, ticket: 773, got: {contains: to darken}}
  - skill: ProgressionMoodSkill
    prompt: 'How does Mixolydian flavor brighten rock progressions?'
    expect: {contains: to brighten}
    known: {defect: mood-brighten-unread, ticket: 773, got: {contains: to darken}}
  - skill: ProgressionMoodSkill
    prompt: Use Lydian color to brighten a major progression
    expect: {contains: to brighten}
    known: {defect: mood-brighten-unread, ticket: 773, got: {contains: to darken}}
  - skill: ProgressionMoodSkill
    prompt: 'What mode adds the most brightness to a major key tune?'
    expect: {contains: to brighten}
    known: {defect: mood-brighten-unread, ticket: 773, got: {contains: to darken}}
