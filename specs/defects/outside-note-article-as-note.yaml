# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: outside-note-article-as-note
  title: '"Is F A Tension" asks about A'
  description: >-
    Where every word has a capital, the article is taken for the note.
  where: >-
    ParseNoteOverChord, in Common/GA.Business.ML/Agents/Skills/OutsideNotesSkill.cs
  fix: >-
    The note is the one that is asked about.
  skills: [outside-note]
  witnesses:
    - skill: outside-note
      prompt: Is F A Chord Tone Over G7
      expect: {note: A, chord_tone: false, degree: "9"}
    - skill: outside-note
      prompt: IS D A TENSION OVER CMAJ7
      expect: {note: A, degree: "13"}
  controls:
    - skill: outside-note
      prompt: is A a chord tone or a tension over Cmaj7
      expect: {note: A, symbol: Cmaj7, chord_tone: false, degree: "13"}
    - skill: outside-note
      prompt: why does A sound outside over G7
      expect: {note: A, symbol: G7, chord_tone: false, degree: "9"}
