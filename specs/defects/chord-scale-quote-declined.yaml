# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-scale-quote-declined
  title: A chord before a closing quote is declined
  description: >-
    The quote is taken for a part of the symbol.
  where: >-
    TypedMusicalQueryExtractor.TokenDelimiters, in
    Common/GA.Business.ML/Search/TypedMusicalQueryExtractor.cs
  fix: >-
    The same answer as without the quotes.
  skills: [chord-scale]
  witnesses:
    - skill: chord-scale
      prompt: '"what scale fits G7"'
      expect: {outcome: declined}
    - skill: chord-scale
      prompt: what scale fits "Dm7"
      expect: {outcome: declined}
    - skill: chord-scale
      prompt: what scale fits “Bbmaj7”
      expect: {outcome: declined}
  controls:
    - skill: chord-scale
      prompt: what scale fits G7
      expect: {chords: [G7]}
    - skill: chord-scale
      prompt: what scale fits Dm7?
      expect: {chords: [Dm7]}
