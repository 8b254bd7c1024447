# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: garbled-arrow
  title: Prints â†’ where it means →
  description: >-
    The arrow before a gloss was once read as Windows-1252 and saved again as UTF-8, so answers
    show three stray characters.
  where: >-
    GrothendieckDelta.Explain, in
    Common/GA.Domain.Services/Atonal/Grothendieck/GrothendieckDelta.cs
  fix: >-
    A readable arrow, such as → or ->, between the changes and the gloss, wherever there is a gloss.
    The changes stay as they are.
  skills: [delta]
  tickets:
    802: [delta]
  witnesses:
    - skill: delta
      prompt: harmonic distance from Dm7 to G7
      expect: {arrow: â†’}
    - skill: delta
      prompt: harmonic distance from C to Cmaj7
      expect: {arrow: â†’}
  controls:
    - skill: delta
      prompt: harmonic distance from Dm7 to G7
      expect: {delta: [0, 0, 0, 0, -1, 1]}
