# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: aggregate-vector
  title: The 12-note set's vector overflows
  description: >-
    A vector is stored as six base-12 digits, and the 12-note set has counts of 12. They carry,
    giving <1 1 1 1 0 6> for <12 12 12 12 12 6>.
  where: >-
    IntervalClassVectorId, in Common/GA.Domain.Core/Theory/Atonal/IntervalClassVectorId.cs
  fix: >-
    The 12-note set has the vector <12 12 12 12 12 6>, and deltas are taken from it.
  skills: [set-vector, set-delta]
  witnesses:
    - skill: set-vector
      sets: [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]]
      expect: {vectors: [[1, 1, 1, 1, 0, 6]]}
    - skill: set-delta
      sets: [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10], [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11]]
      expect: {l1: 47}
  controls:
    - skill: set-vector
      sets: [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]]
      expect: {vectors: [[10, 10, 10, 10, 10, 5]]}
    - skill: set-delta
      sets: [[0, 1, 2, 3, 4, 5, 6, 7, 8, 9], [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10]]
      expect: {l1: 10}
