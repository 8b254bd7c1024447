# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: substitution-suffix-unread
  title: Refuses Cmin7, C6, C9 and Csus4
  description: >-
    A chord of any but nine qualities, or in another spelling of those, is passed over. Of two
    chords, the other then gets a list.
  where: >-
    ChordSubstitutionSkill.ExtendedChordSymbol and QualityIntervals, in
    Common/GA.Business.ML/Agents/Skills/ChordSubstitutionSkill.cs
  fix: >-
    The usual chord symbols are read.
  skills: [substitution]
  witnesses:
    - skill: substitution
      prompt: Substitute for Cmin7
      expect: {outcome: declined}
    - skill: substitution
      prompt: Substitute for C9
      expect: {outcome: declined}
    - skill: substitution
      prompt: Substitute for Dsus4
      expect: {outcome: declined}
    - skill: substitution
      prompt: How are C6 and Am7 related?
      expect: {chords: [Am7]}
  controls:
    - skill: substitution
      prompt: Substitute for Cm7
      expect: {chords: [Cm7]}
    - skill: substitution
      prompt: Substitute for Cmin
      expect: {chords: [Cm]}
