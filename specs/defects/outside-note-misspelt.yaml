# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: outside-note-misspelt
  title: 'C7 is spelt C E G A#'
  description: >-
    The chord's notes in the evidence are taken from twelve names, all sharps or all flats. F#
    major is Gb Bb Db.
  where: >-
    ChordToneNames, in Common/GA.Business.ML/Agents/Skills/OutsideNotesSkill.cs
  fix: >-
    Each note is on its degree's letter.
  skills: [outside-note]
  tickets:
    814: [outside-note]
  witnesses:
    - skill: outside-note
      prompt: why does F sound outside over C7
      expect: {spelling: [C, E, G, A#]}
    - skill: outside-note
      prompt: why does F sound outside over F#
      expect: {spelling: [Gb, Bb, Db]}
    - skill: outside-note
      prompt: why does F sound outside over Dbm
      expect: {spelling: [Db, E, Ab]}
    - skill: outside-note
      prompt: why does F sound outside over Cdim7
      expect: {spelling: [C, Eb, Gb, A]}
    - skill: outside-note
      prompt: why does F sound outside over Eaug
      expect: {spelling: [E, G#, C]}
    - skill: outside-note
      prompt: why does F sound outside over C#m7
      expect: {spelling: [Db, E, Ab, B]}
  controls:
    - skill: outside-note
      prompt: why does F sound outside over D7
      expect: {spelling: [D, F#, A, C]}
    - skill: outside-note
      prompt: why does F sound outside over Eb
      expect: {spelling: [Eb, G, Bb]}
    - skill: outside-note
      prompt: is Eb a chord tone over Cm7
      expect: {spelling: [C, Eb, G, Bb]}
