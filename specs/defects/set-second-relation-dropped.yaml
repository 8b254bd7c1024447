# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: set-second-relation-dropped
  title: '"The same set class under transposition or inversion" is answered for transposition'
  description: >-
    Of two relations only the first is read, so a set and its inversion are called not
    equivalent.
  where: >-
    EquivalencePattern, in Common/GA.Business.ML/Agents/Skills/SetTheoryEquivalenceSkill.cs
  fix: >-
    A verdict on the set class.
  skills: [set-relation]
  witnesses:
    - skill: set-relation
      prompt: are 0,1,3 and 0,2,3 the same set class under transposition or inversion
      expect: {relation: T, equivalent: false}
    - skill: set-relation
      prompt: are 0,1,3 and 0,2,3 the same set class under transposition and inversion
      expect: {relation: T, equivalent: false}
  controls:
    - skill: set-relation
      prompt: are 0,1,3 and 0,2,3 the same set class under transposition
      expect: {sets: [[0, 1, 3], [0, 2, 3]], relation: T, equivalent: false}
    - skill: set-relation
      prompt: are 0,1,3 and 0,2,3 equivalent under transposition or inversion
      expect: {sets: [[0, 1, 3], [0, 2, 3]], relation: TI, equivalent: true}
