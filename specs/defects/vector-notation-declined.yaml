# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: vector-notation-declined
  title: Declines 0 4 7, [047t] and 4-Z15
  description: >-
    A set is read only as numbers, with commas, in brackets.
  where: >-
    IntervalClassVectorSkill.PcSetPattern, in
    Common/GA.Business.ML/Agents/Skills/IntervalClassVectorSkill.cs
  fix: >-
    The notes and the vector of the set.
  skills: [vector]
  witnesses:
    - skill: vector
      prompt: ICV of 0,4,7,10
      expect: {outcome: declined}
    - skill: vector
      prompt: ICV of 0 1 4 6
      expect: {outcome: declined}
    - skill: vector
      prompt: ICV of [0 3 7]
      expect: {outcome: declined}
    - skill: vector
      prompt: ICV of {0,4,7,t}
      expect: {outcome: declined}
    - skill: vector
      prompt: ICV of [047t]
      expect: {outcome: declined}
    - skill: vector
      prompt: ICV of {C,E,G,Bb}
      expect: {outcome: declined}
    - skill: vector
      prompt: ICV of 4-Z15
      expect: {outcome: declined}
  controls:
    - skill: vector
      prompt: ICV of {0,4,7,10}
      expect: {notes: [0, 4, 7, 10], vector: [0, 1, 2, 1, 1, 1]}
    - skill: vector
      prompt: ICV of [0, 3, 7]
      expect: {notes: [0, 3, 7], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of (0,1,4,6)
      expect: {notes: [0, 1, 4, 6], vector: [1, 1, 1, 1, 1, 1]}
