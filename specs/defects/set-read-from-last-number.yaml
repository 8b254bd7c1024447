# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: set-read-from-last-number
  title: 0-1-4 is read as {4}, and the Forte name 3-3 as {3}
  description: >-
    The first set starts after its last dash, and what is left is compared as if it had been
    asked.
  where: >-
    EquivalencePattern, in Common/GA.Business.ML/Agents/Skills/SetTheoryEquivalenceSkill.cs
  fix: >-
    The whole set. A Forte name stands for its prime form.
  skills: [set-relation]
  tickets:
    806: [set-relation]
  witnesses:
    - skill: set-relation
      prompt: are pitch classes 0-1-4 and 0,1,6 equivalent
      expect: {sets: [[4], [0, 1, 6]], prime_forms: [[0], [0, 1, 6]]}
    - skill: set-relation
      prompt: are pitch classes 3-3 and 0,1,6 equivalent
      expect: {sets: [[3], [0, 1, 6]], prime_forms: [[0], [0, 1, 6]]}
    - skill: set-relation
      prompt: are 0-4-7 and 0,3,7 the same set class
      expect: {sets: [[7], [0, 3, 7]], equivalent: false, prime_forms: [[0], [0, 3, 7]]}
  controls:
    - skill: set-relation
      prompt: are pitch classes 0,1,4 and 0,1,6 equivalent
      expect: {sets: [[0, 1, 4], [0, 1, 6]], relation: TI, equivalent: false}
    - skill: set-relation
      prompt: are pitch classes 014 and 0,1,6 equivalent
      expect: {sets: [[0, 1, 4], [0, 1, 6]], relation: TI, equivalent: false}
    - skill: set-relation
      prompt: are pitch classes 0 1 4 and 0,1,6 equivalent
      expect: {sets: [[0, 1, 4], [0, 1, 6]], relation: TI, equivalent: false}
