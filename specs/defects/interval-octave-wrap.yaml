# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: interval-octave-wrap
  title: A lowered unison is perfect, and an augmented seventh major
  description: >-
    Semitones are counted modulo 12 before the quality is chosen. An interval of fewer than 0 or
    more than 11 then matches no quality, and is called perfect or major: C# to C is a perfect
    unison.
  where: >-
    NoteExtensions.DetermineQuality, in
    Common/GA.Domain.Core/Primitives/Extensions/NoteExtensions.cs
  fix: >-
    C# to C is a diminished unison, or a diminished octave, and Cb to B is an augmented seventh.
  skills: [interval]
  tickets:
    768: [interval]
  witnesses:
    - skill: interval
      prompt: What is the interval from C# to C?
      expect: {name: P1, semitones: 0}
    - skill: interval
      prompt: What is the interval from E to Eb?
      expect: {name: P1, semitones: 0}
    - skill: interval
      prompt: What is the interval from Cb to B?
      expect: {name: M7, semitones: 11}
    - skill: interval
      prompt: What is the interval from Fb to E?
      expect: {name: M7, semitones: 11}
  controls:
    - skill: interval
      prompt: What is the interval from C to C?
      expect: {name: P1, semitones: 0}
    - skill: interval
      prompt: What is the interval from C to B?
      expect: {name: M7, semitones: 11}
    - skill: interval
      prompt: What is the interval from B to C?
      expect: {name: m2, semitones: 1}
