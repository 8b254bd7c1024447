# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: vector-root-declined
  title: Declines chords on Cb, Fb, E# and B#
  description: >-
    The skill knows 17 of the 21 roots.
  where: >-
    IntervalClassVectorSkill.RootPc, in
    Common/GA.Business.ML/Agents/Skills/IntervalClassVectorSkill.cs
  fix: >-
    The notes and the vector of the chord.
  skills: [vector]
  witnesses:
    - skill: vector
      prompt: ICV of Cb
      expect: {outcome: declined}
    - skill: vector
      prompt: ICV of Fbmaj7
      expect: {outcome: declined}
    - skill: vector
      prompt: ICV of E#m7
      expect: {outcome: declined}
    - skill: vector
      prompt: ICV of B#dim
      expect: {outcome: declined}
  controls:
    - skill: vector
      prompt: ICV of Bm7
      expect: {notes: [2, 6, 9, 11], vector: [0, 1, 2, 1, 2, 0]}
    - skill: vector
      prompt: ICV of Gb7
      expect: {notes: [1, 4, 6, 10], vector: [0, 1, 2, 1, 1, 1]}
