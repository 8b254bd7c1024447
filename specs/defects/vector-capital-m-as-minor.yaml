# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: vector-capital-m-as-minor
  title: CM7 gets the vector of Cm7
  description: >-
    A capital M means major. The skill reads it as m.
  where: >-
    IntervalClassVectorSkill.QualityIntervals, in
    Common/GA.Business.ML/Agents/Skills/IntervalClassVectorSkill.cs
  fix: >-
    The notes of the major chord.
  skills: [vector]
  witnesses:
    - skill: vector
      prompt: ICV of CM7
      expect: {notes: [0, 3, 7, 10], vector: [0, 1, 2, 1, 2, 0]}
    - skill: vector
      prompt: ICV of EbM
      expect: {notes: [3, 6, 10], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of F#M6
      expect: {notes: [1, 3, 6, 9], vector: [0, 1, 2, 1, 1, 1]}
    - skill: vector
      prompt: ICV of DM9
      expect: {notes: [0, 2, 4, 5, 9], vector: [1, 2, 2, 2, 3, 0]}
  controls:
    - skill: vector
      prompt: ICV of Cm7
      expect: {notes: [0, 3, 7, 10], vector: [0, 1, 2, 1, 2, 0]}
    - skill: vector
      prompt: ICV of Ebm
      expect: {notes: [3, 6, 10], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of CMaj7
      expect: {notes: [0, 4, 7, 11], vector: [1, 0, 1, 2, 2, 0]}
    - skill: vector
      prompt: ICV of DMIN7
      expect: {notes: [0, 2, 5, 9], vector: [0, 1, 2, 1, 2, 0]}
