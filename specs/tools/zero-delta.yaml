# yaml-language-server: $schema=../spec.schema.json
# Pairs: those of lesson 14 of the ga-ai course (github.com/spareilleux/learn) that have one vector.
# Right answers: from theory. Wrong answers: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: tools
title: Equal vectors in the tools, and what their fix does to GaIcvNeighbors
cases:
  - skill: tool.ga_chord_compare
    id: zero-delta/triads
    arguments: {chordA: "{C|Am|F#m|G}", chordB: "{C|Cm}"}
    expect: {Data.IcvL1Distance: 0}
    known: {defect: zero-delta, ticket: 776, got: {Data.IcvL1Distance: 1}}
  - skill: tool.ga_chord_compare
    id: zero-delta/sevenths
    arguments: {chordA: "{F#7|Em7b5|G7|Bb7|F#m7b5}", chordB: "{C7|Cm7b5}"}
    expect: {Data.IcvL1Distance: 0}
    known: {defect: zero-delta, ticket: 776, got: {Data.IcvL1Distance: 1}}
  - skill: tool.ga_chord_compare
    id: zero-delta/control
    arguments: {chordA: C, chordB: Cdim}
    expect: {Data.IcvL1Distance: 4}

  - skill: tool.ga_chord_substitutions
    id: zero-delta/substitutes
    arguments: {chordSymbol: "{C|F#m|Bdim|Eaug|G7|Abmaj7|Dm7|Bbm7b5|Adim7}"}
    expect: {Data.Substitutions.0.L1Delta: 0, Data.Substitutions.0.Cost: 0}
    known:
      defect: zero-delta
      ticket: 776
      got: {Data.Substitutions.0.L1Delta: 1, Data.Substitutions.0.Cost: 0.6}

  - skill: tool.GaIcvNeighbors
    id: zero-delta/neighbors
    note: >-
      It keeps the neighbors at a positive distance. For a triad the only ones within 1 have
      the chord's own vector, so once those are at 0 it lists nothing, unless it is mended too.
    arguments: {symbol: C}
    expect: {contains: Forte}
