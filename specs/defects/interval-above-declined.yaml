# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: interval-above-declined
  title: Declines "E above C"
  description: >-
    Two notes must be joined by "to" or "and", though the skill's own evidence says that one is
    above or below the other.
  where: >-
    IntervalSkill.IntervalPattern, in Common/GA.Business.ML/Agents/Skills/IntervalSkill.cs
  fix: >-
    The same answer as for "from C to E".
  skills: [interval]
  witnesses:
    - skill: interval
      prompt: What interval is E above C?
      expect: {outcome: declined}
    - skill: interval
      prompt: What interval is G below C?
      expect: {outcome: declined}
  controls:
    - skill: interval
      prompt: What is the interval from C to E?
      expect: {notes: [C, E], name: M3, semitones: 4}
    - skill: interval
      prompt: which strings last longest
      expect: {outcome: declined}
