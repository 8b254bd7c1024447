# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: interval-direction-ignored
  title: A descending interval is counted upwards
  description: >-
    The word "descending" is not read, so F down to Db is a minor sixth.
  where: >-
    Common/GA.Business.ML/Agents/Skills/IntervalSkill.cs
  fix: >-
    F down to Db is a major third.
  skills: [interval]
  witnesses:
    - skill: interval
      prompt: descending interval from F to Db
      expect: {name: m6, semitones: 8}
  controls:
    - skill: interval
      prompt: What is the interval from C to G?
      expect: {name: P5, semitones: 7}
