# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: voice-leading-links-declined
  title: Declines "G7 into C" and "G7 - C"
  description: >-
    Only "to" and an arrow may join the two chords.
  where: >-
    VoiceLeadingSkill.TwoChordPattern, in Common/GA.Business.ML/Agents/Skills/VoiceLeadingSkill.cs
  fix: >-
    "Into" and a dash between blanks join them too.
  skills: [voice-leading]
  tickets: {789: [voice-leading]}
  witnesses:
    - skill: voice-leading
      prompt: voice leading from G7 into C
      expect: {outcome: declined}
    - skill: voice-leading
      prompt: voice leading G7 - C
      expect: {outcome: declined}
  controls:
    - skill: voice-leading
      prompt: voice leading G7 → C
      expect: {sets: [[2, 5, 7, 11], [0, 4, 7]], motion: 4}
    - skill: voice-leading
      prompt: voice leading G7 -> C
      expect: {sets: [[2, 5, 7, 11], [0, 4, 7]], motion: 4}
