# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: voice-leading-symbols-unread
  title: Declines CΔ7, Cø and C-7, and reads a last C+ as C
  description: >-
    The skill's table has -, +, o, Δ, ø, °7, major and minor, but they never reach it. As the last
    chord, some are cut to the part that does.
  where: >-
    VoiceLeadingSkill.TwoChordPattern, in Common/GA.Business.ML/Agents/Skills/VoiceLeadingSkill.cs
  fix: >-
    Each of these symbols is read, in either place.
  skills: [voice-leading]
  tickets: {789: [voice-leading]}
  witnesses:
    - skill: voice-leading
      prompt: voice leading C- to F
      expect: {outcome: declined}
    - skill: voice-leading
      prompt: voice leading F to C+
      expect: {sets: [[0, 5, 9], [0, 4, 7]], motion: 3}
    - skill: voice-leading
      prompt: voice leading Co to F
      expect: {outcome: declined}
    - skill: voice-leading
      prompt: voice leading G7 to C-7
      expect: {sets: [[2, 5, 7, 11], [0, 4, 7]], motion: 4}
    - skill: voice-leading
      prompt: voice leading CΔ7 to F7
      expect: {outcome: declined}
    - skill: voice-leading
      prompt: voice leading G7 to CΔ
      expect: {outcome: declined}
    - skill: voice-leading
      prompt: voice leading Cø to F7
      expect: {outcome: declined}
    - skill: voice-leading
      prompt: voice leading G7 to Cø7
      expect: {outcome: declined}
    - skill: voice-leading
      prompt: voice leading G7 to C°7
      expect: {sets: [[2, 5, 7, 11], [0, 3, 6]], motion: 6}
    - skill: voice-leading
      prompt: voice leading Co7 to F7
      expect: {outcome: declined}
    - skill: voice-leading
      prompt: voice leading Cmajor7 to F7
      expect: {outcome: declined}
  controls:
    - skill: voice-leading
      prompt: voice leading Caug to F
      expect: {sets: [[0, 4, 8], [0, 5, 9]], motion: 2}
    - skill: voice-leading
      prompt: voice leading Cm7b5 to F7
      expect: {sets: [[0, 3, 6, 10], [0, 3, 5, 9]], motion: 2}
