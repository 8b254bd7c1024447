# yaml-language-server: $schema=../spec.schema.json
# Questions and right answers: lesson 12 of the ga-ai course (github.com/spareilleux/learn).
# Wrong answers: observed from GuitarAlchemist/ga at c781df5c, and as the lesson gives them.
format: 1
suite: lesson-12
title: The mood skill writes the chords Ab and Bb as bA and bB
cases:
  - skill: ProgressionMoodSkill
    prompt: 'How do I make this progression sound darker?'
    expect: {lacks: [' bA ', ' bB ']}
    known: {defect: mood-flats-first, ticket: 773, got: {contains: [' bA ', ' bB ']}}
