# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: mode-spacing-unread
  title: Lydian-dominant is answered as Lydian
  description: >-
    A name is found only with the catalog's own blanks and hyphens.
  where: >-
    ExecuteAsync and TryFindModeByName, in Common/GA.Business.ML/Agents/Skills/ModesSkill.cs
  fix: >-
    A hyphen, a blank or several blanks between the words of a name find the same mode.
  skills: [mode]
  witnesses:
    - skill: mode
      prompt: What is Lydian-dominant?
      expect: {mode: Lydian, spelling: [C, D, E, F#, G, A, B]}
    - skill: mode
      prompt: "What is Phrygian  dominant?"
      expect: {mode: Phrygian, spelling: [C, Db, Eb, F, G, Ab, Bb]}
    - skill: mode
      prompt: What is the whole-tone scale?
      expect: {spelling: null}
    - skill: mode
      prompt: What is whole half diminished?
      expect: {mode: "Locrian #2", spelling: [C, D, Eb, F, Gb, Ab, Bb]}
  controls:
    - skill: mode
      prompt: What is Lydian dominant?
      expect: {mode: Lydian Dominant, spelling: [C, D, E, F#, G, A, Bb]}
    - skill: mode
      prompt: What is the whole tone scale?
      expect: {mode: Whole Tone, spelling: [C, D, E, F#, G#, Bb]}
    - skill: mode
      prompt: What is Hon-kumoi?
      expect: {mode: Hon-kumoi, spelling: [C, Db, F, G, Ab]}
