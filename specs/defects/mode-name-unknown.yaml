# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: mode-name-unknown
  title: The pentatonic minor scale has seven notes
  description: >-
    A usual name that the catalog lacks is answered for some other name within it, or with the
    modes of the major scale. A family is listed only under its own name.
  where: >-
    AlternateNames, in Common/GA.Business.Config/Modes.yaml; TryFindModeByName and
    TryFindFamilyByName, in Common/GA.Business.ML/Agents/Skills/ModesSkill.cs
  fix: >-
    These names find their scale.
  skills: [mode]
  witnesses:
    - skill: mode
      prompt: What is the pentatonic minor scale?
      expect: {mode: Aeolian, spelling: [C, D, Eb, F, G, Ab, Bb]}
    - skill: mode
      prompt: What is Lydian b7?
      expect: {mode: Lydian, spelling: [C, D, E, F#, G, A, B]}
    - skill: mode
      prompt: What is Aeolian dominant?
      expect: {mode: Aeolian, spelling: [C, D, Eb, F, G, Ab, Bb]}
    - skill: mode
      prompt: What is Locrian natural 2?
      expect: {mode: Locrian, spelling: [C, Db, Eb, F, Gb, Ab, Bb]}
    - skill: mode
      prompt: What is Bebop Dominant?
      expect: {spelling: null}
    - skill: mode
      prompt: What is the major blues scale?
      expect: {mode: Blues Scale, spelling: [C, Eb, F, F#, G, Bb]}
    - skill: mode
      prompt: Modes of jazz minor
      expect: {mode: Melodic Minor, spellings: null}
  controls:
    - skill: mode
      prompt: What is the natural minor scale?
      expect: {mode: Aeolian, spelling: [C, D, Eb, F, G, Ab, Bb]}
    - skill: mode
      prompt: What is Pentatonic Major?
      expect: {mode: Major Pentatonic, spelling: [C, D, E, G, A]}
    - skill: mode
      prompt: What is Locrian natural 6?
      expect: {mode: "Locrian #6", spelling: [C, Db, Eb, F, Gb, A, Bb]}
