# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: vector-number-dropped
  title: '{0,4,7,14} is answered as {0,4,7}'
  description: >-
    A number above 11 is left out, and the answer does not say so.
  where: >-
    IntervalClassVectorSkill.ExecuteAsync, in
    Common/GA.Business.ML/Agents/Skills/IntervalClassVectorSkill.cs
  fix: >-
    The number is taken modulo 12, or the set is declined.
  skills: [vector]
  witnesses:
    - skill: vector
      prompt: ICV of {0,4,7,14}
      expect: {notes: [0, 4, 7], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of [4,7,12]
      expect: {notes: [4, 7], vector: [0, 0, 1, 0, 0, 0]}
    - skill: vector
      prompt: ICV of {1,3,22}
      expect: {notes: [1, 3], vector: [0, 1, 0, 0, 0, 0]}
    - skill: vector
      prompt: ICV of {0,4,7,26}
      expect: {notes: [0, 4, 7], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of {0,7,60,64}
      expect: {notes: [0, 7], vector: [0, 0, 0, 0, 1, 0]}
  controls:
    - skill: vector
      prompt: ICV of {0,4,7,11}
      expect: {notes: [0, 4, 7, 11], vector: [1, 0, 1, 2, 2, 0]}
    - skill: vector
      prompt: ICV of {7,4,0}
      expect: {notes: [0, 4, 7], vector: [0, 0, 1, 1, 1, 0]}
