# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: interval-words-unread
  title: '"Sharp" and "flat" are not read as words'
  description: >-
    After the first note, either word makes the skill decline. After the second it is left out, so
    C to "F sharp" is a perfect fourth.
  where: >-
    IntervalSkill.IntervalPattern, in Common/GA.Business.ML/Agents/Skills/IntervalSkill.cs
  fix: >-
    "F sharp" is F#, and "B flat" is Bb, on either note.
  skills: [interval]
  witnesses:
    - skill: interval
      prompt: What is the interval between C and F sharp?
      expect: {notes: [C, F], name: P4}
    - skill: interval
      prompt: What is the interval from C to E flat?
      expect: {notes: [C, E], name: M3}
    - skill: interval
      prompt: What is the interval from B flat to D?
      expect: {outcome: declined}
  controls:
    - skill: interval
      prompt: What is the interval from C to F?
      expect: {notes: [C, F], name: P4}
    - skill: interval
      prompt: What is the interval from Bb to D?
      expect: {notes: [Bb, D], name: M3}
