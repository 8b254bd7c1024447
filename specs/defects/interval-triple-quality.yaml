# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: interval-triple-quality
  title: A triply diminished fifth is perfect
  description: >-
    No quality goes beyond doubly diminished or doubly augmented, and an interval that does is
    called perfect: B# to Fb is a perfect fifth of 7 semitones.
  where: >-
    NoteExtensions.DetermineQuality, in
    Common/GA.Domain.Core/Primitives/Extensions/NoteExtensions.cs
  fix: >-
    B# to Fb is a triply diminished fifth of 4 semitones.
  skills: [interval]
  tickets:
    768: [interval]
  witnesses:
    - skill: interval
      prompt: What is the interval from B# to Fb?
      expect: {name: P5, semitones: 7}
  controls:
    - skill: interval
      prompt: What is the interval from B to F?
      expect: {name: d5, semitones: 6}
    - skill: interval
      prompt: What is the interval from C to G?
      expect: {name: P5, semitones: 7}
