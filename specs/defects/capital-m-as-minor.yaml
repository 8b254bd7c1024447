# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: capital-m-as-minor
  title: CM7 is built as Cm7; CM, CM6 and CM9 likewise
  description: >-
    The quality is lower-cased before it is looked up, so a capital M, which means major, becomes
    minor.
  where: >-
    QualityIntervals, of which each of the three skills in Common/GA.Business.ML/Agents/Skills/
    has a copy
  fix: >-
    CM, CM6, CM7 and CM9 are built with a major third, and CM7 and CM9 with a major seventh.
  skills: [delta, path, neighbors]
  tickets:
    798: [neighbors]
  witnesses:
    - skill: delta
      prompt: harmonic distance from CM7 to G7
      expect:
        notes: [[0, 3, 7, 10], [2, 5, 7, 11]]
        vectors: [[0, 1, 2, 1, 2, 0], [0, 1, 2, 1, 1, 1]]
    - skill: delta
      prompt: harmonic distance from CM to G7
      expect: {notes: [[0, 3, 7], [2, 5, 7, 11]], vectors: [[0, 0, 1, 1, 1, 0], [0, 1, 2, 1, 1, 1]]}
    - skill: delta
      prompt: harmonic distance from CM6 to G7
      expect:
        notes: [[0, 3, 7, 9], [2, 5, 7, 11]]
        vectors: [[0, 1, 2, 1, 1, 1], [0, 1, 2, 1, 1, 1]]
    - skill: delta
      prompt: harmonic distance from CM9 to G7
      expect:
        notes: [[0, 2, 3, 7, 10], [2, 5, 7, 11]]
        vectors: [[1, 2, 2, 2, 3, 0], [0, 1, 2, 1, 1, 1]]
    - skill: path
      prompt: shortest path from CM7 to CM7
      expect: {notes: [[0, 3, 7, 10], [0, 3, 7, 10]], path: [[0, 3, 7, 10]]}
    - skill: path
      prompt: shortest path from CM to CM
      expect: {notes: [[0, 3, 7], [0, 3, 7]], path: [[0, 3, 7]]}
    - skill: path
      prompt: shortest path from CM6 to CM6
      expect: {notes: [[0, 3, 7, 9], [0, 3, 7, 9]], path: [[0, 3, 7, 9]]}
    - skill: path
      prompt: shortest path from CM9 to CM9
      expect: {notes: [[0, 2, 3, 7, 10], [0, 2, 3, 7, 10]], path: [[0, 2, 3, 7, 10]]}
    - skill: neighbors
      prompt: ICV neighbors of CM7
      expect: {notes: [[0, 3, 7, 10]], vectors: [[0, 1, 2, 1, 2, 0]]}
    - skill: neighbors
      prompt: ICV neighbors of CM
      expect: {notes: [[0, 3, 7]], vectors: [[0, 0, 1, 1, 1, 0]]}
    - skill: neighbors
      prompt: ICV neighbors of CM6
      expect: {notes: [[0, 3, 7, 9]], vectors: [[0, 1, 2, 1, 1, 1]]}
    - skill: neighbors
      prompt: ICV neighbors of CM9
      expect: {notes: [[0, 2, 3, 7, 10]], vectors: [[1, 2, 2, 2, 3, 0]]}
  controls:
    - skill: delta
      prompt: harmonic distance from Cm7 to G7
      expect: {notes: [[0, 3, 7, 10], [2, 5, 7, 11]]}
    - skill: path
      prompt: shortest path from Cm7 to Cm7
      expect: {notes: [[0, 3, 7, 10], [0, 3, 7, 10]]}
    - skill: neighbors
      prompt: ICV neighbors of Cm7
      expect: {notes: [[0, 3, 7, 10]]}
    - skill: delta
      prompt: harmonic distance from Cm7 to Cm9
      expect: {vectors: [[0, 1, 2, 1, 2, 0], [1, 2, 2, 2, 3, 0]]}
    - skill: delta
      prompt: harmonic distance from CMin7 to CMAJ7
      expect: {vectors: [[0, 1, 2, 1, 2, 0], [1, 0, 1, 2, 2, 0]]}
    - skill: path
      prompt: shortest path from Cm to CMIN
      expect: {path: [[0, 3, 7]]}
    - skill: path
      prompt: shortest path from Cm6 to Cm6
      expect: {path: [[0, 3, 7, 9]]}
    - skill: neighbors
      prompt: ICV neighbors of CMin7
      expect: {vectors: [[0, 1, 2, 1, 2, 0]]}
    - skill: neighbors
      prompt: ICV neighbors of Cm9
      expect: {vectors: [[1, 2, 2, 2, 3, 0]]}
