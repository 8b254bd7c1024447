# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: capo-words-unread
  title: A song in "E flat" is read as one in E
  description: >-
    Reading stops at "flat" or "sharp" written as a word, and the shape is for the natural note.
  where: >-
    CapoSkill.SoundingToShape, in Common/GA.Business.ML/Agents/Skills/CapoSkill.cs
  fix: >-
    "E flat" is Eb, and "F sharp" is F#.
  skills: [capo]
  witnesses:
    - skill: capo
      prompt: song in E flat, capo 1, what shape
      expect: {shape: D#, sounds: E}
    - skill: capo
      prompt: Capo on 2, song in F sharp, what shape
      expect: {shape: D#, sounds: F}
  controls:
    - skill: capo
      prompt: song in Bb, capo 1, what shape
      expect: {shape: A, sounds: Bb}
    - skill: capo
      prompt: What shape do I play in E with capo 4
      expect: {shape: C, sounds: E}
