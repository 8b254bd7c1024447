# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: vector-scale-declined
  title: Declines the diminished, altered and whole-tone scales
  description: >-
    It lacks the octatonic, altered and bebop dominant scales. It reads "whole tone" only without
    its hyphen, and "minor" only in full.
  where: >-
    IntervalClassVectorSkill.ScalePcs, in
    Common/GA.Business.ML/Agents/Skills/IntervalClassVectorSkill.cs
  fix: >-
    The notes and the vector of the scale.
  skills: [vector]
  witnesses:
    - skill: vector
      prompt: ICV of the diminished scale
      expect: {outcome: declined}
    - skill: vector
      prompt: ICV of the octatonic scale
      expect: {outcome: declined}
    - skill: vector
      prompt: ICV of the altered scale
      expect: {outcome: declined}
    - skill: vector
      prompt: ICV of the whole-tone scale
      expect: {outcome: declined}
  controls:
    - skill: vector
      prompt: ICV of the whole tone scale
      expect: {notes: [0, 2, 4, 6, 8, 10], vector: [0, 6, 0, 6, 0, 3]}
    - skill: vector
      prompt: ICV of the blues scale
      expect: {notes: [0, 3, 5, 6, 7, 10], vector: [2, 3, 3, 2, 4, 1]}
    - skill: vector
      prompt: which strings last longest
      expect: {outcome: declined}
