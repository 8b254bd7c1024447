# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-formula-missing
  title: Cannot name 7b9, 7#9 or maj7#5 from their notes
  description: >-
    Lists of notes are matched against 19 qualities. GA spells C7b9, but refuses to name those
    five notes.
  where: >-
    CandidateFormulas, in Common/GA.Business.ML/Agents/Skills/ChordInfoSkill.cs
  fix: >-
    Any name that has just those notes.
  skills: [chord]
  tickets:
    782: [chord]
  witnesses:
    - skill: chord
      prompt: What chord is C E G Bb Db
      expect: {outcome: declined}
    - skill: chord
      prompt: What chord is C E G Bb D#
      expect: {outcome: declined}
    - skill: chord
      prompt: What chord is C E G# B
      expect: {outcome: declined}
  controls:
    - skill: chord
      prompt: What chord is C E G Bb D
      expect: {name: C9, spelling: [C, E, G, Bb, D]}
    - skill: chord
      prompt: What chord is C E G# Bb
      expect: {name: C7#5, spelling: [C, E, G#, Bb]}
    - skill: chord
      prompt: What chord is C E G B
      expect: {name: Cmaj7, spelling: [C, E, G, B]}
