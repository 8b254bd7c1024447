# yaml-language-server: $schema=../spec.schema.json
# Questions and right answers: lesson 13 of the ga-ai course (github.com/spareilleux/learn).
# Wrong answers: observed from GuitarAlchemist/ga at c781df5c, and as the lesson gives them.
# The lesson says that GA mended this after c781df5c. The rest of its ticket needs that mending.
format: 1
suite: lesson-13
title: analyzeProgression takes the key and the numerals from the roots alone
cases:
  - skill: tool.ga_dsl_eval
    id: ii7-V7-Imaj7/C
    arguments: {closureName: domain.analyzeProgression, args: {chords: Dm7 G7 Cmaj7}}
    expect: {contains: ['Key: C major', 'ii     V      I']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: D minor', 'i      iv     VII']}
  - skill: tool.ga_dsl_eval
    id: IV-V-I/C
    arguments: {closureName: domain.analyzeProgression, args: {chords: F G C}}
    expect: {contains: ['Key: C major', 'IV     V      I']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: F major', 'I      ii     V']}
  - skill: tool.ga_dsl_eval
    id: i-iv-V-i/C
    arguments: {closureName: domain.analyzeProgression, args: {chords: Cm Fm G Cm}}
    expect: {contains: ['Key: C minor', 'i      iv     V      i']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: C major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-v-i/C
    arguments: {closureName: domain.analyzeProgression, args: {chords: Cm Fm Gm Cm}}
    expect: {contains: ['Key: C minor', 'i      iv     v      i']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: C major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: iiø7-V7-i/C
    arguments: {closureName: domain.analyzeProgression, args: {chords: Dm7b5 G7 Cm}}
    expect: {contains: ['Key: C minor', 'iiø    V      i']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: D minor', 'i      iv     VII']}
  - skill: tool.ga_dsl_eval
    id: ii7-V7-Imaj7/Ab
    arguments: {closureName: domain.analyzeProgression, args: {chords: Bbm7 Eb7 Abmaj7}}
    expect: {contains: ['Key: Ab major', 'ii     V      I']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: Bb minor', 'i      iv     VII']}
  - skill: tool.ga_dsl_eval
    id: ii7-V7-Imaj7/Eb
    arguments: {closureName: domain.analyzeProgression, args: {chords: Fm7 Bb7 Ebmaj7}}
    expect: {contains: ['Key: Eb major', 'ii     V      I']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: F minor', 'i      iv     VII']}
  - skill: tool.ga_dsl_eval
    id: ii7-V7-Imaj7/Bb
    arguments: {closureName: domain.analyzeProgression, args: {chords: Cm7 F7 Bbmaj7}}
    expect: {contains: ['Key: Bb major', 'ii     V      I']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: C minor', 'i      iv     VII']}
  - skill: tool.ga_dsl_eval
    id: ii7-V7-Imaj7/F
    arguments: {closureName: domain.analyzeProgression, args: {chords: Gm7 C7 Fmaj7}}
    expect: {contains: ['Key: F major', 'ii     V      I']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: G minor', 'i      iv     VII']}
  - skill: tool.ga_dsl_eval
    id: ii7-V7-Imaj7/G
    arguments: {closureName: domain.analyzeProgression, args: {chords: Am7 D7 Gmaj7}}
    expect: {contains: ['Key: G major', 'ii     V      I']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: A minor', 'i      iv     VII']}
  - skill: tool.ga_dsl_eval
    id: ii7-V7-Imaj7/D
    arguments: {closureName: domain.analyzeProgression, args: {chords: Em7 A7 Dmaj7}}
    expect: {contains: ['Key: D major', 'ii     V      I']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: E minor', 'i      iv     VII']}
  - skill: tool.ga_dsl_eval
    id: ii7-V7-Imaj7/A
    arguments: {closureName: domain.analyzeProgression, args: {chords: Bm7 E7 Amaj7}}
    expect: {contains: ['Key: A major', 'ii     V      I']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: B minor', 'i      iv     VII']}
  - skill: tool.ga_dsl_eval
    id: ii7-V7-Imaj7/E
    arguments: {closureName: domain.analyzeProgression, args: {chords: F#m7 B7 Emaj7}}
    expect: {contains: ['Key: E major', 'ii     V      I']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: F# minor', 'i      iv     VII']}
  - skill: tool.ga_dsl_eval
    id: IV-V-I/Ab
    arguments: {closureName: domain.analyzeProgression, args: {chords: Db Eb Ab}}
    expect: {contains: ['Key: Ab major', 'IV     V      I']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: Db major', 'I      ii     V']}
  - skill: tool.ga_dsl_eval
    id: IV-V-I/Eb
    arguments: {closureName: domain.analyzeProgression, args: {chords: Ab Bb Eb}}
    expect: {contains: ['Key: Eb major', 'IV     V      I']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: Ab major', 'I      ii     V']}
  - skill: tool.ga_dsl_eval
    id: IV-V-I/Bb
    arguments: {closureName: domain.analyzeProgression, args: {chords: Eb F Bb}}
    expect: {contains: ['Key: Bb major', 'IV     V      I']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: Eb major', 'I      ii     V']}
  - skill: tool.ga_dsl_eval
    id: IV-V-I/F
    arguments: {closureName: domain.analyzeProgression, args: {chords: Bb C F}}
    expect: {contains: ['Key: F major', 'IV     V      I']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: Bb major', 'I      ii     V']}
  - skill: tool.ga_dsl_eval
    id: IV-V-I/G
    arguments: {closureName: domain.analyzeProgression, args: {chords: C D G}}
    expect: {contains: ['Key: G major', 'IV     V      I']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: C major', 'I      ii     V']}
  - skill: tool.ga_dsl_eval
    id: IV-V-I/D
    arguments: {closureName: domain.analyzeProgression, args: {chords: G A D}}
    expect: {contains: ['Key: D major', 'IV     V      I']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: G major', 'I      ii     V']}
  - skill: tool.ga_dsl_eval
    id: IV-V-I/A
    arguments: {closureName: domain.analyzeProgression, args: {chords: D E A}}
    expect: {contains: ['Key: A major', 'IV     V      I']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: D major', 'I      ii     V']}
  - skill: tool.ga_dsl_eval
    id: IV-V-I/E
    arguments: {closureName: domain.analyzeProgression, args: {chords: A B E}}
    expect: {contains: ['Key: E major', 'IV     V      I']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: A major', 'I      ii     V']}
  - skill: tool.ga_dsl_eval
    id: i-iv-V-i/F
    arguments: {closureName: domain.analyzeProgression, args: {chords: Fm Bbm C Fm}}
    expect: {contains: ['Key: F minor', 'i      iv     V      i']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: F major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-V-i/G
    arguments: {closureName: domain.analyzeProgression, args: {chords: Gm Cm D Gm}}
    expect: {contains: ['Key: G minor', 'i      iv     V      i']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: G major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-V-i/D
    arguments: {closureName: domain.analyzeProgression, args: {chords: Dm Gm A Dm}}
    expect: {contains: ['Key: D minor', 'i      iv     V      i']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: D major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-V-i/A
    arguments: {closureName: domain.analyzeProgression, args: {chords: Am Dm E Am}}
    expect: {contains: ['Key: A minor', 'i      iv     V      i']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: A major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-V-i/E
    arguments: {closureName: domain.analyzeProgression, args: {chords: Em Am B Em}}
    expect: {contains: ['Key: E minor', 'i      iv     V      i']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: E major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-V-i/B
    arguments: {closureName: domain.analyzeProgression, args: {chords: Bm Em F# Bm}}
    expect: {contains: ['Key: B minor', 'i      iv     V      i']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: B major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-V-i/F#
    arguments: {closureName: domain.analyzeProgression, args: {chords: F#m Bm C# F#m}}
    expect: {contains: ['Key: F# minor', 'i      iv     V      i']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: F# major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-V-i/C#
    arguments: {closureName: domain.analyzeProgression, args: {chords: C#m F#m G# C#m}}
    expect: {contains: ['Key: C# minor', 'i      iv     V      i']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: Db major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-v-i/F
    arguments: {closureName: domain.analyzeProgression, args: {chords: Fm Bbm Cm Fm}}
    expect: {contains: ['Key: F minor', 'i      iv     v      i']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: F major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-v-i/G
    arguments: {closureName: domain.analyzeProgression, args: {chords: Gm Cm Dm Gm}}
    expect: {contains: ['Key: G minor', 'i      iv     v      i']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: G major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-v-i/D
    arguments: {closureName: domain.analyzeProgression, args: {chords: Dm Gm Am Dm}}
    expect: {contains: ['Key: D minor', 'i      iv     v      i']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: D major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-v-i/A
    arguments: {closureName: domain.analyzeProgression, args: {chords: Am Dm Em Am}}
    expect: {contains: ['Key: A minor', 'i      iv     v      i']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: A major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-v-i/E
    arguments: {closureName: domain.analyzeProgression, args: {chords: Em Am Bm Em}}
    expect: {contains: ['Key: E minor', 'i      iv     v      i']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: E major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-v-i/B
    arguments: {closureName: domain.analyzeProgression, args: {chords: Bm Em F#m Bm}}
    expect: {contains: ['Key: B minor', 'i      iv     v      i']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: B major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-v-i/F#
    arguments: {closureName: domain.analyzeProgression, args: {chords: F#m Bm C#m F#m}}
    expect: {contains: ['Key: F# minor', 'i      iv     v      i']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: F# major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: i-iv-v-i/C#
    arguments: {closureName: domain.analyzeProgression, args: {chords: C#m F#m G#m C#m}}
    expect: {contains: ['Key: C# minor', 'i      iv     v      i']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: Db major', 'I      IV     V      I']}
  - skill: tool.ga_dsl_eval
    id: iiø7-V7-i/F
    arguments: {closureName: domain.analyzeProgression, args: {chords: Gm7b5 C7 Fm}}
    expect: {contains: ['Key: F minor', 'iiø    V      i']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: G minor', 'i      iv     VII']}
  - skill: tool.ga_dsl_eval
    id: iiø7-V7-i/G
    arguments: {closureName: domain.analyzeProgression, args: {chords: Am7b5 D7 Gm}}
    expect: {contains: ['Key: G minor', 'iiø    V      i']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: A minor', 'i      iv     VII']}
  - skill: tool.ga_dsl_eval
    id: iiø7-V7-i/D
    arguments: {closureName: domain.analyzeProgression, args: {chords: Em7b5 A7 Dm}}
    expect: {contains: ['Key: D minor', 'iiø    V      i']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: E minor', 'i      iv     VII']}
  - skill: tool.ga_dsl_eval
    id: iiø7-V7-i/A
    arguments: {closureName: domain.analyzeProgression, args: {chords: Bm7b5 E7 Am}}
    expect: {contains: ['Key: A minor', 'iiø    V      i']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: B minor', 'i      iv     VII']}
  - skill: tool.ga_dsl_eval
    id: iiø7-V7-i/E
    arguments: {closureName: domain.analyzeProgression, args: {chords: F#m7b5 B7 Em}}
    expect: {contains: ['Key: E minor', 'iiø    V      i']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: F# minor', 'i      iv     VII']}
  - skill: tool.ga_dsl_eval
    id: iiø7-V7-i/B
    arguments: {closureName: domain.analyzeProgression, args: {chords: C#m7b5 F#7 Bm}}
    expect: {contains: ['Key: B minor', 'iiø    V      i']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: Db minor', 'i      iv     VII']}
  - skill: tool.ga_dsl_eval
    id: iiø7-V7-i/F#
    arguments: {closureName: domain.analyzeProgression, args: {chords: G#m7b5 C#7 F#m}}
    expect: {contains: ['Key: F# minor', 'iiø    V      i']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: Ab minor', 'i      iv     VII']}
  - skill: tool.ga_dsl_eval
    id: iiø7-V7-i/C#
    arguments: {closureName: domain.analyzeProgression, args: {chords: D#m7b5 G#7 C#m}}
    expect: {contains: ['Key: C# minor', 'iiø    V      i']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: Eb minor', 'i      iv     VII']}
  - skill: tool.ga_dsl_eval
    id: example/Fm-Bbm-C7-Fm
    arguments: {closureName: domain.analyzeProgression, args: {chords: Fm Bbm C7 Fm}}
    expect: {contains: ['Key: F minor', 'i      iv     V      i']}
    known:
      defect: analysis-by-roots-alone
      ticket: 775
      got: {contains: ['Key: F major', 'I      IV     V      I']}
