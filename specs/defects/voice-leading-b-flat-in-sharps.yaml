# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: voice-leading-b-flat-in-sharps
  title: F7 to Bbmaj7 is spelt with A# and D#
  description: >-
    A flat in either symbol has the answer written in flats, but the flat of Bb is not found.
  where: >-
    VoiceLeadingSkill.TokenHasFlats, in Common/GA.Business.ML/Agents/Skills/VoiceLeadingSkill.cs
  fix: >-
    Bb counts as a flat, in either chord, and B does not.
  skills: [voice-leading]
  tickets: {789: [voice-leading]}
  witnesses:
    - skill: voice-leading
      prompt: voice leading F7 to Bbmaj7
      expect: {spelling: [C D# F A, D F A A#]}
    - skill: voice-leading
      prompt: voice leading Bb to F
      expect: {spelling: [D F A#, C F A]}
    - skill: voice-leading
      prompt: voice leading F to Bbm
      expect: {spelling: [C F A, C# F A#]}
  controls:
    - skill: voice-leading
      prompt: voice leading F7 to B♭maj7
      expect: {spelling: [C Eb F A, D F A Bb]}
    - skill: voice-leading
      prompt: voice leading B to E
      expect: {spelling: [D# F# B, E G# B]}
    - skill: voice-leading
      prompt: voice leading Eb to Ab
      expect: {spelling: [Eb G Bb, C Eb Ab]}
