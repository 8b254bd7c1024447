# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: key-c-flat-declined
  title: Cb major's signature is declined
  description: >-
    Cb major has seven flats, but the skill does not take Cb for a key when asked for its
    signature or its parallel minor.
  where: >-
    RelativeKeySkill.RootPc, in Common/GA.Business.ML/Agents/Skills/RelativeKeySkill.cs
  fix: >-
    Cb major has 7 flats. Cb minor, with 10, must not come to have none.
  skills: [key]
  tickets:
    769: [key]
  witnesses:
    - skill: key
      prompt: How many flats in Cb major?
      expect: {outcome: declined}
    - skill: key
      prompt: How many sharps in Cb major?
      expect: {outcome: declined}
  controls:
    - skill: key
      prompt: What is the relative minor of Cb major?
      expect: {key: Cb major, signature: -7, relative: Ab minor}
    - skill: key
      prompt: How many sharps in B major?
      expect: {key: B major, signature: 5}
    - skill: key
      prompt: which strings last longest
      expect: {outcome: declined}
