# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: interval-quality-abbreviated
  title: A doubly augmented fourth is called "AA fourth"
  description: >-
    Only five qualities have a name in words. Doubly augmented and doubly diminished intervals get
    their letters instead.
  where: >-
    IntervalNaming.QualityLongName, in Common/GA.Business.ML/Agents/IntervalNaming.cs
  fix: >-
    The words say "doubly augmented" and "doubly diminished", and the short name stays.
  skills: [interval]
  tickets:
    767: [interval]
  witnesses:
    - skill: interval
      prompt: What is the interval from C# to Gb?
      expect: {name: dd5, long_name: dd fifth}
    - skill: interval
      prompt: What is the interval from F# to Cb?
      expect: {name: dd5, long_name: dd fifth}
    - skill: interval
      prompt: What is the interval from Fb to B?
      expect: {name: AA4, long_name: AA fourth}
  controls:
    - skill: interval
      prompt: What is the interval from F to B?
      expect: {name: A4, long_name: augmented fourth}
    - skill: interval
      prompt: What is the interval from B to F?
      expect: {name: d5, long_name: diminished fifth}
