# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: capo-shape-words-declined
  title: Declines an "E minor shape"
  description: >-
    A shape is read only as E or Em, not with "maj", "min", "major" or "minor".
  where: >-
    ShapeToSounding, in Common/GA.Business.ML/Agents/Skills/CapoSkill.cs
  fix: >-
    The same answer as for the Em shape.
  skills: [capo]
  witnesses:
    - skill: capo
      prompt: what does an E minor shape sound like with capo 2
      expect: {outcome: declined}
    - skill: capo
      prompt: I play a Dmin shape with capo 3, what does it sound like
      expect: {outcome: declined}
  controls:
    - skill: capo
      prompt: what does an Em shape sound like with capo 2
      expect: {fret: 2, shape: Em, sounds: F#m}
    - skill: capo
      prompt: what does an E shape sound like with capo 2
      expect: {fret: 2, shape: E, sounds: F#}
