# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: interval-sharp-dropped
  title: 'The second note loses its sharp: E to G# is a minor third'
  description: >-
    A sharp on the second note is left out, and the answer is for the natural note. This is so for
    147 of the 441 pairs of note names.
  where: >-
    IntervalSkill.IntervalPattern, in Common/GA.Business.ML/Agents/Skills/IntervalSkill.cs
  fix: >-
    The second note keeps its sharp before punctuation, before a space and at the end of the
    prompt.
  skills: [interval]
  tickets:
    767: [interval]
  witnesses:
    - skill: interval
      prompt: What is the interval between E and G#?
      expect: {notes: [E, G], name: m3, semitones: 3}
    - skill: interval
      prompt: What is the interval from C to F#?
      expect: {notes: [C, F], name: P4, semitones: 5}
    - skill: interval
      prompt: What is the interval from F# to A#?
      expect: {notes: [F#, A], name: m3, semitones: 3}
    - skill: interval
      prompt: interval from D to F#
      expect: {notes: [D, F], name: m3, semitones: 3}
    - skill: interval
      prompt: interval from A to C# please
      expect: {notes: [A, C], name: m3, semitones: 3}
  controls:
    - skill: interval
      prompt: What is the interval from E to G?
      expect: {notes: [E, G], name: m3, semitones: 3}
    - skill: interval
      prompt: What is the interval from C to Bb?
      expect: {notes: [C, Bb], name: m7, semitones: 10}
    - skill: interval
      prompt: Distance from F# to D
      expect: {notes: [F#, D], name: m6, semitones: 8}
    - skill: interval
      prompt: which strings last longest
      expect: {outcome: declined}
