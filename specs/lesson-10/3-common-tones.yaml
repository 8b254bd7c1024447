# yaml-language-server: $schema=../spec.schema.json
# Questions and right answers: lesson 10 of the ga-ai course (github.com/spareilleux/learn).
# Wrong answers: observed from GuitarAlchemist/ga at c781df5c, and as the lesson gives them.
# A pair of triads that is in several keys is here once.
format: 1
suite: lesson-10
title: commonTones spells a shared note otherwise than both chords do
cases:
  - skill: tool.ga_dsl_eval
    id: common-tones/A-C#m
    arguments: {closureName: domain.commonTones, args: {chord1: A, chord2: C#m}}
    expect: {contains: ' C# ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' Db ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/A-F#m
    arguments: {closureName: domain.commonTones, args: {chord1: A, chord2: F#m}}
    expect: {contains: ' C# ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' Db ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/C#m-E
    arguments: {closureName: domain.commonTones, args: {chord1: C#m, chord2: E}}
    expect: {contains: ' G# ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' Ab ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/C#m-F#m
    arguments: {closureName: domain.commonTones, args: {chord1: C#m, chord2: F#m}}
    expect: {contains: ' C# ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' Db ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/C#m-G#dim
    arguments: {closureName: domain.commonTones, args: {chord1: C#m, chord2: G#dim}}
    expect: {contains: ' G# ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' Ab ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/E-G#dim
    arguments: {closureName: domain.commonTones, args: {chord1: E, chord2: G#dim}}
    expect: {contains: ' G# ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' Ab ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/Cb-Ebm
    arguments: {closureName: domain.commonTones, args: {chord1: Cb, chord2: Ebm}}
    expect: {contains: ' Gb ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' F# ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/Cb-Fb
    arguments: {closureName: domain.commonTones, args: {chord1: Cb, chord2: Fb}}
    expect: {contains: ' Cb ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' B ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/Cb-Gb
    arguments: {closureName: domain.commonTones, args: {chord1: Cb, chord2: Gb}}
    expect: {contains: ' Gb ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' F# ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/Cb-Abm
    arguments: {closureName: domain.commonTones, args: {chord1: Cb, chord2: Abm}}
    expect: {contains: ' Cb ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' B ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/Dbm-Fb
    arguments: {closureName: domain.commonTones, args: {chord1: Dbm, chord2: Fb}}
    expect: {contains: ' Fb ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' E ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/Dbm-Bbdim
    arguments: {closureName: domain.commonTones, args: {chord1: Dbm, chord2: Bbdim}}
    expect: {contains: ' Fb ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' E ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/Ebm-Gb
    arguments: {closureName: domain.commonTones, args: {chord1: Ebm, chord2: Gb}}
    expect: {contains: ' Gb ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' F# ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/Fb-Abm
    arguments: {closureName: domain.commonTones, args: {chord1: Fb, chord2: Abm}}
    expect: {contains: ' Cb ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' B ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/Fb-Bbdim
    arguments: {closureName: domain.commonTones, args: {chord1: Fb, chord2: Bbdim}}
    expect: {contains: ' Fb ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' E ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/Abm-Fdim
    arguments: {closureName: domain.commonTones, args: {chord1: Abm, chord2: Fdim}}
    expect: {contains: ' Cb ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' B ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/Cb-Fdim
    arguments: {closureName: domain.commonTones, args: {chord1: Cb, chord2: Fdim}}
    expect: {contains: ' Cb ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' B ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/Ebm-Cdim
    arguments: {closureName: domain.commonTones, args: {chord1: Ebm, chord2: Cdim}}
    expect: {contains: ' Gb ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' F# ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/Gb-Cdim
    arguments: {closureName: domain.commonTones, args: {chord1: Gb, chord2: Cdim}}
    expect: {contains: ' Gb ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' F# ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/F#m-C#dim
    arguments: {closureName: domain.commonTones, args: {chord1: F#m, chord2: C#dim}}
    expect: {contains: ' C# ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' Db ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/A-C#dim
    arguments: {closureName: domain.commonTones, args: {chord1: A, chord2: C#dim}}
    expect: {contains: ' C# ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' Db ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/E-G#m
    arguments: {closureName: domain.commonTones, args: {chord1: E, chord2: G#m}}
    expect: {contains: ' G# ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' Ab ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/G#m-B
    arguments: {closureName: domain.commonTones, args: {chord1: G#m, chord2: B}}
    expect: {contains: ' D# ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' Eb ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/G#m-C#m
    arguments: {closureName: domain.commonTones, args: {chord1: G#m, chord2: C#m}}
    expect: {contains: ' G# ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' Ab ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/G#m-D#dim
    arguments: {closureName: domain.commonTones, args: {chord1: G#m, chord2: D#dim}}
    expect: {contains: ' D# ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' Eb ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/B-D#dim
    arguments: {closureName: domain.commonTones, args: {chord1: B, chord2: D#dim}}
    expect: {contains: ' D# ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' Eb ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/B-D#m
    arguments: {closureName: domain.commonTones, args: {chord1: B, chord2: D#m}}
    expect: {contains: ' D# ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' Eb ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/C#m-F#
    arguments: {closureName: domain.commonTones, args: {chord1: C#m, chord2: F#}}
    expect: {contains: ' C# ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' Db ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/C#m-A#dim
    arguments: {closureName: domain.commonTones, args: {chord1: C#m, chord2: A#dim}}
    expect: {contains: ' C# ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' Db ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/D#m-F#
    arguments: {closureName: domain.commonTones, args: {chord1: D#m, chord2: F#}}
    expect: {contains: ' A# ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' Bb ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/D#m-G#m
    arguments: {closureName: domain.commonTones, args: {chord1: D#m, chord2: G#m}}
    expect: {contains: ' D# ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' Eb ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/D#m-A#dim
    arguments: {closureName: domain.commonTones, args: {chord1: D#m, chord2: A#dim}}
    expect: {contains: ' A# ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' Bb ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/F#-A#dim
    arguments: {closureName: domain.commonTones, args: {chord1: F#, chord2: A#dim}}
    expect: {contains: [' A# (', ' C# (']}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: [' Bb (', ' Db (']}}
  - skill: tool.ga_dsl_eval
    id: common-tones/F#-A#m
    arguments: {closureName: domain.commonTones, args: {chord1: F#, chord2: A#m}}
    expect: {contains: [' A# (', ' C# (']}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: [' Bb (', ' Db (']}}
  - skill: tool.ga_dsl_eval
    id: common-tones/F#-C#
    arguments: {closureName: domain.commonTones, args: {chord1: F#, chord2: C#}}
    expect: {contains: ' C# ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' Db ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/G#m-C#
    arguments: {closureName: domain.commonTones, args: {chord1: G#m, chord2: C#}}
    expect: {contains: ' G# ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' Ab ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/G#m-E#dim
    arguments: {closureName: domain.commonTones, args: {chord1: G#m, chord2: E#dim}}
    expect: {contains: ' G# ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' Ab ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/A#m-C#
    arguments: {closureName: domain.commonTones, args: {chord1: A#m, chord2: C#}}
    expect: {contains: [' C# (', ' E# (']}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: [' Db (', ' F (']}}
  - skill: tool.ga_dsl_eval
    id: common-tones/A#m-D#m
    arguments: {closureName: domain.commonTones, args: {chord1: A#m, chord2: D#m}}
    expect: {contains: ' A# ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' Bb ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/A#m-E#dim
    arguments: {closureName: domain.commonTones, args: {chord1: A#m, chord2: E#dim}}
    expect: {contains: ' E# ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' F ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/C#-E#dim
    arguments: {closureName: domain.commonTones, args: {chord1: C#, chord2: E#dim}}
    expect: {contains: [' E# (', ' G# (']}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: [' F (', ' Ab (']}}
  - skill: tool.ga_dsl_eval
    id: common-tones/C#-E#m
    arguments: {closureName: domain.commonTones, args: {chord1: C#, chord2: E#m}}
    expect: {contains: [' E# (', ' G# (']}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: [' F (', ' Ab (']}}
  - skill: tool.ga_dsl_eval
    id: common-tones/C#-G#
    arguments: {closureName: domain.commonTones, args: {chord1: C#, chord2: G#}}
    expect: {contains: ' G# ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' Ab ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/D#m-G#
    arguments: {closureName: domain.commonTones, args: {chord1: D#m, chord2: G#}}
    expect: {contains: ' D# ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' Eb ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/D#m-B#dim
    arguments: {closureName: domain.commonTones, args: {chord1: D#m, chord2: B#dim}}
    expect: {contains: ' D# ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' Eb ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/E#m-G#
    arguments: {closureName: domain.commonTones, args: {chord1: E#m, chord2: G#}}
    expect: {contains: [' G# (', ' B# (']}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: [' Ab (', ' C (']}}
  - skill: tool.ga_dsl_eval
    id: common-tones/E#m-A#m
    arguments: {closureName: domain.commonTones, args: {chord1: E#m, chord2: A#m}}
    expect: {contains: ' E# ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' F ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/E#m-B#dim
    arguments: {closureName: domain.commonTones, args: {chord1: E#m, chord2: B#dim}}
    expect: {contains: ' B# ('}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: ' C ('}}
  - skill: tool.ga_dsl_eval
    id: common-tones/G#-B#dim
    arguments: {closureName: domain.commonTones, args: {chord1: G#, chord2: B#dim}}
    expect: {contains: [' B# (', ' D# (']}
    known: {defect: common-tones-misspelt, ticket: 770, got: {contains: [' C (', ' Eb (']}}
