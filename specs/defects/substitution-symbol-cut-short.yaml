# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: substitution-symbol-cut-short
  title: C7#9 is read as C7, and F#9 as F
  description: >-
    A symbol that is not known whole is read up to a sign in it. A bass note becomes a second
    chord.
  where: >-
    ChordSubstitutionSkill.ExtendedChordSymbol, in
    Common/GA.Business.ML/Agents/Skills/ChordSubstitutionSkill.cs
  fix: >-
    A symbol is read to its end.
  skills: [substitution]
  witnesses:
    - skill: substitution
      prompt: Substitute for C7#9
      expect: {chords: [C7]}
    - skill: substitution
      prompt: Substitute for F#9
      expect: {chords: [F]}
    - skill: substitution
      prompt: Substitute for D-7
      expect: {chords: [D]}
    - skill: substitution
      prompt: Substitute for C/E
      expect: {chords: [C, E]}
    - skill: substitution
      prompt: Substitute for G7(b9)
      expect: {chords: [G7]}
  controls:
    - skill: substitution
      prompt: Substitute for F#7
      expect: {chords: [F#7]}
    - skill: substitution
      prompt: Substitute for C+
      expect: {chords: [Caug]}
