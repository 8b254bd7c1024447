# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: outside-note-case-declined
  title: 'Declines a note in lower case'
  description: >-
    "f" and "bb" are not notes, and nor is "BB" in a sentence of capitals.
  where: >-
    NoteTokenRegex, in Common/GA.Business.ML/Agents/Skills/OutsideNotesSkill.cs
  fix: >-
    A note is read in any case, but not the article "a".
  skills: [outside-note]
  tickets:
    814: [outside-note]
  witnesses:
    - skill: outside-note
      prompt: why does f sound outside over Cmaj7
      expect: {outcome: declined}
    - skill: outside-note
      prompt: why does b sound outside over G7
      expect: {outcome: declined}
    - skill: outside-note
      prompt: why does f# sound outside over Cmaj7
      expect: {outcome: declined}
    - skill: outside-note
      prompt: is eb a chord tone over Cm7
      expect: {outcome: declined}
  controls:
    - skill: outside-note
      prompt: is F a chord tone over G7
      expect: {note: F, symbol: G7, chord_tone: true, degree: b7}
    - skill: outside-note
      prompt: is F# an avoid note or a tension over Cmaj7
      expect: {note: F#, symbol: Cmaj7, chord_tone: false, degree: "#11"}
