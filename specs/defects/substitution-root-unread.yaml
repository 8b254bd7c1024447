# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: substitution-root-unread
  title: Refuses chords on Cb, Fb, E# and B#
  description: >-
    These four roots are missing from the table of roots, so their chords are passed over.
  where: >-
    ChordSubstitutionSkill.RootPcMap, in
    Common/GA.Business.ML/Agents/Skills/ChordSubstitutionSkill.cs
  fix: >-
    Every letter may take a sharp or a flat.
  skills: [substitution]
  witnesses:
    - skill: substitution
      prompt: Substitute for Cb
      expect: {outcome: declined}
    - skill: substitution
      prompt: Substitute for E#m
      expect: {outcome: declined}
    - skill: substitution
      prompt: How are F7 and Cb7 related?
      expect: {chords: [F7]}
    - skill: substitution
      prompt: How are G and B#m related?
      expect: {chords: [G]}
    - skill: substitution
      prompt: How are Am and Fb related?
      expect: {chords: [Am]}
  controls:
    - skill: substitution
      prompt: Substitute for B
      expect: {chords: [B]}
    - skill: substitution
      prompt: Substitute for Db7
      expect: {chords: [Db7]}
