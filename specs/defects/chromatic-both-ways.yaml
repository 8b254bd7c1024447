# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chromatic-both-ways
  title: "\"more chromatic color\" in both directions"
  description: >-
    Any gain of semitones or whole tones earns the gloss. When one rises as the other falls, the
    way there and the way back are both "more chromatic". This holds for 1,440 of the 16,272 pairs
    with different vectors.
  where: >-
    GrothendieckDelta.InterpretDelta, in
    Common/GA.Domain.Services/Atonal/Grothendieck/GrothendieckDelta.cs
  fix: >-
    None of those pairs has one gloss in both directions, in these words or in others, and no other
    pair comes to have one. Each gloss is true of its delta. A gloss may be dropped where it is as
    true of the way back.
  skills: [delta]
  tickets:
    802: [delta]
  witnesses_only: true
  witness_rows: [guards/glosses/any-pair]
  witness_table:
    id: both-ways
    kind: both-ways
    rows:
      - {id: Cmaj7-G7, first: Cmaj7, second: G7, gloss: more chromatic color, expect: {both ways: yes}}
      - {id: Cmaj7-Dm7, first: Cmaj7, second: Dm7, gloss: more chromatic color, expect: {both ways: yes}}
  controls:
    - skill: delta
      prompt: harmonic distance from C to Cmaj7
      expect: {gloss: more chromatic color}
    - skill: delta
      prompt: harmonic distance from Dm7 to G7
      expect: {gloss: increased tension}
