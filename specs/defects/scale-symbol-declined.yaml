# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: scale-symbol-declined
  title: Declines the Dm scale
  description: >-
    A minor key is read only with "min" or "minor".
  where: >-
    ScaleInfoSkill.KeyPattern, in Common/GA.Business.ML/Agents/Skills/ScaleInfoSkill.cs
  fix: >-
    The same answer as for D minor.
  skills: [scale]
  witnesses:
    - skill: scale
      prompt: What notes are in the Dm scale?
      expect: {outcome: declined}
    - skill: scale
      prompt: Show me the C#m scale
      expect: {outcome: declined}
  controls:
    - skill: scale
      prompt: What notes are in the D min scale?
      expect: {key: D minor, spelling: [D, E, F, G, A, Bb, C]}
    - skill: scale
      prompt: What notes are in the Dmaj scale?
      expect: {key: D major, spelling: [D, E, F#, G, A, B, C#]}
