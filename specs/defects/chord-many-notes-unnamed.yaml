# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-many-notes-unnamed
  title: Names no list of six or seven notes
  description: >-
    GA spells 11th and 13th chords, but will not name them from their notes. The limit is
    deliberate, since such notes have several names.
  where: >-
    TryIdentifyNoteSet, in Common/GA.Business.ML/Agents/Skills/ChordInfoSkill.cs
  fix: >-
    Any name that has just those notes.
  skills: [chord]
  witnesses:
    - skill: chord
      prompt: What chord is C E G Bb D F
      expect: {outcome: declined}
    - skill: chord
      prompt: What chord is C Eb G Bb D F
      expect: {outcome: declined}
    - skill: chord
      prompt: What chord is C E G B D F A
      expect: {outcome: declined}
  controls:
    - skill: chord
      prompt: What chord is C E G Bb D
      expect: {name: C9, spelling: [C, E, G, Bb, D]}
    - skill: chord
      prompt: What chord is C Eb G Bb D
      expect: {name: Cm9, spelling: [C, Eb, G, Bb, D]}
