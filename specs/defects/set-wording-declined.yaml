# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: set-wording-declined
  title: Declines "transpositionally equivalent" and "a transposition of"
  description: >-
    The first is the wording of one of the skill's own examples. The like wordings for inversion are
    declined too.
  where: >-
    EquivalencePattern, in Common/GA.Business.ML/Agents/Skills/SetTheoryEquivalenceSkill.cs
  fix: >-
    A verdict on that relation.
  skills: [set-relation]
  witnesses:
    - skill: set-relation
      prompt: Are pitch classes 0,2,4 and 1,3,5 transpositionally equivalent
      expect: {outcome: declined}
    - skill: set-relation
      prompt: are 0,1,3 and 0,2,3 transpositionally equivalent
      expect: {outcome: declined}
    - skill: set-relation
      prompt: is 0,1,4 a transposition of 1,2,5
      expect: {outcome: declined}
    - skill: set-relation
      prompt: are 0,1,4 and 0,3,4 inversionally equivalent
      expect: {outcome: declined}
    - skill: set-relation
      prompt: is 0,1,4 an inversion of 0,3,4
      expect: {outcome: declined}
  controls:
    - skill: set-relation
      prompt: are 0,1,3 and 0,2,3 the same set class
      expect: {sets: [[0, 1, 3], [0, 2, 3]], relation: TI, equivalent: true}
    - skill: set-relation
      prompt: are 0,1,4 and 1,2,5 the same set class under transposition
      expect: {sets: [[0, 1, 4], [1, 2, 5]], relation: T, equivalent: true}
