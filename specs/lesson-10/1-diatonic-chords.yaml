# yaml-language-server: $schema=../spec.schema.json
# Questions and right answers: lesson 10 of the ga-ai course (github.com/spareilleux/learn).
# Wrong answers: observed from GuitarAlchemist/ga at c781df5c, and as the lesson gives them.
format: 1
suite: lesson-10
title: diatonicChords puts a chord on another letter than the key does
cases:
  - skill: tool.ga_dsl_eval
    id: diatonic/D-minor
    arguments: {closureName: domain.diatonicChords, args: {root: D, scale: minor}}
    expect: {Data.ResultJson: '["Dm","Edim","F","Gm","Am","Bb","C"]'}
    known:
      defect: diatonic-chords-misspelt
      ticket: 770
      got: {Data.ResultJson: '["Dm","Edim","F","Gm","Am","A#","C"]'}
  - skill: tool.ga_dsl_eval
    id: diatonic/Cb-major
    arguments: {closureName: domain.diatonicChords, args: {root: Cb, scale: major}}
    expect: {Data.ResultJson: '["Cb","Dbm","Ebm","Fb","Gb","Abm","Bbdim"]'}
    known:
      defect: diatonic-chords-misspelt
      ticket: 770
      got: {Data.ResultJson: '["B","Dbm","Ebm","E","Gb","Abm","Bbdim"]'}
  - skill: tool.ga_dsl_eval
    id: diatonic/Gb-major
    arguments: {closureName: domain.diatonicChords, args: {root: Gb, scale: major}}
    expect: {Data.ResultJson: '["Gb","Abm","Bbm","Cb","Db","Ebm","Fdim"]'}
    known:
      defect: diatonic-chords-misspelt
      ticket: 770
      got: {Data.ResultJson: '["Gb","Abm","Bbm","B","Db","Ebm","Fdim"]'}
  - skill: tool.ga_dsl_eval
    id: diatonic/F#-major
    arguments: {closureName: domain.diatonicChords, args: {root: F#, scale: major}}
    expect: {Data.ResultJson: '["F#","G#m","A#m","B","C#","D#m","E#dim"]'}
    known:
      defect: diatonic-chords-misspelt
      ticket: 770
      got: {Data.ResultJson: '["F#","G#m","A#m","B","C#","D#m","Fdim"]'}
  - skill: tool.ga_dsl_eval
    id: diatonic/C#-major
    arguments: {closureName: domain.diatonicChords, args: {root: C#, scale: major}}
    expect: {Data.ResultJson: '["C#","D#m","E#m","F#","G#","A#m","B#dim"]'}
    known:
      defect: diatonic-chords-misspelt
      ticket: 770
      got: {Data.ResultJson: '["C#","D#m","Fm","F#","G#","A#m","Cdim"]'}
  - skill: tool.ga_dsl_eval
    id: diatonic/Ab-minor
    arguments: {closureName: domain.diatonicChords, args: {root: Ab, scale: minor}}
    expect: {Data.ResultJson: '["Abm","Bbdim","Cb","Dbm","Ebm","Fb","Gb"]'}
    known:
      defect: diatonic-chords-misspelt
      ticket: 770
      got: {Data.ResultJson: '["Abm","Bbdim","B","Dbm","Ebm","E","Gb"]'}
  - skill: tool.ga_dsl_eval
    id: diatonic/Eb-minor
    arguments: {closureName: domain.diatonicChords, args: {root: Eb, scale: minor}}
    expect: {Data.ResultJson: '["Ebm","Fdim","Gb","Abm","Bbm","Cb","Db"]'}
    known:
      defect: diatonic-chords-misspelt
      ticket: 770
      got: {Data.ResultJson: '["Ebm","Fdim","Gb","Abm","Bbm","B","Db"]'}
  - skill: tool.ga_dsl_eval
    id: diatonic/C-minor
    arguments: {closureName: domain.diatonicChords, args: {root: C, scale: minor}}
    expect: {Data.ResultJson: '["Cm","Ddim","Eb","Fm","Gm","Ab","Bb"]'}
    known:
      defect: diatonic-chords-misspelt
      ticket: 770
      got: {Data.ResultJson: '["Cm","Ddim","D#","Fm","Gm","G#","A#"]'}
  - skill: tool.ga_dsl_eval
    id: diatonic/G-minor
    arguments: {closureName: domain.diatonicChords, args: {root: G, scale: minor}}
    expect: {Data.ResultJson: '["Gm","Adim","Bb","Cm","Dm","Eb","F"]'}
    known:
      defect: diatonic-chords-misspelt
      ticket: 770
      got: {Data.ResultJson: '["Gm","Adim","A#","Cm","Dm","D#","F"]'}
  - skill: tool.ga_dsl_eval
    id: diatonic/D#-minor
    arguments: {closureName: domain.diatonicChords, args: {root: D#, scale: minor}}
    expect: {Data.ResultJson: '["D#m","E#dim","F#","G#m","A#m","B","C#"]'}
    known:
      defect: diatonic-chords-misspelt
      ticket: 770
      got: {Data.ResultJson: '["D#m","Fdim","F#","G#m","A#m","B","C#"]'}
  - skill: tool.ga_dsl_eval
    id: diatonic/A#-minor
    arguments: {closureName: domain.diatonicChords, args: {root: A#, scale: minor}}
    expect: {Data.ResultJson: '["A#m","B#dim","C#","D#m","E#m","F#","G#"]'}
    known:
      defect: diatonic-chords-misspelt
      ticket: 770
      got: {Data.ResultJson: '["A#m","Cdim","C#","D#m","Fm","F#","G#"]'}
