# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: tuning-notes-declined
  title: Declines the notes CGCFAD, and EB AB DB GB BB EB
  description: >-
    Six notes are read only if they stand apart, and a flat only in lower case.
  where: >-
    AlternateTuningsSkill.TryParseSixNoteTuning, in
    Common/GA.Business.ML/Agents/Skills/AlternateTuningsSkill.cs
  fix: >-
    The same answer as for C G C F A D, or Eb Ab Db Gb Bb Eb.
  skills: [tuning]
  witnesses:
    - skill: tuning
      prompt: what tuning is CGCFAD
      expect: {outcome: declined}
    - skill: tuning
      prompt: what tuning is DADF#AD
      expect: {outcome: declined}
    - skill: tuning
      prompt: what is eadgbe tuning
      expect: {outcome: declined}
    - skill: tuning
      prompt: what tuning is EB AB DB GB BB EB
      expect: {outcome: declined}
  controls:
    - skill: tuning
      prompt: what is DADGAD tuning
      expect: {name: DADGAD, strings: [D, A, D, G, A, D]}
    - skill: tuning
      prompt: which strings last longest
      expect: {outcome: declined}
