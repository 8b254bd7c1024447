# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: substitution-article-as-chord
  title: '"A substitute for G7?" compares A with G7'
  description: >-
    An article with a capital is read as the chord A major.
  where: >-
    ChordSubstitutionSkill.ExtendedChordSymbol, in
    Common/GA.Business.ML/Agents/Skills/ChordSubstitutionSkill.cs
  fix: >-
    The article is no chord, and A major still is one.
  skills: [substitution]
  tickets:
    777: [substitution]
  witnesses:
    - skill: substitution
      prompt: A substitute for G7?
      expect: {chords: [A, G7]}
    - skill: substitution
      prompt: A good replacement for Dm7
      expect: {chords: [A, Dm7]}
  controls:
    - skill: substitution
      prompt: Substitute for A
      expect: {chords: [A]}
    - skill: substitution
      prompt: How are A and G7 related?
      expect: {chords: [A, G7]}
