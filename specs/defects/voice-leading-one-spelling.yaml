# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: voice-leading-one-spelling
  title: D7 to Gm has A# for Bb, and C#7 has F for E#
  description: >-
    An answer is all in sharps or all in flats, with one name for each pitch class, whatever its
    chords are.
  where: >-
    VoiceLeadingSkill.Spell, in Common/GA.Business.ML/Agents/Skills/VoiceLeadingSkill.cs
  fix: >-
    Each note is spelt as its own chord spells it.
  skills: [voice-leading]
  tickets: {789: [voice-leading]}
  witnesses:
    - skill: voice-leading
      prompt: voice leading D7 to Gm
      expect: {spelling: [C D F# A, D G A#]}
    - skill: voice-leading
      prompt: voice leading G7 to Cm
      expect: {spelling: [D F G B, C D# G]}
    - skill: voice-leading
      prompt: voice leading C#7 to F#m
      expect: {spelling: [C# F G# B, C# F# A]}
    - skill: voice-leading
      prompt: voice leading D#7 to G#m
      expect: {spelling: [C# D# G A#, D# G# B]}
    - skill: voice-leading
      prompt: voice leading Abm to Eb
      expect: {spelling: [Eb Ab B, Eb G Bb]}
    - skill: voice-leading
      prompt: voice leading Ab to D
      expect: {spelling: [C Eb Ab, D Gb A]}
  controls:
    - skill: voice-leading
      prompt: voice leading B7 to Em
      expect: {spelling: [D# F# A B, E G B]}
    - skill: voice-leading
      prompt: voice leading Eb7 to Abmaj7
      expect: {spelling: [Db Eb G Bb, C Eb G Ab]}
