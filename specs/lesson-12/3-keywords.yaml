# yaml-language-server: $schema=../spec.schema.json
# Questions and right answers: lesson 12 of the ga-ai course (github.com/spareilleux/learn).
# Wrong answers: observed from GuitarAlchemist/ga at c781df5c, and as the lesson gives them.
format: 1
suite: lesson-12
title: The mood skill claims none of its own examples, so only embeddings reach it
cases:
  - skill: ProgressionMoodSkill
    id: claimed/1
    prompt: 'How do I make this progression sound darker?'
    expect: {can_handle: true}
    known: {defect: mood-examples-unclaimed, ticket: 773, got: {can_handle: false}}
  - skill: ProgressionMoodSkill
    id: claimed/2
    prompt: Make this progression sound moodier
    expect: {can_handle: true}
    known: {defect: mood-examples-unclaimed, ticket: 773, got: {can_handle: false}}
  - skill: ProgressionMoodSkill
    id: claimed/3
    prompt: 'How can I make my chords sound sadder?'
    expect: {can_handle: true}
    known: {defect: mood-examples-unclaimed, ticket: 773, got: {can_handle: false}}
  - skill: ProgressionMoodSkill
    id: claimed/4
    prompt: 'What can I do to make a song sound more melancholy?'
    expect: {can_handle: true}
    known: {defect: mood-examples-unclaimed, ticket: 773, got: {can_handle: false}}
  - skill: ProgressionMoodSkill
    id: claimed/5
    prompt: How to add a darker feel to a chord progression
    expect: {can_handle: true}
    known: {defect: mood-examples-unclaimed, ticket: 773, got: {can_handle: false}}
  - skill: ProgressionMoodSkill
    id: claimed/6
    prompt: Techniques to make a major progression minor-sounding
    expect: {can_handle: true}
    known: {defect: mood-examples-unclaimed, ticket: 773, got: {can_handle: false}}
  - skill: ProgressionMoodSkill
    id: claimed/7
    prompt: Make my song sound brighter
    expect: {can_handle: true}
    known: {defect: mood-examples-unclaimed, ticket: 773, got: {can_handle: false}}
  - skill: ProgressionMoodSkill
    id: claimed/8
    prompt: How to make a progression more uplifting
    expect: {can_handle: true}
    known: {defect: mood-examples-unclaimed, ticket: 773, got: {can_handle: false}}
  - skill: ProgressionMoodSkill
    id: claimed/9
    prompt: Brighten up a minor key tune
    expect: {can_handle: true}
    known: {defect: mood-examples-unclaimed, ticket: 773, got: {can_handle: false}}
  - skill: ProgressionMoodSkill
    id: claimed/10
    prompt: Brighten this minor song
    expect: {can_handle: true}
    known: {defect: mood-examples-unclaimed, ticket: 773, got: {can_handle: false}}
  - skill: ProgressionMoodSkill
    id: claimed/11
    prompt: 'How do I lift the mood of a minor progression?'
    expect: {can_handle: true}
    known: {defect: mood-examples-unclaimed, ticket: 773, got: {can_handle: false}}
  - skill: ProgressionMoodSkill
    id: claimed/12
    prompt: 'How does Mixolydian flavor brighten rock progressions?'
    expect: {can_handle: true}
    known: {defect: mood-examples-unclaimed, ticket: 773, got: {can_handle: false}}
  - skill: ProgressionMoodSkill
    id: claimed/13
    prompt: Use Lydian color to brighten a major progression
    expect: {can_handle: true}
    known: {defect: mood-examples-unclaimed, ticket: 773, got: {can_handle: false}}
  - skill: ProgressionMoodSkill
    id: claimed/14
    prompt: Phrygian flavor to darken a progression
    expect: {can_handle: true}
    known: {defect: mood-examples-unclaimed, ticket: 773, got: {can_handle: false}}
  - skill: ProgressionMoodSkill
    id: claimed/15
    prompt: 'What mode adds the most brightness to a major key tune?'
    expect: {can_handle: true}
    known: {defect: mood-examples-unclaimed, ticket: 773, got: {can_handle: false}}
