# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: vector-aggregate
  title: The chromatic scale has the vector <1 1 1 1 0 6>
  description: >-
    The overflow of aggregate-vector, as this skill prints it.
  where: >-
    IntervalClassVectorId, in Common/GA.Domain.Core/Theory/Atonal/IntervalClassVectorId.cs
  fix: >-
    The 12-note set has the vector <12 12 12 12 12 6>.
  skills: [vector]
  witnesses:
    - skill: vector
      prompt: ICV of the chromatic scale
      expect: {notes: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11], vector: [1, 1, 1, 1, 0, 6]}
    - skill: vector
      prompt: ICV of {0,1,2,3,4,5,6,7,8,9,10,11}
      expect: {notes: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11], vector: [1, 1, 1, 1, 0, 6]}
  controls:
    - skill: vector
      prompt: ICV of {0,1,2,3,4,5,6,7,8,9,10}
      expect: {notes: [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10], vector: [10, 10, 10, 10, 10, 5]}
    - skill: vector
      prompt: ICV of the whole tone scale
      expect: {notes: [0, 2, 4, 6, 8, 10], vector: [0, 6, 0, 6, 0, 3]}
