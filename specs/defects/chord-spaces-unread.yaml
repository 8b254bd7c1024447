# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-spaces-unread
  title: Refuses "D min7"
  description: >-
    A symbol with a space after its root is not read, nor a quality with two between its words.
  where: >-
    CompactChordRegex, in Common/GA.Business.ML/Agents/Skills/ChordInfoSkill.cs
  fix: >-
    The same answer as without the extra space.
  skills: [chord]
  witnesses:
    - skill: chord
      prompt: What notes are in D min7?
      expect: {outcome: declined}
    - skill: chord
      prompt: What notes are in Eb maj9?
      expect: {outcome: declined}
    - skill: chord
      prompt: What notes are in the D minor  7 chord?
      expect: {outcome: declined}
  controls:
    - skill: chord
      prompt: What notes are in Dmin7?
      expect: {name: Dm7, spelling: [D, F, A, C]}
    - skill: chord
      prompt: What notes are in Ebmaj9?
      expect: {name: Ebmaj9, spelling: [Eb, G, Bb, D, F]}
