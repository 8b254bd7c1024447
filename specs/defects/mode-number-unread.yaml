# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: mode-number-unread
  title: The fifth mode of harmonic minor is answered as its first
  description: >-
    A mode that is asked for by its number and its parent is answered as the parent.
  where: >-
    ExecuteAsync, in Common/GA.Business.ML/Agents/Skills/ModesSkill.cs
  fix: >-
    The answer is about the mode on that degree.
  skills: [mode]
  witnesses:
    - skill: mode
      prompt: What is the fifth mode of harmonic minor?
      expect: {mode: Harmonic Minor, degree: 1, spelling: [C, D, Eb, F, G, Ab, B]}
    - skill: mode
      prompt: What is the 2nd mode of the major scale?
      expect: {mode: Ionian, degree: 1, spelling: [C, D, E, F, G, A, B]}
    - skill: mode
      prompt: seventh mode of melodic minor
      expect: {mode: Melodic Minor, degree: 1, spelling: [C, D, Eb, F, G, A, B]}
    - skill: mode
      prompt: What is mode 4 of harmonic major?
      expect: {mode: Harmonic Major, degree: 1, spelling: [C, D, E, F, G, Ab, B]}
  controls:
    - skill: mode
      prompt: What is the first mode of harmonic minor?
      expect: {mode: Harmonic Minor, degree: 1, spelling: [C, D, Eb, F, G, Ab, B]}
    - skill: mode
      prompt: What is Prometheus Mode 2?
      expect: {mode: Prometheus Mode 2, degree: 2, spelling: [C, D, E, G, Ab, Bb]}
    - skill: mode
      prompt: Modes of melodic minor
      expect:
        parent: Melodic Minor
        spellings:
          - C D Eb F G A B
          - C Db Eb F G A Bb
          - C D E F# G# A B
          - C D E F# G A Bb
          - C D E F G Ab Bb
          - C D Eb F Gb Ab Bb
          - C Db Eb Fb Gb Ab Bb
