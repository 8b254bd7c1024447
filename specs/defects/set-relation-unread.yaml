# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: set-relation-unread
  title: '"Equivalent under transposition" is answered for the set class'
  description: >-
    After "equivalent", the relation is never read. Sets that only an inversion relates are then
    called equivalent under transposition: 2,016 of the 48,400 ordered pairs of 3-note sets.
  where: >-
    EquivalencePattern, in Common/GA.Business.ML/Agents/Skills/SetTheoryEquivalenceSkill.cs
  fix: >-
    A verdict on the relation that the question names. "Under transposition or inversion" still
    asks for the set class.
  skills: [set-relation]
  tickets:
    806: [set-relation]
  witnesses:
    - skill: set-relation
      prompt: Are pitch class sets 0,1,3 and 0,2,3 equivalent under transposition
      expect: {relation: TI, equivalent: true}
    - skill: set-relation
      prompt: are pitch classes 0,4,7 and 0,3,7 equivalent under transposition
      expect: {relation: TI, equivalent: true}
    - skill: set-relation
      prompt: are pitch classes 0,2,5,8 and 0,3,6,8 equivalent under transposition
      expect: {relation: TI, equivalent: true}
    - skill: set-relation
      prompt: are pitch classes 0,1,4 and 0,1,6 equivalent under inversion
      expect: {relation: TI}
  controls:
    - skill: set-relation
      prompt: are 0,1,3 and 0,2,3 equivalent under transposition or inversion
      expect: {sets: [[0, 1, 3], [0, 2, 3]], relation: TI, equivalent: true}
    - skill: set-relation
      prompt: are pitch classes 0,1,3 and 0,2,3 equivalent
      expect: {sets: [[0, 1, 3], [0, 2, 3]], relation: TI, equivalent: true}
    - skill: set-relation
      prompt: are 0,1,3 and 0,2,3 the same set class under transposition
      expect: {sets: [[0, 1, 3], [0, 2, 3]], relation: T, equivalent: false}
    - skill: set-relation
      prompt: are 0,1,4 and 1,2,5 the same set class under transposition
      expect: {sets: [[0, 1, 4], [1, 2, 5]], relation: T, equivalent: true}
