# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: substitution-case-unread
  title: Refuses g7 and CMaj7
  description: >-
    A chord with a small root, or a capital in its quality, is passed over.
  where: >-
    ChordSubstitutionSkill.ExtendedChordSymbol, in
    Common/GA.Business.ML/Agents/Skills/ChordSubstitutionSkill.cs
  fix: >-
    Case matters only where it tells two chords apart.
  skills: [substitution]
  witnesses:
    - skill: substitution
      prompt: substitute for g7
      expect: {outcome: declined}
    - skill: substitution
      prompt: Substitute for CMaj7
      expect: {outcome: declined}
    - skill: substitution
      prompt: Substitute for BDIM
      expect: {outcome: declined}
    - skill: substitution
      prompt: How are dm and F related?
      expect: {chords: [F]}
  controls:
    - skill: substitution
      prompt: Suggest a substitute for G7
      expect: {chords: [G7]}
