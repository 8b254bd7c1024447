# yaml-language-server: $schema=../spec.schema.json
# Right answers: from theory. Wrong answers: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: tools
title: transposeChord moves a slash chord's root and leaves its bass
cases:
  - skill: tool.ga_dsl_eval
    id: 'slash/C/E+2'
    arguments: {closureName: domain.transposeChord, args: {symbol: C/E, semitones: 2}}
    expect: {Data.Result: D/F#}
    known: {defect: slash-bass-not-moved, got: {Data.Result: D/E}}
  - skill: tool.ga_dsl_eval
    id: 'slash/Am7/G+2'
    arguments: {closureName: domain.transposeChord, args: {symbol: Am7/G, semitones: 2}}
    expect: {Data.Result: Bm7/A}
    known: {defect: slash-bass-not-moved, got: {Data.Result: Bm7/G}}
  - skill: tool.ga_dsl_eval
    id: slash/F/A-5
    arguments: {closureName: domain.transposeChord, args: {symbol: F/A, semitones: -5}}
    expect: {Data.Result: C/E}
    known: {defect: slash-bass-not-moved, got: {Data.Result: C/A}}
  - skill: tool.ga_dsl_eval
    id: 'slash/Bb/D+5'
    arguments: {closureName: domain.transposeChord, args: {symbol: Bb/D, semitones: 5}}
    expect: {Data.Result: Eb/G}
    known: {defect: slash-bass-not-moved, got: {Data.Result: Eb/D}}
  - skill: tool.ga_dsl_eval
    id: 'slash/D/F#+5'
    arguments: {closureName: domain.transposeChord, args: {symbol: D/F#, semitones: 5}}
    expect: {Data.Result: G/B}
    known: {defect: slash-bass-not-moved, got: {Data.Result: G/F#}}
  - skill: tool.ga_dsl_eval
    id: 'slash/C/E+12'
    arguments: {closureName: domain.transposeChord, args: {symbol: C/E, semitones: 12}}
    expect: {Data.Result: C/E}
