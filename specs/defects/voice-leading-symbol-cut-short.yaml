# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: voice-leading-symbol-cut-short
  title: A last G7(b9) is led as G7, and C6/9 as C6
  description: >-
    The last chord is read only as far as a bracket, a slash, a plus or a minus, or loses what
    follows its sharp.
  where: >-
    VoiceLeadingSkill.TwoChordPattern, in Common/GA.Business.ML/Agents/Skills/VoiceLeadingSkill.cs
  fix: >-
    The whole chord is led, or the skill says that it does not know it.
  skills: [voice-leading]
  witnesses:
    - skill: voice-leading
      prompt: voice leading Dm7 to Bm7(b5)
      expect: {sets: [[0, 2, 5, 9], [2, 6, 9, 11]], motion: 2}
    - skill: voice-leading
      prompt: voice leading G9 to C6/9
      expect: {sets: [[2, 5, 7, 9, 11], [0, 4, 7, 9]], motion: 4}
    - skill: voice-leading
      prompt: voice leading Dm7 to G7+5
      expect: {sets: [[0, 2, 5, 9], [2, 5, 7, 11]], motion: 3}
    - skill: voice-leading
      prompt: voice leading G7 to Cm(maj7)
      expect: {sets: [[2, 5, 7, 11], [0, 3, 7]], motion: 5}
  controls:
    - skill: voice-leading
      prompt: voice leading Dm7 to Bm7b5
      expect: {sets: [[0, 2, 5, 9], [2, 5, 9, 11]], motion: 1}
    - skill: voice-leading
      prompt: voice leading G7 to C6
      expect: {sets: [[2, 5, 7, 11], [0, 4, 7, 9]], motion: 5}
