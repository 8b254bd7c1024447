# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: key-has-declined
  title: Declines "How many sharps does E major have?"
  description: >-
    The key must follow "in", "of" or "for", though the skill's own answers say what a key has.
    After two blanks, "does" is taken for the key of D.
  where: >-
    RelativeKeySkill.KeySignaturePattern, in Common/GA.Business.ML/Agents/Skills/RelativeKeySkill.cs
  fix: >-
    The same answer as for "How many sharps in E major?".
  skills: [key]
  witnesses:
    - skill: key
      prompt: How many sharps does E major have?
      expect: {outcome: declined}
    - skill: key
      prompt: Bb major has how many flats?
      expect: {outcome: declined}
  controls:
    - skill: key
      prompt: How many sharps in E major?
      expect: {key: E major, signature: 4}
    - skill: key
      prompt: which strings last longest
      expect: {outcome: declined}
