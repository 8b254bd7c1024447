# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: substitution-name-ignored
  title: '"Tritone substitution for G7" omits Db7'
  description: >-
    The kind of substitute that a question names is not read. It gets the list that any question
    about that chord gets: other chords with the same vector.
  where: >-
    ChordSubstitutionSkill.ExecuteAsync, in
    Common/GA.Business.ML/Agents/Skills/ChordSubstitutionSkill.cs
  fix: >-
    A tritone substitute, a secondary dominant or a backdoor dominant that is asked for by name is
    among the chords listed.
  skills: [substitution]
  tickets:
    777: [substitution]
  witnesses:
    - skill: substitution
      prompt: Tritone substitution for G7
      expect: {substitutes: [Dm7b5, Ab7, F7, D7, Ebm7b5]}
    - skill: substitution
      prompt: What's the secondary dominant of Am?
      expect: {substitutes: [Cm, C, Ab, Dbm, Fm]}
    - skill: substitution
      prompt: Show me a backdoor dominant for C major
      expect: {substitutes: [Cm, Ab, Dbm, Fm, Db]}
    - skill: substitution
      prompt: what's the tritone sub of A7
      expect: {substitutes: [Dm7b5, Ab7, F7, D7, Ebm7b5]}
    - skill: substitution
      prompt: which secondary dominant leads to Dm
      expect: {substitutes: [Cm, C, Ab, Dbm, Fm]}
  controls:
    - skill: substitution
      prompt: Tritone substitution for D7
      expect: {chords: [D7], substitutes: [Dm7b5, Ab7, F7, Ebm7b5, F#m7b5]}
    - skill: substitution
      prompt: How are Db7 and G7 related?
      expect: {chords: [Db7, G7], relations: [tritone-substitution, set-class]}
