# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: voice-leading-root-doubled
  title: Em to A7 moves 5 semitones, where 4 are enough
  description: >-
    When one chord has fewer notes, only its root is doubled. Doubling another note often moves
    less, and the answer still calls itself the smoothest.
  where: >-
    VoiceLeadingSkill.Pad, in Common/GA.Business.ML/Agents/Skills/VoiceLeadingSkill.cs
  fix: >-
    Any note of the smaller chord may be doubled, whichever chord that is, and two doublings need
    not be of one note.
  skills: [voice-leading]
  tickets: {789: [voice-leading]}
  witnesses:
    - skill: voice-leading
      prompt: smoothest voicing from Em to A7
      expect: {motion: 5}
    - skill: voice-leading
      prompt: voice leading A7 to Em
      expect: {motion: 5}
    - skill: voice-leading
      prompt: voice leading Csus2 to Em9
      expect: {motion: 11}
    - skill: voice-leading
      prompt: voice leading Cm9 to Absus2
      expect: {motion: 11}
    - skill: voice-leading
      prompt: voice leading Cm to Fm9
      expect: {motion: 9}
    - skill: voice-leading
      prompt: voice leading C7 to Cm9
      expect: {motion: 3}
    - skill: voice-leading
      prompt: voice leading Cmaj9 to Em7
      expect: {motion: 4}
  controls:
    - skill: voice-leading
      prompt: voice leading C to F
      expect: {moves: [[0, 0, 0], [4, 5, 1], [7, 9, 2]], motion: 3}
    - skill: voice-leading
      prompt: voice leading Dm7 to G7
      expect: {moves: [[0, 11, -1], [2, 2, 0], [5, 5, 0], [9, 7, -2]], motion: 3}
    - skill: voice-leading
      prompt: voice leading G7 to C
      expect: {moves: [[2, 0, -2], [5, 4, -1], [7, 7, 0], [11, 0, 1]], motion: 4}
