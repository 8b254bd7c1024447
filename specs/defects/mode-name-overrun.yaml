# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: mode-name-overrun
  title: The jazz minor scale is answered as Aeolian
  description: >-
    The longest name in the question wins, and "minor scale", "major scale" and "Locrian mode" are
    longer than some names that end in their first word.
  where: >-
    TryFindModeByName, in Common/GA.Business.ML/Agents/Skills/ModesSkill.cs
  fix: >-
    The word "scale" or "mode" after a name does not change which mode is found.
  skills: [mode]
  witnesses:
    - skill: mode
      prompt: What is the jazz minor scale?
      expect: {mode: Aeolian, spelling: [C, D, Eb, F, G, Ab, Bb]}
    - skill: mode
      prompt: What is the Roma minor scale?
      expect: {mode: Aeolian, spelling: [C, D, Eb, F, G, Ab, Bb]}
    - skill: mode
      prompt: What is the ultralocrian mode?
      expect: {mode: Locrian, spelling: [C, Db, Eb, F, Gb, Ab, Bb]}
    - skill: mode
      prompt: What is the ultraphrygian mode?
      expect: {mode: Phrygian, spelling: [C, Db, Eb, F, G, Ab, Bb]}
  controls:
    - skill: mode
      prompt: What is the minor scale?
      expect: {mode: Aeolian, spelling: [C, D, Eb, F, G, Ab, Bb]}
    - skill: mode
      prompt: What is the Hungarian minor scale?
      expect: {mode: Hungarian Minor, spelling: [C, D, Eb, F#, G, Ab, B]}
    - skill: mode
      prompt: What is the Locrian mode?
      expect: {mode: Locrian, spelling: [C, Db, Eb, F, Gb, Ab, Bb]}
