# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: substitution-key-as-chord
  title: '"F major in C" compares F with C'
  description: >-
    The key that a question gives is read as a second chord, so that a request for a substitute
    gets a comparison.
  where: >-
    ChordSubstitutionSkill.ExecuteAsync, in
    Common/GA.Business.ML/Agents/Skills/ChordSubstitutionSkill.cs
  fix: >-
    The name after "in" or "in the key of" is a key.
  skills: [substitution]
  tickets:
    777: [substitution]
  witnesses:
    - skill: substitution
      prompt: Alternative chord for F major in C
      expect: {chords: [F, C]}
    - skill: substitution
      prompt: Substitute for G7 in the key of C
      expect: {chords: [G7, C]}
    - skill: substitution
      prompt: In G major, what can replace Am7?
      expect: {chords: [G, Am7]}
  controls:
    - skill: substitution
      prompt: How are F and C related?
      expect: {chords: [F, C]}
    - skill: substitution
      prompt: Substitute for F
      expect: {chords: [F]}
