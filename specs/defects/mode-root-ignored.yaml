# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: mode-root-ignored
  title: The notes of D Dorian are given on C
  description: >-
    Every mode is given on C, whichever root is asked for.
  where: >-
    FormatSingleMode, in Common/GA.Business.ML/Agents/Skills/ModesSkill.cs
  fix: >-
    The notes start on the root that is asked for, and are spelt for it.
  skills: [mode]
  witnesses:
    - skill: mode
      prompt: Notes of D Dorian
      expect: {spelling: [C, D, Eb, F, G, A, Bb]}
    - skill: mode
      prompt: What is F# Locrian?
      expect: {spelling: [C, Db, Eb, F, Gb, Ab, Bb]}
    - skill: mode
      prompt: What notes are in Bb Lydian?
      expect: {spelling: [C, D, E, F#, G, A, B]}
    - skill: mode
      prompt: What notes are in E minor pentatonic?
      expect: {spelling: [C, Eb, F, G, Bb]}
    - skill: mode
      prompt: What is the Eb harmonic minor scale?
      expect: {spelling: [C, D, Eb, F, G, Ab, B]}
  controls:
    - skill: mode
      prompt: Notes of C Dorian
      expect: {spelling: [C, D, Eb, F, G, A, Bb]}
    - skill: mode
      prompt: What is Dorian b2?
      expect: {spelling: [C, Db, Eb, F, G, A, Bb]}
    - skill: mode
      prompt: What is Locrian bb7?
      expect: {spelling: [C, Db, Eb, F, Gb, Ab, Bbb]}
