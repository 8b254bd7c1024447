# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: interval-signs-unread
  title: ♯ and ♭ are not read
  description: >-
    After the first note, either sign makes the skill decline. After the second it is left out, so
    C to F♯ is a perfect fourth.
  where: >-
    IntervalSkill.IntervalPattern, in Common/GA.Business.ML/Agents/Skills/IntervalSkill.cs
  fix: >-
    ♯ and ♭ mean what # and b do, on either note.
  skills: [interval]
  tickets:
    767: [interval]
  witnesses:
    - skill: interval
      prompt: What is the interval from C to F♯?
      expect: {notes: [C, F], name: P4}
    - skill: interval
      prompt: What is the interval from C to E♭?
      expect: {notes: [C, E], name: M3}
    - skill: interval
      prompt: What is the interval from B♭ to D?
      expect: {outcome: declined}
    - skill: interval
      prompt: What is the interval from F♯ to A?
      expect: {outcome: declined}
  controls:
    - skill: interval
      prompt: What is the interval from Bb to D?
      expect: {notes: [Bb, D], name: M3}
    - skill: interval
      prompt: What is the interval from C to F?
      expect: {notes: [C, F], name: P4}
