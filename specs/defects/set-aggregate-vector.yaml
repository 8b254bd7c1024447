# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: set-aggregate-vector
  title: States a wrong vector for the 12-note set
  description: >-
    The overflow of aggregate-vector, as this skill prints it. Its verdict is right.
  where: >-
    IntervalClassVectorId, in Common/GA.Domain.Core/Theory/Atonal/IntervalClassVectorId.cs
  fix: >-
    The 12-note set has the vector <12 12 12 12 12 6>.
  skills: [set-relation]
  witnesses:
    - skill: set-relation
      prompt: are 0,1,2,3,4,5,6,7,8,9,10,11 and 0,4,7 the same set class
      expect: {misstatements: [a wrong vector for set A]}
    - skill: set-relation
      prompt: are 0,6 and 0,1,2,3,4,5,6,7,8,9,10,11 the same set class
      expect: {misstatements: [a wrong vector for set B]}
  controls:
    - skill: set-relation
      prompt: are 0,1,2,3,4,5,6,7,8,9,10 and 0,4,7 the same set class
      expect: {equivalent: false, misstatements: []}
