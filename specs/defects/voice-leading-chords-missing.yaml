# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: voice-leading-chords-missing
  title: Declines add9, 7sus4, 7b9, 7#9, mMaj7, 11, 13 and dom7
  description: >-
    Seven common chords are not in the skill's table, and nor is dom7.
  where: >-
    VoiceLeadingSkill.BuildChord and TwoChordPattern, in
    Common/GA.Business.ML/Agents/Skills/VoiceLeadingSkill.cs
  fix: >-
    Each of these chords is led, in either place.
  skills: [voice-leading]
  tickets: {789: [voice-leading]}
  witnesses:
    - skill: voice-leading
      prompt: voice leading Cdom7 to F7
      expect: {outcome: declined}
    - skill: voice-leading
      prompt: voice leading Cadd9 to F7
      expect: {outcome: declined}
    - skill: voice-leading
      prompt: voice leading G7 to C7sus4
      expect: {outcome: declined}
    - skill: voice-leading
      prompt: voice leading C7b9 to F9
      expect: {outcome: declined}
    - skill: voice-leading
      prompt: voice leading G9 to C7#9
      expect: {outcome: declined}
    - skill: voice-leading
      prompt: voice leading CmMaj7 to F7
      expect: {outcome: declined}
    - skill: voice-leading
      prompt: voice leading C11 to F11
      expect: {outcome: declined}
    - skill: voice-leading
      prompt: voice leading G13 to C13
      expect: {outcome: declined}
  controls:
    - skill: voice-leading
      prompt: voice leading C7 to F7
      expect: {sets: [[0, 4, 7, 10], [0, 3, 5, 9]], motion: 4}
    - skill: voice-leading
      prompt: voice leading C9 to F9
      expect: {sets: [[0, 2, 4, 7, 10], [0, 3, 5, 7, 9]], motion: 3}
