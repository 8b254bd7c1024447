# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: substitution-sign-unread
  title: B♭7 is read as B major
  description: >-
    A symbol ends at ♭ or ♯, so that the sign and all after it are lost. Lesson 14 gives it the
    same cause as #757, which is about other skills.
  where: >-
    ChordSubstitutionSkill.ExtendedChordSymbol, in
    Common/GA.Business.ML/Agents/Skills/ChordSubstitutionSkill.cs
  fix: >-
    ♭ and ♯ are read as b and # are.
  skills: [substitution]
  witnesses:
    - skill: substitution
      prompt: Substitute for B♭7
      expect: {chords: [B]}
    - skill: substitution
      prompt: Substitute for F♯m
      expect: {chords: [F]}
    - skill: substitution
      prompt: Substitute for Bm7♭5
      expect: {chords: [Bm7]}
    - skill: substitution
      prompt: How are G7 and D♭7 related?
      expect: {chords: [G7, D]}
  controls:
    - skill: substitution
      prompt: Substitute for Bb7
      expect: {chords: [Bb7]}
    - skill: substitution
      prompt: Substitute for B
      expect: {chords: [B]}
