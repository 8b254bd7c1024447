# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: vector-spaces-unread
  title: Declines a scale with two blanks in its name
  description: >-
    The name is found, and then looked up with its blanks as they were typed.
  where: >-
    IntervalClassVectorSkill.ExecuteAsync, in
    Common/GA.Business.ML/Agents/Skills/IntervalClassVectorSkill.cs
  fix: >-
    Blanks make no difference.
  skills: [vector]
  witnesses:
    - skill: vector
      prompt: ICV of the harmonic  minor
      expect: {outcome: declined}
    - skill: vector
      prompt: ICV of the major  scale
      expect: {outcome: declined}
    - skill: vector
      prompt: ICV of the whole  tone scale
      expect: {outcome: declined}
  controls:
    - skill: vector
      prompt: ICV of the harmonic minor
      expect: {notes: [0, 2, 3, 5, 7, 8, 11], vector: [3, 3, 5, 4, 4, 2]}
    - skill: vector
      prompt: ICV of the major scale
      expect: {notes: [0, 2, 4, 5, 7, 9, 11], vector: [2, 5, 4, 3, 6, 1]}
