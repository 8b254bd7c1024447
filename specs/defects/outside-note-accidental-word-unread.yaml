# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: outside-note-accidental-word-unread
  title: '"F sharp" is read as F'
  description: >-
    "Sharp" and "flat" are passed over after a note, and end the name of a chord.
  where: >-
    NoteTokenRegex and ChordAfterPrepRegex, in
    Common/GA.Business.ML/Agents/Skills/OutsideNotesSkill.cs
  fix: >-
    The same answer as with # and b.
  skills: [outside-note]
  witnesses:
    - skill: outside-note
      prompt: why does F sharp sound outside over Cmaj7
      expect: {note: F, degree: "11"}
    - skill: outside-note
      prompt: why does B flat sound outside over Cmaj7
      expect: {note: B, chord_tone: true, degree: "7"}
    - skill: outside-note
      prompt: why does E-flat sound outside over G7
      expect: {note: E, degree: "13"}
    - skill: outside-note
      prompt: is D a chord tone over B flat
      expect: {symbol: B, chord_tone: false, degree: "#9", spelling: [B, D#, F#]}
    - skill: outside-note
      prompt: is G# a chord tone over C sharp
      expect: {symbol: C, chord_tone: false, degree: b13}
  controls:
    - skill: outside-note
      prompt: why does F sound outside over Cmaj7
      expect: {note: F, symbol: Cmaj7, chord_tone: false, degree: "11"}
    - skill: outside-note
      prompt: is Ab a chord tone over Bb7
      expect: {note: Ab, symbol: Bb7, chord_tone: true, degree: b7}
