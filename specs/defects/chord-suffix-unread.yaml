# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-suffix-unread
  title: Refuses C+, C5, Cdom7, C-7, C°7, Cø7, CΔ7 and C7sus4
  description: >-
    Suffixes that GA's vocabulary knows never reach it, and 7sus4, from one of the skill's own
    examples, is in neither.
  where: >-
    CompactChordRegex, in Common/GA.Business.ML/Agents/Skills/ChordInfoSkill.cs
  fix: >-
    The notes of each chord. A suffix that is matched but has no formula gives a major triad,
    which is no fix.
  skills: [chord]
  tickets:
    782: [chord]
  witnesses:
    - skill: chord
      prompt: What notes are in C+?
      expect: {outcome: declined}
    - skill: chord
      prompt: What notes are in C5?
      expect: {outcome: declined}
    - skill: chord
      prompt: What notes are in Cno3?
      expect: {outcome: declined}
    - skill: chord
      prompt: What notes are in Cdom7?
      expect: {outcome: declined}
    - skill: chord
      prompt: What notes are in Cma7?
      expect: {outcome: declined}
    - skill: chord
      prompt: What notes are in CΔ7?
      expect: {outcome: declined}
    - skill: chord
      prompt: What notes are in C-7?
      expect: {outcome: declined}
    - skill: chord
      prompt: What notes are in C°7?
      expect: {outcome: declined}
    - skill: chord
      prompt: What notes are in Cmin7b5?
      expect: {outcome: declined}
    - skill: chord
      prompt: What notes are in Cø?
      expect: {outcome: declined}
    - skill: chord
      prompt: What notes are in Cø7?
      expect: {outcome: declined}
    - skill: chord
      prompt: What notes are in C7sus4?
      expect: {outcome: declined}
    - skill: chord
      prompt: anatomy of a D7sus4 chord
      expect: {outcome: declined}
  controls:
    - skill: chord
      prompt: What notes are in C7?
      expect: {name: C7, spelling: [C, E, G, Bb]}
    - skill: chord
      prompt: What notes are in Csus4?
      expect: {name: Csus4, spelling: [C, F, G]}
    - skill: chord
      prompt: What notes are in Cm7b5?
      expect: {name: Cm7b5, spelling: [C, Eb, Gb, Bb]}
    - skill: chord
      prompt: What notes are in Cmaj7?
      expect: {name: Cmaj7, spelling: [C, E, G, B]}
    - skill: chord
      prompt: What notes are in Cdim7?
      expect: {name: Cdim7, spelling: [C, Eb, Gb, Bbb]}
