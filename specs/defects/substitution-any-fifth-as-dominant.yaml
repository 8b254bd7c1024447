# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: substitution-any-fifth-as-dominant
  title: Gm is called the dominant of Cm
  description: >-
    Any chord whose root is a fifth above the other's is called its secondary dominant, even with
    a minor third or a major seventh.
  where: >-
    ChordSubstitutionSkill.ClassifySubstitution, in
    Common/GA.Business.ML/Agents/Skills/ChordSubstitutionSkill.cs
  fix: >-
    Only a chord that can act as a dominant is called one.
  skills: [substitution]
  tickets:
    777: [substitution]
  witnesses:
    - skill: substitution
      prompt: How are Gm and Cm related?
      expect: {relations: [secondary-dominant, set-class]}
    - skill: substitution
      prompt: How are Am7 and D7 related?
      expect: {relations: [secondary-dominant]}
    - skill: substitution
      prompt: How are Gmaj7 and C related?
      expect: {relations: [secondary-dominant]}
    - skill: substitution
      prompt: How are Bdim and Em related?
      expect: {relations: [secondary-dominant]}
  controls:
    - skill: substitution
      prompt: How are G7 and C related?
      expect: {relations: [secondary-dominant]}
    - skill: substitution
      prompt: How are G and C related?
      expect: {relations: [secondary-dominant, set-class]}
    - skill: substitution
      prompt: How are E7 and Am related?
      expect: {relations: [secondary-dominant]}
