# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: neighbors-by-bitmask
  title: The "top 8 by cost" are the first eight by bitmask
  description: >-
    Every set in reach of a chord is at L1 2, so sorting by cost changes nothing. The rows are the
    eight sets with the lowest ids, and all twelve roots of a quality get the same ones.
  where: >-
    AnswerNeighbors, in Common/GA.Business.ML/Agents/Skills/IcvNeighborsSkill.cs
  fix: >-
    The rows are sets in reach that keep the most notes of the chord, or that show each set class
    once.
  skills: [neighbors]
  tickets:
    798: [neighbors]
  witnesses:
    - skill: neighbors
      prompt: ICV neighbors of C
      expect: {neighbors: [[0, 3], [0, 4], [1, 4], [0, 1, 4], [0, 3, 4], [0, 5], [1, 5], [0, 1, 5]]}
    - skill: neighbors
      prompt: ICV neighbors of F
      expect: {neighbors: [[0, 3], [0, 4], [1, 4], [0, 1, 4], [0, 3, 4], [0, 5], [1, 5], [0, 1, 5]]}
    - skill: neighbors
      prompt: ICV neighbors of G7
      expect:
        neighbors:
          [[0, 1, 3, 6], [0, 2, 3, 6], [0, 1, 4, 6], [0, 3, 4, 6], [0, 2, 5, 6], [0, 3, 5, 6],
           [0, 1, 3, 7], [0, 1, 4, 7]]
  controls:
    - skill: neighbors
      prompt: ICV neighbors of Cdim7
      expect: {neighbors: []}
    - skill: neighbors
      prompt: ICV neighbors of C
      expect: {max_distance: 2}
    - skill: neighbors
      prompt: ICV neighbors of Caug
      expect: {vectors: [[0, 0, 0, 3, 0, 0]], max_distance: 2}
