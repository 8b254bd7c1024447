# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: set-either-operation
  title: Says that an inversion relates sets that only a transposition does
  description: >-
    Asked about inversion, GA says of any set and its transposition that either operation
    relates them. That holds only for a symmetric set.
  where: >-
    The inversion branch of Answer, in
    Common/GA.Business.ML/Agents/Skills/SetTheoryEquivalenceSkill.cs
  fix: >-
    No such claim for a set that is not its own inversion.
  skills: [set-relation]
  tickets:
    806: [set-relation]
  witnesses:
    - skill: set-relation
      prompt: are 0,1,4 and 1,2,5 the same set class under inversion
      expect: {misstatements: [a transposition and an inversion each map one set onto the other]}
    - skill: set-relation
      prompt: are 0,4,7 and 2,6,9 the same set class under inversion
      expect: {misstatements: [a transposition and an inversion each map one set onto the other]}
    - skill: set-relation
      prompt: are 0,1,4,6 and 1,2,5,7 the same set class under inversion
      expect: {misstatements: [a transposition and an inversion each map one set onto the other]}
  controls:
    - skill: set-relation
      prompt: are 0,2,4 and 1,3,5 the same set class under inversion
      expect: {sets: [[0, 2, 4], [1, 3, 5]], relation: I, equivalent: true}
    - skill: set-relation
      prompt: are 0,1,3 and 0,2,3 the same set class under inversion
      expect: {sets: [[0, 1, 3], [0, 2, 3]], relation: I, equivalent: true}
    - skill: set-relation
      prompt: are 0,1,4 and 0,1,6 the same set class under inversion
      expect: {sets: [[0, 1, 4], [0, 1, 6]], relation: I, equivalent: false}
