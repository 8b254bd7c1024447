# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-words-unread
  title: Refuses "C add 9", "Bb diminished seventh" and other names in words
  description: >-
    Only some qualities are read in words, and only before "chord" or "triad". Two of the
    skill's own examples are refused.
  where: >-
    ChordQuestionRegex, in Common/GA.Business.ML/Agents/Skills/ChordInfoSkill.cs
  fix: >-
    The notes of the chord that the words name.
  skills: [chord]
  tickets:
    782: [chord]
  witnesses:
    - skill: chord
      prompt: what is a C add 9 chord
      expect: {outcome: declined}
    - skill: chord
      prompt: tones in a Bb diminished seventh
      expect: {outcome: declined}
    - skill: chord
      prompt: What notes are in a C power chord?
      expect: {outcome: declined}
    - skill: chord
      prompt: What notes are in a C dominant chord?
      expect: {outcome: declined}
    - skill: chord
      prompt: What notes are in a C diminished 7 chord?
      expect: {outcome: declined}
    - skill: chord
      prompt: What notes are in a C minor 7 flat 5 chord?
      expect: {outcome: declined}
    - skill: chord
      prompt: What notes are in a C dominant 7 sharp 9 chord?
      expect: {outcome: declined}
  controls:
    - skill: chord
      prompt: What notes are in a C diminished chord?
      expect: {name: Cdim, spelling: [C, Eb, Gb]}
    - skill: chord
      prompt: What notes are in a C minor 7 chord?
      expect: {name: Cm7, spelling: [C, Eb, G, Bb]}
    - skill: chord
      prompt: What notes are in a C half-diminished chord?
      expect: {name: Cm7b5, spelling: [C, Eb, Gb, Bb]}
    - skill: chord
      prompt: What notes are in a C dominant 9 chord?
      expect: {name: C9, spelling: [C, E, G, Bb, D]}
