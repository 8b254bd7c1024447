# yaml-language-server: $schema=../spec.schema.json
# Questions and right answers: lesson 10 of the ga-ai course (github.com/spareilleux/learn).
# Wrong answers: observed from GuitarAlchemist/ga at c781df5c, and as the lesson gives them.
# Each count of semitones stands for the major, minor or perfect interval, as in the skill's table.
format: 1
suite: lesson-10
title: transposeChord spells its result by the old root, not by the interval
cases:
  - skill: tool.ga_dsl_eval
    id: 'transpose/G7+8'
    arguments: {closureName: domain.transposeChord, args: {symbol: G7, semitones: 8}}
    expect: {Data.Result: Eb7}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: D#7}}
  - skill: tool.ga_dsl_eval
    id: transpose/G7-4
    arguments: {closureName: domain.transposeChord, args: {symbol: G7, semitones: -4}}
    expect: {Data.Result: Eb7}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: D#7}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/Cb+0'
    arguments: {closureName: domain.transposeChord, args: {symbol: Cb, semitones: 0}}
    expect: {Data.Result: Cb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: B}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/Cb+1'
    arguments: {closureName: domain.transposeChord, args: {symbol: Cb, semitones: 1}}
    expect: {Data.Result: Dbb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: C}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/Cb+3'
    arguments: {closureName: domain.transposeChord, args: {symbol: Cb, semitones: 3}}
    expect: {Data.Result: Ebb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: D}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/Cb+5'
    arguments: {closureName: domain.transposeChord, args: {symbol: Cb, semitones: 5}}
    expect: {Data.Result: Fb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: E}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/Cb+8'
    arguments: {closureName: domain.transposeChord, args: {symbol: Cb, semitones: 8}}
    expect: {Data.Result: Abb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: G}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/Cb+10'
    arguments: {closureName: domain.transposeChord, args: {symbol: Cb, semitones: 10}}
    expect: {Data.Result: Bbb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: A}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/Cb+12'
    arguments: {closureName: domain.transposeChord, args: {symbol: Cb, semitones: 12}}
    expect: {Data.Result: Cb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: B}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/C+1'
    arguments: {closureName: domain.transposeChord, args: {symbol: C, semitones: 1}}
    expect: {Data.Result: Db}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: C#}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/C+3'
    arguments: {closureName: domain.transposeChord, args: {symbol: C, semitones: 3}}
    expect: {Data.Result: Eb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: D#}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/C+8'
    arguments: {closureName: domain.transposeChord, args: {symbol: C, semitones: 8}}
    expect: {Data.Result: Ab}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: G#}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/C+10'
    arguments: {closureName: domain.transposeChord, args: {symbol: C, semitones: 10}}
    expect: {Data.Result: Bb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: A#}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/C#+4'
    arguments: {closureName: domain.transposeChord, args: {symbol: C#, semitones: 4}}
    expect: {Data.Result: E#}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: F}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/C#+11'
    arguments: {closureName: domain.transposeChord, args: {symbol: C#, semitones: 11}}
    expect: {Data.Result: B#}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: C}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/Db+1'
    arguments: {closureName: domain.transposeChord, args: {symbol: Db, semitones: 1}}
    expect: {Data.Result: Ebb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: D}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/Db+3'
    arguments: {closureName: domain.transposeChord, args: {symbol: Db, semitones: 3}}
    expect: {Data.Result: Fb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: E}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/Db+8'
    arguments: {closureName: domain.transposeChord, args: {symbol: Db, semitones: 8}}
    expect: {Data.Result: Bbb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: A}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/Db+10'
    arguments: {closureName: domain.transposeChord, args: {symbol: Db, semitones: 10}}
    expect: {Data.Result: Cb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: B}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/D+1'
    arguments: {closureName: domain.transposeChord, args: {symbol: D, semitones: 1}}
    expect: {Data.Result: Eb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: D#}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/D+8'
    arguments: {closureName: domain.transposeChord, args: {symbol: D, semitones: 8}}
    expect: {Data.Result: Bb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: A#}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/D#+2'
    arguments: {closureName: domain.transposeChord, args: {symbol: D#, semitones: 2}}
    expect: {Data.Result: E#}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: F}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/D#+4'
    arguments: {closureName: domain.transposeChord, args: {symbol: D#, semitones: 4}}
    expect: {Data.Result: F##}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: G}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/D#+9'
    arguments: {closureName: domain.transposeChord, args: {symbol: D#, semitones: 9}}
    expect: {Data.Result: B#}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: C}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/D#+11'
    arguments: {closureName: domain.transposeChord, args: {symbol: D#, semitones: 11}}
    expect: {Data.Result: C##}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: D}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/Eb+1'
    arguments: {closureName: domain.transposeChord, args: {symbol: Eb, semitones: 1}}
    expect: {Data.Result: Fb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: E}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/Eb+8'
    arguments: {closureName: domain.transposeChord, args: {symbol: Eb, semitones: 8}}
    expect: {Data.Result: Cb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: B}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/E#+0'
    arguments: {closureName: domain.transposeChord, args: {symbol: E#, semitones: 0}}
    expect: {Data.Result: E#}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: F}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/E#+2'
    arguments: {closureName: domain.transposeChord, args: {symbol: E#, semitones: 2}}
    expect: {Data.Result: F##}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: G}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/E#+4'
    arguments: {closureName: domain.transposeChord, args: {symbol: E#, semitones: 4}}
    expect: {Data.Result: G##}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: A}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/E#+7'
    arguments: {closureName: domain.transposeChord, args: {symbol: E#, semitones: 7}}
    expect: {Data.Result: B#}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: C}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/E#+9'
    arguments: {closureName: domain.transposeChord, args: {symbol: E#, semitones: 9}}
    expect: {Data.Result: C##}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: D}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/E#+11'
    arguments: {closureName: domain.transposeChord, args: {symbol: E#, semitones: 11}}
    expect: {Data.Result: D##}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: E}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/E#+12'
    arguments: {closureName: domain.transposeChord, args: {symbol: E#, semitones: 12}}
    expect: {Data.Result: E#}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: F}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/Fb+0'
    arguments: {closureName: domain.transposeChord, args: {symbol: Fb, semitones: 0}}
    expect: {Data.Result: Fb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: E}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/Fb+1'
    arguments: {closureName: domain.transposeChord, args: {symbol: Fb, semitones: 1}}
    expect: {Data.Result: Gbb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: F}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/Fb+3'
    arguments: {closureName: domain.transposeChord, args: {symbol: Fb, semitones: 3}}
    expect: {Data.Result: Abb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: G}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/Fb+5'
    arguments: {closureName: domain.transposeChord, args: {symbol: Fb, semitones: 5}}
    expect: {Data.Result: Bbb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: A}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/Fb+7'
    arguments: {closureName: domain.transposeChord, args: {symbol: Fb, semitones: 7}}
    expect: {Data.Result: Cb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: B}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/Fb+8'
    arguments: {closureName: domain.transposeChord, args: {symbol: Fb, semitones: 8}}
    expect: {Data.Result: Dbb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: C}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/Fb+10'
    arguments: {closureName: domain.transposeChord, args: {symbol: Fb, semitones: 10}}
    expect: {Data.Result: Ebb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: D}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/Fb+12'
    arguments: {closureName: domain.transposeChord, args: {symbol: Fb, semitones: 12}}
    expect: {Data.Result: Fb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: E}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/F#+11'
    arguments: {closureName: domain.transposeChord, args: {symbol: F#, semitones: 11}}
    expect: {Data.Result: E#}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: F}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/Gb+1'
    arguments: {closureName: domain.transposeChord, args: {symbol: Gb, semitones: 1}}
    expect: {Data.Result: Abb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: G}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/Gb+3'
    arguments: {closureName: domain.transposeChord, args: {symbol: Gb, semitones: 3}}
    expect: {Data.Result: Bbb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: A}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/Gb+5'
    arguments: {closureName: domain.transposeChord, args: {symbol: Gb, semitones: 5}}
    expect: {Data.Result: Cb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: B}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/Gb+8'
    arguments: {closureName: domain.transposeChord, args: {symbol: Gb, semitones: 8}}
    expect: {Data.Result: Ebb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: D}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/Gb+10'
    arguments: {closureName: domain.transposeChord, args: {symbol: Gb, semitones: 10}}
    expect: {Data.Result: Fb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: E}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/G+1'
    arguments: {closureName: domain.transposeChord, args: {symbol: G, semitones: 1}}
    expect: {Data.Result: Ab}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: G#}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/G+3'
    arguments: {closureName: domain.transposeChord, args: {symbol: G, semitones: 3}}
    expect: {Data.Result: Bb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: A#}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/G+8'
    arguments: {closureName: domain.transposeChord, args: {symbol: G, semitones: 8}}
    expect: {Data.Result: Eb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: D#}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/G#+4'
    arguments: {closureName: domain.transposeChord, args: {symbol: G#, semitones: 4}}
    expect: {Data.Result: B#}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: C}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/G#+9'
    arguments: {closureName: domain.transposeChord, args: {symbol: G#, semitones: 9}}
    expect: {Data.Result: E#}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: F}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/G#+11'
    arguments: {closureName: domain.transposeChord, args: {symbol: G#, semitones: 11}}
    expect: {Data.Result: F##}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: G}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/Ab+1'
    arguments: {closureName: domain.transposeChord, args: {symbol: Ab, semitones: 1}}
    expect: {Data.Result: Bbb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: A}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/Ab+3'
    arguments: {closureName: domain.transposeChord, args: {symbol: Ab, semitones: 3}}
    expect: {Data.Result: Cb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: B}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/Ab+8'
    arguments: {closureName: domain.transposeChord, args: {symbol: Ab, semitones: 8}}
    expect: {Data.Result: Fb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: E}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/A+1'
    arguments: {closureName: domain.transposeChord, args: {symbol: A, semitones: 1}}
    expect: {Data.Result: Bb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: A#}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/A#+2'
    arguments: {closureName: domain.transposeChord, args: {symbol: A#, semitones: 2}}
    expect: {Data.Result: B#}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: C}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/A#+4'
    arguments: {closureName: domain.transposeChord, args: {symbol: A#, semitones: 4}}
    expect: {Data.Result: C##}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: D}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/A#+7'
    arguments: {closureName: domain.transposeChord, args: {symbol: A#, semitones: 7}}
    expect: {Data.Result: E#}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: F}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/A#+9'
    arguments: {closureName: domain.transposeChord, args: {symbol: A#, semitones: 9}}
    expect: {Data.Result: F##}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: G}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/A#+11'
    arguments: {closureName: domain.transposeChord, args: {symbol: A#, semitones: 11}}
    expect: {Data.Result: G##}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: A}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/Bb+1'
    arguments: {closureName: domain.transposeChord, args: {symbol: Bb, semitones: 1}}
    expect: {Data.Result: Cb}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: B}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/B#+0'
    arguments: {closureName: domain.transposeChord, args: {symbol: B#, semitones: 0}}
    expect: {Data.Result: B#}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: C}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/B#+2'
    arguments: {closureName: domain.transposeChord, args: {symbol: B#, semitones: 2}}
    expect: {Data.Result: C##}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: D}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/B#+4'
    arguments: {closureName: domain.transposeChord, args: {symbol: B#, semitones: 4}}
    expect: {Data.Result: D##}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: E}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/B#+5'
    arguments: {closureName: domain.transposeChord, args: {symbol: B#, semitones: 5}}
    expect: {Data.Result: E#}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: F}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/B#+7'
    arguments: {closureName: domain.transposeChord, args: {symbol: B#, semitones: 7}}
    expect: {Data.Result: F##}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: G}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/B#+9'
    arguments: {closureName: domain.transposeChord, args: {symbol: B#, semitones: 9}}
    expect: {Data.Result: G##}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: A}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/B#+11'
    arguments: {closureName: domain.transposeChord, args: {symbol: B#, semitones: 11}}
    expect: {Data.Result: A##}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: B}}
  - skill: tool.ga_dsl_eval
    id: 'transpose/B#+12'
    arguments: {closureName: domain.transposeChord, args: {symbol: B#, semitones: 12}}
    expect: {Data.Result: B#}
    known: {defect: transposed-chord-misspelt, ticket: 770, got: {Data.Result: C}}
