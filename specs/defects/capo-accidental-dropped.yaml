# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: capo-accidental-dropped
  title: A song in F# with capo 2 takes a D# shape
  description: >-
    A key's #, ♯ or ♭ is left out unless "major" or "minor" follows it. The shape is for the
    natural note.
  where: >-
    CapoSkill.SoundingToShape, in Common/GA.Business.ML/Agents/Skills/CapoSkill.cs
  fix: >-
    The key keeps its accidental before punctuation and at the end of the prompt.
  skills: [capo]
  tickets:
    787: [capo]
  witnesses:
    - skill: capo
      prompt: Capo on 2, song in F#, what shape
      expect: {shape: D#, sounds: F}
    - skill: capo
      prompt: song in C#, capo 4, what shape
      expect: {shape: G#, sounds: C}
    - skill: capo
      prompt: song in B♭, capo 1, what shape
      expect: {shape: A#, sounds: B}
    - skill: capo
      prompt: Capo 4, song in F#
      expect: {shape: C#, sounds: F}
  controls:
    - skill: capo
      prompt: song in Bb, capo 1, what shape
      expect: {shape: A, sounds: Bb}
    - skill: capo
      prompt: Song is in F# major, what shape with capo 2
      expect: {shape: E, sounds: F#}
    - skill: capo
      prompt: Capo on 1, song in F, what shape
      expect: {shape: E, sounds: F}
