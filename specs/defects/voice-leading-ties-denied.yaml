# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: voice-leading-ties-denied
  title: Says that every other voicing moves more, even when one moves as little
  description: >-
    The closing sentence is the same in every answer. It is false wherever two voice leadings share
    the least motion.
  where: >-
    VoiceLeadingSkill.AnswerVoiceLeading, in
    Common/GA.Business.ML/Agents/Skills/VoiceLeadingSkill.cs
  fix: >-
    It says only that no other moves less, or makes its claim only where there is no tie.
  skills: [voice-leading]
  tickets: {789: [voice-leading]}
  witnesses:
    - skill: voice-leading
      prompt: voice leading Caug to Daug
      expect: {misstatements: [no other way moves as little]}
    - skill: voice-leading
      prompt: voice leading Cmaj9 to Em9
      expect: {misstatements: [no other way moves as little]}
    - skill: voice-leading
      prompt: voice leading Em to A7
      expect: {misstatements: [no other way moves as little]}
    - skill: voice-leading
      prompt: voice leading Cmaj9 to Em7
      expect: {misstatements: []}
  controls:
    - skill: voice-leading
      prompt: voice leading C to F
      expect: {motion: 3, misstatements: []}
    - skill: voice-leading
      prompt: voice leading Dm7 to G7
      expect: {motion: 3, misstatements: []}
