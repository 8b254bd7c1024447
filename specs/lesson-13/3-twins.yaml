# yaml-language-server: $schema=../spec.schema.json
# Questions and right answers: lesson 13 of the ga-ai course (github.com/spareilleux/learn).
# Wrong answers: observed from GuitarAlchemist/ga at c781df5c, and as the lesson gives them.
# The lesson puts the names down to the cause of #772. Most of these also need the key mended.
format: 1
suite: lesson-13
title: analyzeProgression gives a key with an enharmonic twin that twin's name, or another key
cases:
  - skill: tool.ga_dsl_eval
    id: ii7-V7-Imaj7/Cb
    arguments: {closureName: domain.analyzeProgression, args: {chords: Dbm7 Gb7 Cbmaj7}}
    expect: {contains: ['Key: Cb major', 'ii     V      I']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: Db minor', 'i      iv     VII']}
  - skill: tool.ga_dsl_eval
    id: ii7-V7-Imaj7/Gb
    arguments: {closureName: domain.analyzeProgression, args: {chords: Abm7 Db7 Gbmaj7}}
    expect: {contains: ['Key: Gb major', 'ii     V      I']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: Ab minor', 'i      iv     VII']}
  - skill: tool.ga_dsl_eval
    id: ii7-V7-Imaj7/Db
    arguments: {closureName: domain.analyzeProgression, args: {chords: Ebm7 Ab7 Dbmaj7}}
    expect: {contains: ['Key: Db major', 'ii     V      I']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: Eb minor', 'i      iv     VII']}
  - skill: tool.ga_dsl_eval
    id: ii7-V7-Imaj7/B
    arguments: {closureName: domain.analyzeProgression, args: {chords: C#m7 F#7 Bmaj7}}
    expect: {contains: ['Key: B major', 'ii     V      I']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: Db minor', 'i      iv     VII']}
  - skill: tool.ga_dsl_eval
    id: ii7-V7-Imaj7/F#
    arguments: {closureName: domain.analyzeProgression, args: {chords: G#m7 C#7 F#maj7}}
    expect: {contains: ['Key: F# major', 'ii     V      I']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: Ab minor', 'i      iv     VII']}
  - skill: tool.ga_dsl_eval
    id: ii7-V7-Imaj7/C#
    arguments: {closureName: domain.analyzeProgression, args: {chords: D#m7 G#7 C#maj7}}
    expect: {contains: ['Key: C# major', 'ii     V      I']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: Eb minor', 'i      iv     VII']}
  - skill: tool.ga_dsl_eval
    id: I-IV-V-I/Cb
    arguments: {closureName: domain.analyzeProgression, args: {chords: Cb Fb Gb Cb}}
    expect: {contains: ['Key: Cb major', 'I      IV     V      I']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: B major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: I-IV-V-I/Gb
    arguments: {closureName: domain.analyzeProgression, args: {chords: Gb Cb Db Gb}}
    expect: {contains: ['Key: Gb major', 'I      IV     V      I']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: F# major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: I-IV-V-I/C#
    arguments: {closureName: domain.analyzeProgression, args: {chords: C# F# G# C#}}
    expect: {contains: ['Key: C# major', 'I      IV     V      I']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: Db major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: IV-V-I/Cb
    arguments: {closureName: domain.analyzeProgression, args: {chords: Fb Gb Cb}}
    expect: {contains: ['Key: Cb major', 'IV     V      I']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: E major', 'I      ii     V']}
  - skill: tool.ga_dsl_eval
    id: IV-V-I/Gb
    arguments: {closureName: domain.analyzeProgression, args: {chords: Cb Db Gb}}
    expect: {contains: ['Key: Gb major', 'IV     V      I']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: B major', 'I      ii     V']}
  - skill: tool.ga_dsl_eval
    id: IV-V-I/Db
    arguments: {closureName: domain.analyzeProgression, args: {chords: Gb Ab Db}}
    expect: {contains: ['Key: Db major', 'IV     V      I']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: F# major', 'I      ii     V']}
  - skill: tool.ga_dsl_eval
    id: IV-V-I/B
    arguments: {closureName: domain.analyzeProgression, args: {chords: E F# B}}
    expect: {contains: ['Key: B major', 'IV     V      I']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: E major', 'I      ii     V']}
  - skill: tool.ga_dsl_eval
    id: IV-V-I/F#
    arguments: {closureName: domain.analyzeProgression, args: {chords: B C# F#}}
    expect: {contains: ['Key: F# major', 'IV     V      I']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: B major', 'I      ii     V']}
  - skill: tool.ga_dsl_eval
    id: IV-V-I/C#
    arguments: {closureName: domain.analyzeProgression, args: {chords: F# G# C#}}
    expect: {contains: ['Key: C# major', 'IV     V      I']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: F# major', 'I      ii     V']}
  - skill: tool.ga_dsl_eval
    id: I-vi-IV-V/Cb
    arguments: {closureName: domain.analyzeProgression, args: {chords: Cb Abm Fb Gb}}
    expect: {contains: ['Key: Cb major', 'I      vi     IV     V']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: B major', 'I      vi     IV     V']}
  - skill: tool.ga_dsl_eval
    id: I-vi-IV-V/Gb
    arguments: {closureName: domain.analyzeProgression, args: {chords: Gb Ebm Cb Db}}
    expect: {contains: ['Key: Gb major', 'I      vi     IV     V']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: F# major', 'I      vi     IV     V']}
  - skill: tool.ga_dsl_eval
    id: I-vi-IV-V/C#
    arguments: {closureName: domain.analyzeProgression, args: {chords: C# A#m F# G#}}
    expect: {contains: ['Key: C# major', 'I      vi     IV     V']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: Db major', 'I      vi     IV     V']}
  - skill: tool.ga_dsl_eval
    id: i-iv-V-i/Ab
    arguments: {closureName: domain.analyzeProgression, args: {chords: Abm Dbm Eb Abm}}
    expect: {contains: ['Key: Ab minor', 'i      iv     V      i']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: Ab major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-V-i/Eb
    arguments: {closureName: domain.analyzeProgression, args: {chords: Ebm Abm Bb Ebm}}
    expect: {contains: ['Key: Eb minor', 'i      iv     V      i']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: Eb major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-V-i/Bb
    arguments: {closureName: domain.analyzeProgression, args: {chords: Bbm Ebm F Bbm}}
    expect: {contains: ['Key: Bb minor', 'i      iv     V      i']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: Bb major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-V-i/G#
    arguments: {closureName: domain.analyzeProgression, args: {chords: G#m C#m D# G#m}}
    expect: {contains: ['Key: G# minor', 'i      iv     V      i']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: Ab major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-V-i/D#
    arguments: {closureName: domain.analyzeProgression, args: {chords: D#m G#m A# D#m}}
    expect: {contains: ['Key: D# minor', 'i      iv     V      i']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: Eb major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-V-i/A#
    arguments: {closureName: domain.analyzeProgression, args: {chords: A#m D#m E# A#m}}
    expect: {contains: ['Key: A# minor', 'i      iv     V      i']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: Bb major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-v-i/Ab
    arguments: {closureName: domain.analyzeProgression, args: {chords: Abm Dbm Ebm Abm}}
    expect: {contains: ['Key: Ab minor', 'i      iv     v      i']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: Ab major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-v-i/Eb
    arguments: {closureName: domain.analyzeProgression, args: {chords: Ebm Abm Bbm Ebm}}
    expect: {contains: ['Key: Eb minor', 'i      iv     v      i']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: Eb major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-v-i/Bb
    arguments: {closureName: domain.analyzeProgression, args: {chords: Bbm Ebm Fm Bbm}}
    expect: {contains: ['Key: Bb minor', 'i      iv     v      i']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: Bb major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-v-i/G#
    arguments: {closureName: domain.analyzeProgression, args: {chords: G#m C#m D#m G#m}}
    expect: {contains: ['Key: G# minor', 'i      iv     v      i']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: Ab major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-v-i/D#
    arguments: {closureName: domain.analyzeProgression, args: {chords: D#m G#m A#m D#m}}
    expect: {contains: ['Key: D# minor', 'i      iv     v      i']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: Eb major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-v-i/A#
    arguments: {closureName: domain.analyzeProgression, args: {chords: A#m D#m E#m A#m}}
    expect: {contains: ['Key: A# minor', 'i      iv     v      i']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: Bb major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: iiø7-V7-i/Ab
    arguments: {closureName: domain.analyzeProgression, args: {chords: Bbm7b5 Eb7 Abm}}
    expect: {contains: ['Key: Ab minor', 'iiø    V      i']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: Bb minor', 'i      iv     VII']}
  - skill: tool.ga_dsl_eval
    id: iiø7-V7-i/Eb
    arguments: {closureName: domain.analyzeProgression, args: {chords: Fm7b5 Bb7 Ebm}}
    expect: {contains: ['Key: Eb minor', 'iiø    V      i']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: F minor', 'i      iv     VII']}
  - skill: tool.ga_dsl_eval
    id: iiø7-V7-i/Bb
    arguments: {closureName: domain.analyzeProgression, args: {chords: Cm7b5 F7 Bbm}}
    expect: {contains: ['Key: Bb minor', 'iiø    V      i']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: C minor', 'i      iv     VII']}
  - skill: tool.ga_dsl_eval
    id: iiø7-V7-i/G#
    arguments: {closureName: domain.analyzeProgression, args: {chords: A#m7b5 D#7 G#m}}
    expect: {contains: ['Key: G# minor', 'iiø    V      i']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: Bb minor', 'i      iv     VII']}
  - skill: tool.ga_dsl_eval
    id: iiø7-V7-i/D#
    arguments: {closureName: domain.analyzeProgression, args: {chords: E#m7b5 A#7 D#m}}
    expect: {contains: ['Key: D# minor', 'iiø    V      i']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: F minor', 'i      iv     VII']}
  - skill: tool.ga_dsl_eval
    id: iiø7-V7-i/A#
    arguments: {closureName: domain.analyzeProgression, args: {chords: B#m7b5 E#7 A#m}}
    expect: {contains: ['Key: A# minor', 'iiø    V      i']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: C minor', 'i      iv     VII']}
  - skill: tool.ga_dsl_eval
    id: i-iv-vii°7-i/Ab
    arguments: {closureName: domain.analyzeProgression, args: {chords: Abm Dbm Gdim7 Abm}}
    expect: {contains: ['Key: Ab minor', 'i      iv     vii°   i']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: Ab major', 'I      IV     vii°   I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-vii°7-i/Eb
    arguments: {closureName: domain.analyzeProgression, args: {chords: Ebm Abm Ddim7 Ebm}}
    expect: {contains: ['Key: Eb minor', 'i      iv     vii°   i']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: Eb major', 'I      IV     vii°   I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-vii°7-i/Bb
    arguments: {closureName: domain.analyzeProgression, args: {chords: Bbm Ebm Adim7 Bbm}}
    expect: {contains: ['Key: Bb minor', 'i      iv     vii°   i']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: Bb major', 'I      IV     vii°   I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-vii°7-i/G#
    arguments: {closureName: domain.analyzeProgression, args: {chords: G#m C#m F##dim7 G#m}}
    expect: {contains: ['Key: G# minor', 'i      iv     vii°   i']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: Ab major', 'I      IV     vii°   I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-vii°7-i/D#
    arguments: {closureName: domain.analyzeProgression, args: {chords: D#m G#m C##dim7 D#m}}
    expect: {contains: ['Key: D# minor', 'i      iv     vii°   i']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: Eb major', 'I      IV     vii°   I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-vii°7-i/A#
    arguments: {closureName: domain.analyzeProgression, args: {chords: A#m D#m G##dim7 A#m}}
    expect: {contains: ['Key: A# minor', 'i      iv     vii°   i']}
    known:
      defect: analysis-key-of-twin
      ticket: 772
      got: {contains: ['Key: Bb major', 'I      IV     vii°   I']}
