# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-double-accidental
  title: In a list of notes, C## is read as C# and Bbb is dropped
  description: >-
    GA cannot name back its own spellings: C Eb Gb Bbb is called a diminished triad, and D# F##
    A# is called D# minor. Other such lists are refused.
  where: >-
    NoteTokenRegex and TryIdentifyNoteSet, in
    Common/GA.Business.ML/Agents/Skills/ChordInfoSkill.cs; ChordVocabulary.PitchClasses
  fix: >-
    A name for the notes as they are written, with any number of sharps or flats.
  skills: [chord]
  tickets:
    782: [chord]
  witnesses:
    - skill: chord
      prompt: What chord is C Eb Gb Bbb
      expect: {name: Cdim, spelling: [C, Eb, Gb]}
    - skill: chord
      prompt: What chord is F# A# C##
      expect: {name: F#, spelling: [F#, A#, C#]}
    - skill: chord
      prompt: What chord is D# F## A#
      expect: {name: D#m, spelling: [D#, F#, A#]}
    - skill: chord
      prompt: What chord is B# D## F###
      expect: {name: B#dim, spelling: [B#, D#, F#]}
    - skill: chord
      prompt: What chord is Gb Bbb Db
      expect: {outcome: declined}
  controls:
    - skill: chord
      prompt: What chord is C Eb Gb
      expect: {name: Cdim, spelling: [C, Eb, Gb]}
    - skill: chord
      prompt: What chord is F# A# C#
      expect: {name: F#, spelling: [F#, A#, C#]}
    - skill: chord
      prompt: What chord is Bb D F
      expect: {name: Bb, spelling: [Bb, D, F]}
