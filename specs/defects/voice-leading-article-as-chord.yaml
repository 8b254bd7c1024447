# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: voice-leading-article-as-chord
  title: '"G7 to a C chord" is answered as G7 to A'
  description: >-
    The article after "to" is read as the last chord.
  where: >-
    VoiceLeadingSkill.TwoChordPattern, in Common/GA.Business.ML/Agents/Skills/VoiceLeadingSkill.cs
  fix: >-
    The chord after the article is led, or the question is declined. A is still a chord.
  skills: [voice-leading]
  tickets: {789: [voice-leading]}
  witnesses:
    - skill: voice-leading
      prompt: how do I get from G7 to a C chord
      expect: {sets: [[2, 5, 7, 11], [1, 4, 9]], motion: 6}
    - skill: voice-leading
      prompt: voice leading Dm7 to a G7
      expect: {sets: [[0, 2, 5, 9], [1, 4, 9]], motion: 5}
  controls:
    - skill: voice-leading
      prompt: voice leading D to A
      expect: {sets: [[2, 6, 9], [1, 4, 9]], motion: 3}
    - skill: voice-leading
      prompt: voice leading d to a
      expect: {sets: [[2, 6, 9], [1, 4, 9]], motion: 3}
