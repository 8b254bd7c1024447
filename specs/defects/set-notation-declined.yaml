# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: set-notation-declined
  title: Declines (0,1,4), <0,1,4>, 0,1,t and C,E,G
  description: >-
    A set is read only in digits, bare or in square or curly brackets.
  where: >-
    EquivalencePattern and TryParseSet, in
    Common/GA.Business.ML/Agents/Skills/SetTheoryEquivalenceSkill.cs
  fix: >-
    The whole set: t, T and A are 10, and e, E and B are 11. Dropping the letter is no fix.
  skills: [set-relation]
  witnesses:
    - skill: set-relation
      prompt: are pitch classes (0,1,4) and 0,1,6 equivalent
      expect: {outcome: declined}
    - skill: set-relation
      prompt: are pitch classes <0,1,4> and 0,1,6 equivalent
      expect: {outcome: declined}
    - skill: set-relation
      prompt: are pitch classes 0,1,t and 0,1,6 equivalent
      expect: {outcome: declined}
    - skill: set-relation
      prompt: are pitch classes 0,1,A and 0,1,6 equivalent
      expect: {outcome: declined}
    - skill: set-relation
      prompt: are pitch classes 0te and 0,1,6 equivalent
      expect: {outcome: declined}
    - skill: set-relation
      prompt: are pitch classes C,E,G and 0,1,6 equivalent
      expect: {outcome: declined}
  controls:
    - skill: set-relation
      prompt: are pitch classes [0,1,4] and 0,1,6 equivalent
      expect: {sets: [[0, 1, 4], [0, 1, 6]], relation: TI, equivalent: false}
    - skill: set-relation
      prompt: are pitch classes {0,1,4} and 0,1,6 equivalent
      expect: {sets: [[0, 1, 4], [0, 1, 6]], relation: TI, equivalent: false}
    - skill: set-relation
      prompt: are pitch classes 0,1,10 and 0,1,6 equivalent
      expect: {sets: [[0, 1, 10], [0, 1, 6]], relation: TI, equivalent: false}
