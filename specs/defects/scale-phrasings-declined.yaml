# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: scale-phrasings-declined
  title: Declines formulas, "B flat" and ♯
  description: >-
    The skill declines three of its own example prompts: two ask for a formula, and one writes
    "flat" as a word. It declines ♯ and ♭ too.
  where: >-
    ScaleInfoSkill.KeyPattern, in Common/GA.Business.ML/Agents/Skills/ScaleInfoSkill.cs
  fix: >-
    The skill gives the steps of the harmonic and melodic minor scales, and reads an accidental
    however it is written.
  skills: [scale]
  witnesses:
    - skill: scale
      prompt: what notes are in the B flat major scale
      expect: {outcome: declined}
    - skill: scale
      prompt: What's the formula for harmonic minor
      expect: {outcome: declined}
    - skill: scale
      prompt: Formula for melodic minor scale
      expect: {outcome: declined}
    - skill: scale
      prompt: What notes are in F♯ minor?
      expect: {outcome: declined}
    - skill: scale
      prompt: What notes are in E♭ major?
      expect: {outcome: declined}
  controls:
    - skill: scale
      prompt: What notes are in Bb major?
      expect: {key: Bb major, spelling: [Bb, C, D, Eb, F, G, A], relative: G minor}
    - skill: scale
      prompt: which strings last longest
      expect: {outcome: declined}
