# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: interval-examples-declined
  title: Declines 8 of its 13 example prompts
  description: >-
    The router sends the skill definitions of intervals, and questions for the note an interval
    above another. It can read only two notes.
  where: >-
    IntervalSkill.IntervalPattern, in Common/GA.Business.ML/Agents/Skills/IntervalSkill.cs
  fix: >-
    The skill gives a named interval's size, and the note that far above another. Dropping an
    example is no fix.
  skills: [interval]
  tickets:
    767: [interval]
  witnesses:
    - skill: interval
      prompt: What's a perfect fifth?
      expect: {outcome: declined}
    - skill: interval
      prompt: What is a major sixth?
      expect: {outcome: declined}
    - skill: interval
      prompt: Define a minor third
      expect: {outcome: declined}
    - skill: interval
      prompt: Minor third up from D
      expect: {outcome: declined}
    - skill: interval
      prompt: Perfect fourth above C
      expect: {outcome: declined}
    - skill: interval
      prompt: Major sixth above G
      expect: {outcome: declined}
    - skill: interval
      prompt: augmented fourth definition
      expect: {outcome: declined}
    - skill: interval
      prompt: semitones in a major sixth
      expect: {outcome: declined}
  controls:
    - skill: interval
      prompt: What is the interval between C and G?
      expect: {notes: [C, G], name: P5, semitones: 7}
    - skill: interval
      prompt: which strings last longest
      expect: {outcome: declined}
