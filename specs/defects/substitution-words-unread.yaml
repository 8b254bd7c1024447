# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: substitution-words-unread
  title: '"A minor" and "B flat" are read as A and B'
  description: >-
    Only the first word of a chord's name is read.
  where: >-
    ChordSubstitutionSkill.ExtendedChordSymbol, in
    Common/GA.Business.ML/Agents/Skills/ChordSubstitutionSkill.cs
  fix: >-
    An accidental or a quality that is written as a word is part of the chord.
  skills: [substitution]
  witnesses:
    - skill: substitution
      prompt: Substitute for D minor
      expect: {chords: [D]}
    - skill: substitution
      prompt: Substitute for B flat
      expect: {chords: [B]}
    - skill: substitution
      prompt: Substitute for F sharp minor
      expect: {chords: [F]}
    - skill: substitution
      prompt: How are E minor and G major related?
      expect: {chords: [E, G]}
  controls:
    - skill: substitution
      prompt: Substitute for D major
      expect: {chords: [D]}
    - skill: substitution
      prompt: Substitute for Dm
      expect: {chords: [Dm]}
