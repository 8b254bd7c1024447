# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: set-relation-needs-under
  title: '"Related by inversion" is answered for the set class'
  description: >-
    A relation is read only after "under". Sets that only an inversion relates are then said to
    be related by transposition.
  where: >-
    EquivalencePattern, in Common/GA.Business.ML/Agents/Skills/SetTheoryEquivalenceSkill.cs
  fix: >-
    A verdict on the relation that the question names.
  skills: [set-relation]
  witnesses:
    - skill: set-relation
      prompt: are 0,1,3 and 0,2,3 related by inversion
      expect: {relation: TI}
    - skill: set-relation
      prompt: are 0,1,3 and 0,2,3 related by transposition
      expect: {relation: TI, equivalent: true}
  controls:
    - skill: set-relation
      prompt: are pitch classes 0,1,3 and 0,2,3 equivalent
      expect: {sets: [[0, 1, 3], [0, 2, 3]], relation: TI, equivalent: true}
    - skill: set-relation
      prompt: are 0,1,3 and 0,2,3 the same set class under transposition
      expect: {sets: [[0, 1, 3], [0, 2, 3]], relation: T, equivalent: false}
