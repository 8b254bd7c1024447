# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: mode-signs-unread
  title: Dorian ♭2 is answered as Dorian
  description: >-
    In a mode's name, ♭, ♯, ♮ and the words "flat" and "sharp" are not read.
  where: >-
    ExecuteAsync and TryFindModeByName, in Common/GA.Business.ML/Agents/Skills/ModesSkill.cs
  fix: >-
    A sign or its word finds the same mode as b, # or "natural".
  skills: [mode]
  witnesses:
    - skill: mode
      prompt: What is Dorian ♭2?
      expect: {mode: Dorian, spelling: [C, D, Eb, F, G, A, Bb]}
    - skill: mode
      prompt: What is Dorian ♯4?
      expect: {mode: Dorian, spelling: [C, D, Eb, F, G, A, Bb]}
    - skill: mode
      prompt: What is Locrian ♭♭7?
      expect: {mode: Locrian, spelling: [C, Db, Eb, F, Gb, Ab, Bb]}
    - skill: mode
      prompt: What is Locrian ♮6?
      expect: {mode: Locrian, spelling: [C, Db, Eb, F, Gb, Ab, Bb]}
    - skill: mode
      prompt: What is Mixolydian flat 6?
      expect: {mode: Mixolydian, spelling: [C, D, E, F, G, A, Bb]}
    - skill: mode
      prompt: What is Lydian sharp 2?
      expect: {mode: Lydian, spelling: [C, D, E, F#, G, A, B]}
  controls:
    - skill: mode
      prompt: What is Dorian b2?
      expect: {mode: Dorian b2, spelling: [C, Db, Eb, F, G, A, Bb]}
    - skill: mode
      prompt: "What is Dorian #4?"
      expect: {mode: "Dorian #4", spelling: [C, D, Eb, F#, G, A, Bb]}
    - skill: mode
      prompt: What is Dorian?
      expect: {mode: Dorian, spelling: [C, D, Eb, F, G, A, Bb]}
