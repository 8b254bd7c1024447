# yaml-language-server: $schema=../spec.schema.json
# Questions and right answers: lesson 13 of the ga-ai course (github.com/spareilleux/learn).
# Wrong answers: observed from GuitarAlchemist/ga at c781df5c, and as the lesson gives them.
format: 1
suite: lesson-13
title: analyzeProgression misreads borrowed chords, and a minor key's vii°
cases:
  - skill: tool.ga_dsl_eval
    id: borrowed/C-Ab-G-C
    arguments: {closureName: domain.analyzeProgression, args: {chords: C Ab G C}}
    expect: {contains: ['Key: C major', 'I      bVI    V      I']}
    known:
      defect: analysis-of-borrowed-chords
      ticket: 775
      got: {contains: ['Key: C minor', 'i      VI     v      i']}
  - skill: tool.ga_dsl_eval
    id: borrowed/C-Eb-F-C
    arguments: {closureName: domain.analyzeProgression, args: {chords: C Eb F C}}
    expect: {contains: ['Key: C major', 'I      bIII   IV     I']}
    known:
      defect: analysis-of-borrowed-chords
      ticket: 775
      got: {contains: ['Key: C minor', 'i      III    iv     i']}
  - skill: tool.ga_dsl_eval
    id: borrowed/C-Bb-F-C
    arguments: {closureName: domain.analyzeProgression, args: {chords: C Bb F C}}
    expect: {contains: ['Key: C major', 'I      bVII   IV     I']}
    known:
      defect: analysis-of-borrowed-chords
      ticket: 775
      got: {contains: ['Key: C minor', 'i      VII    iv     i']}
  - skill: tool.ga_dsl_eval
    id: borrowed/C-Ab-Bb-C
    arguments: {closureName: domain.analyzeProgression, args: {chords: C Ab Bb C}}
    expect: {contains: ['Key: C major', 'I      bVI    bVII   I']}
    known:
      defect: analysis-of-borrowed-chords
      ticket: 775
      got: {contains: ['Key: C minor', 'i      VI     VII    i']}
  - skill: tool.ga_dsl_eval
    id: borrowed/Am-G#dim7-Am
    arguments: {closureName: domain.analyzeProgression, args: {chords: Am G#dim7 Am}}
    expect: {contains: ['Key: A minor', 'i      vii°   i']}
    known:
      defect: analysis-of-borrowed-chords
      ticket: 775
      got: {contains: ['Key: A major', 'I      vii°   I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-vii°7-i/C
    arguments: {closureName: domain.analyzeProgression, args: {chords: Cm Fm Bdim7 Cm}}
    expect: {contains: ['Key: C minor', 'i      iv     vii°   i']}
    known:
      defect: analysis-of-borrowed-chords
      ticket: 775
      got: {contains: ['Key: C major', 'I      IV     vii°   I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-vii°7-i/F
    arguments: {closureName: domain.analyzeProgression, args: {chords: Fm Bbm Edim7 Fm}}
    expect: {contains: ['Key: F minor', 'i      iv     vii°   i']}
    known:
      defect: analysis-of-borrowed-chords
      ticket: 775
      got: {contains: ['Key: F major', 'I      IV     vii°   I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-vii°7-i/G
    arguments: {closureName: domain.analyzeProgression, args: {chords: Gm Cm F#dim7 Gm}}
    expect: {contains: ['Key: G minor', 'i      iv     vii°   i']}
    known:
      defect: analysis-of-borrowed-chords
      ticket: 775
      got: {contains: ['Key: G major', 'I      IV     vii°   I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-vii°7-i/D
    arguments: {closureName: domain.analyzeProgression, args: {chords: Dm Gm C#dim7 Dm}}
    expect: {contains: ['Key: D minor', 'i      iv     vii°   i']}
    known:
      defect: analysis-of-borrowed-chords
      ticket: 775
      got: {contains: ['Key: D major', 'I      IV     vii°   I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-vii°7-i/A
    arguments: {closureName: domain.analyzeProgression, args: {chords: Am Dm G#dim7 Am}}
    expect: {contains: ['Key: A minor', 'i      iv     vii°   i']}
    known:
      defect: analysis-of-borrowed-chords
      ticket: 775
      got: {contains: ['Key: A major', 'I      IV     vii°   I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-vii°7-i/E
    arguments: {closureName: domain.analyzeProgression, args: {chords: Em Am D#dim7 Em}}
    expect: {contains: ['Key: E minor', 'i      iv     vii°   i']}
    known:
      defect: analysis-of-borrowed-chords
      ticket: 775
      got: {contains: ['Key: E major', 'I      IV     vii°   I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-vii°7-i/B
    arguments: {closureName: domain.analyzeProgression, args: {chords: Bm Em A#dim7 Bm}}
    expect: {contains: ['Key: B minor', 'i      iv     vii°   i']}
    known:
      defect: analysis-of-borrowed-chords
      ticket: 775
      got: {contains: ['Key: B major', 'I      IV     vii°   I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-vii°7-i/F#
    arguments: {closureName: domain.analyzeProgression, args: {chords: F#m Bm E#dim7 F#m}}
    expect: {contains: ['Key: F# minor', 'i      iv     vii°   i']}
    known:
      defect: analysis-of-borrowed-chords
      ticket: 775
      got: {contains: ['Key: F# major', 'I      IV     vii°   I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-vii°7-i/C#
    arguments: {closureName: domain.analyzeProgression, args: {chords: C#m F#m B#dim7 C#m}}
    expect: {contains: ['Key: C# minor', 'i      iv     vii°   i']}
    known:
      defect: analysis-of-borrowed-chords
      ticket: 775
      got: {contains: ['Key: Db major', 'I      IV     vii°   I']}
