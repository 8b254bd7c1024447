# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: voice-leading-words-unread
  title: Declines "C major to G major", and reads "to C minor" as C
  description: >-
    A quality or an accidental in words is not read. In the first chord that is a refusal, even of
    one of the skill's own examples. In the last, the words are ignored.
  where: >-
    VoiceLeadingSkill.TwoChordPattern, in Common/GA.Business.ML/Agents/Skills/VoiceLeadingSkill.cs
  fix: >-
    A chord is read to its last word, in either place.
  skills: [voice-leading]
  tickets: {789: [voice-leading]}
  witnesses:
    - skill: voice-leading
      prompt: voice leading C major to G major
      expect: {outcome: declined}
    - skill: voice-leading
      prompt: smooth voice leading from C major to A minor
      expect: {outcome: declined}
    - skill: voice-leading
      prompt: voice leading F to C minor
      expect: {sets: [[0, 5, 9], [0, 4, 7]], motion: 3}
    - skill: voice-leading
      prompt: voice leading B flat to F
      expect: {outcome: declined}
    - skill: voice-leading
      prompt: voice leading D to F sharp minor
      expect: {sets: [[2, 6, 9], [0, 5, 9]], motion: 3}
    - skill: voice-leading
      prompt: voice leading G7 to C major 7
      expect: {sets: [[2, 5, 7, 11], [0, 4, 7]], motion: 4}
  controls:
    - skill: voice-leading
      prompt: voice leading F to C major
      expect: {sets: [[0, 5, 9], [0, 4, 7]], motion: 3}
    - skill: voice-leading
      prompt: voice leading Am to F
      expect: {sets: [[0, 4, 9], [0, 5, 9]], motion: 1}
