# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-capitals-unread
  title: Refuses "a D Minor chord"
  description: >-
    A quality in words, and the word "chord" or "triad" after it, are read in lower case only.
  where: >-
    ChordQuestionRegex, in Common/GA.Business.ML/Agents/Skills/ChordInfoSkill.cs
  fix: >-
    The same answer as in lower case.
  skills: [chord]
  witnesses:
    - skill: chord
      prompt: What notes are in the D Minor chord?
      expect: {outcome: declined}
    - skill: chord
      prompt: What Notes Are In The Eb Major Triad?
      expect: {outcome: declined}
    - skill: chord
      prompt: WHAT NOTES ARE IN THE G DOMINANT 7 CHORD?
      expect: {outcome: declined}
  controls:
    - skill: chord
      prompt: What notes are in the D minor chord?
      expect: {name: Dm, spelling: [D, F, A]}
    - skill: chord
      prompt: What notes are in DMin7?
      expect: {name: Dm7, spelling: [D, F, A, C]}
