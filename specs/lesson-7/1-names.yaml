# yaml-language-server: $schema=../spec.schema.json
# Prompts: lesson 7 of the ga-ai course (github.com/spareilleux/learn).
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
# The pin lacks the guard of pull request #749. Where the lesson says "needs the model", the skill
# has only its typed extractor here.
format: 1
suite: lesson-7
title: Chord names that ImprovisationSkill cannot read
cases:
  - skill: chord-scale
    prompt: which arpeggio fits Hm Q7
    expect: {outcome: declined}
  - skill: chord-scale
    prompt: which arpeggio fits X7alt
    expect: {outcome: declined}
  - skill: chord-scale
    prompt: Q7, which arpeggio should I use?
    expect: {outcome: declined}
  - skill: chord-scale
    prompt: which arpeggio fits H7
    expect: {outcome: declined}
  - skill: chord-scale
    prompt: which arpeggio fits hm q7
    expect: {outcome: declined}
  - skill: chord-scale
    prompt: which arpeggio fits Cq7
    expect: {outcome: declined}
  - skill: chord-scale
    prompt: which arpeggio fits Am F C G
    expect: {chords: [Am, F, C, G], not_chords: []}
  - skill: chord-scale
    prompt: which arpeggio fits Bb Eb F
    expect: {chords: [Bb, Eb, F], not_chords: []}
  - skill: chord-scale
    prompt: which arpeggio fits B♭ E♭ F
    expect: {chords: [B, E, F], not_chords: []}
  - skill: chord-scale
    prompt: which arpeggio fits B F# G#m E
    expect: {chords: [B, F, G#m, E], not_chords: []}
  - skill: chord-scale
    prompt: which arpeggio fits C C+ F
    expect: {chords: [C, C, F], not_chords: []}
  - skill: chord-scale
    prompt: which arpeggio fits Bø7 E7 Am
    expect: {chords: [E7, Am], not_chords: []}
  - skill: chord-scale
    prompt: which arpeggio fits Am F Q7 G
    expect: {chords: [Am, F, G], not_chords: []}
  - skill: chord-scale
    prompt: which arpeggio fits C and Q7
    expect: {chords: [C], not_chords: []}
  - skill: chord-scale
    prompt: Hm, which mode is brightest?
    expect: {outcome: declined}
  - skill: chord-scale
    prompt: which arpeggio fits V7
    expect: {outcome: declined}
