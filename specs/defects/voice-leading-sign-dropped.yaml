# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: voice-leading-sign-dropped
  title: C to F# is answered as C to F
  description: >-
    A #, ♯, ♭ or ° that ends the last chord is left out.
  where: >-
    VoiceLeadingSkill.TwoChordPattern, in Common/GA.Business.ML/Agents/Skills/VoiceLeadingSkill.cs
  fix: >-
    The last chord keeps its sign, before punctuation and at the end of the prompt.
  skills: [voice-leading]
  tickets: {789: [voice-leading]}
  witnesses:
    - skill: voice-leading
      prompt: voice leading from C to F#
      expect: {sets: [[0, 4, 7], [0, 5, 9]], motion: 3}
    - skill: voice-leading
      prompt: voice leading E to C♯?
      expect: {sets: [[4, 8, 11], [0, 4, 7]], motion: 2}
    - skill: voice-leading
      prompt: voice leading G to E♭
      expect: {sets: [[2, 7, 11], [4, 8, 11]], motion: 3}
    - skill: voice-leading
      prompt: voice leading from G to B°
      expect: {sets: [[2, 7, 11], [3, 6, 11]], motion: 2}
    - skill: voice-leading
      prompt: voice leading Am to G#°
      expect: {sets: [[0, 4, 9], [2, 7, 11]], motion: 5}
  controls:
    - skill: voice-leading
      prompt: voice leading C to Gb
      expect: {sets: [[0, 4, 7], [1, 6, 10]], motion: 6}
    - skill: voice-leading
      prompt: voice leading C to F#m
      expect: {sets: [[0, 4, 7], [1, 6, 9]], motion: 5}
    - skill: voice-leading
      prompt: voice leading B° to C
      expect: {sets: [[2, 5, 11], [0, 4, 7]], motion: 5}
