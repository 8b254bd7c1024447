# yaml-language-server: $schema=../spec.schema.json
# Questions and right answers: lesson 11 of the ga-ai course (github.com/spareilleux/learn).
# Wrong answers: observed from GuitarAlchemist/ga at c781df5c, and as the lesson gives them.
format: 1
suite: lesson-11
title: ga_key_identify skips seventh chords, and drops a last sharp or sign
cases:
  - skill: tool.ga_key_identify
    id: read/bare-list
    arguments: {query: Dm7 G7 Cmaj7}
    expect: {Data.RecognizedChords: [Dm7, G7, Cmaj7]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: []}}
  - skill: tool.ga_key_identify
    id: ii7-V7-Imaj7/Cb
    arguments: {query: 'What key is Dbm7 Gb7 Cbmaj7 in?'}
    expect: {Data.RecognizedChords: [Dbm7, Gb7, Cbmaj7]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: []}}
  - skill: tool.ga_key_identify
    id: ii7-V7-Imaj7/Gb
    arguments: {query: 'What key is Abm7 Db7 Gbmaj7 in?'}
    expect: {Data.RecognizedChords: [Abm7, Db7, Gbmaj7]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: []}}
  - skill: tool.ga_key_identify
    id: ii7-V7-Imaj7/Db
    arguments: {query: 'What key is Ebm7 Ab7 Dbmaj7 in?'}
    expect: {Data.RecognizedChords: [Ebm7, Ab7, Dbmaj7]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: []}}
  - skill: tool.ga_key_identify
    id: ii7-V7-Imaj7/Ab
    arguments: {query: 'What key is Bbm7 Eb7 Abmaj7 in?'}
    expect: {Data.RecognizedChords: [Bbm7, Eb7, Abmaj7]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: []}}
  - skill: tool.ga_key_identify
    id: ii7-V7-Imaj7/Eb
    arguments: {query: 'What key is Fm7 Bb7 Ebmaj7 in?'}
    expect: {Data.RecognizedChords: [Fm7, Bb7, Ebmaj7]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: []}}
  - skill: tool.ga_key_identify
    id: ii7-V7-Imaj7/Bb
    arguments: {query: 'What key is Cm7 F7 Bbmaj7 in?'}
    expect: {Data.RecognizedChords: [Cm7, F7, Bbmaj7]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: []}}
  - skill: tool.ga_key_identify
    id: ii7-V7-Imaj7/F
    arguments: {query: 'What key is Gm7 C7 Fmaj7 in?'}
    expect: {Data.RecognizedChords: [Gm7, C7, Fmaj7]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: []}}
  - skill: tool.ga_key_identify
    id: ii7-V7-Imaj7/C
    arguments: {query: 'What key is Dm7 G7 Cmaj7 in?'}
    expect: {Data.RecognizedChords: [Dm7, G7, Cmaj7]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: []}}
  - skill: tool.ga_key_identify
    id: ii7-V7-Imaj7/G
    arguments: {query: 'What key is Am7 D7 Gmaj7 in?'}
    expect: {Data.RecognizedChords: [Am7, D7, Gmaj7]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: []}}
  - skill: tool.ga_key_identify
    id: ii7-V7-Imaj7/D
    arguments: {query: 'What key is Em7 A7 Dmaj7 in?'}
    expect: {Data.RecognizedChords: [Em7, A7, Dmaj7]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: []}}
  - skill: tool.ga_key_identify
    id: ii7-V7-Imaj7/A
    arguments: {query: 'What key is Bm7 E7 Amaj7 in?'}
    expect: {Data.RecognizedChords: [Bm7, E7, Amaj7]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: []}}
  - skill: tool.ga_key_identify
    id: ii7-V7-Imaj7/E
    arguments: {query: 'What key is F#m7 B7 Emaj7 in?'}
    expect: {Data.RecognizedChords: [F#m7, B7, Emaj7]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: [F#]}}
  - skill: tool.ga_key_identify
    id: ii7-V7-Imaj7/B
    arguments: {query: 'What key is C#m7 F#7 Bmaj7 in?'}
    expect: {Data.RecognizedChords: [C#m7, F#7, Bmaj7]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: [C#, F#]}}
  - skill: tool.ga_key_identify
    id: ii7-V7-Imaj7/F#
    arguments: {query: 'What key is G#m7 C#7 F#maj7 in?'}
    expect: {Data.RecognizedChords: [G#m7, C#7, F#maj7]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: [G#, C#, F#]}}
  - skill: tool.ga_key_identify
    id: ii7-V7-Imaj7/C#
    arguments: {query: 'What key is D#m7 G#7 C#maj7 in?'}
    expect: {Data.RecognizedChords: [D#m7, G#7, C#maj7]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: [D#, G#, C#]}}
  - skill: tool.ga_key_identify
    id: I-IV-V-I/B
    arguments: {query: 'What key is B E F# B in?'}
    expect: {contains: 'RecognizedChords: ["B", "E", "F#"'}
    known:
      defect: key-chords-unread
      ticket: 771
      got: {contains: 'RecognizedChords: ["B", "E", "F"]'}
  - skill: tool.ga_key_identify
    id: I-IV-V-I/F#
    arguments: {query: 'What key is F# B C# F# in?'}
    expect: {contains: 'RecognizedChords: ["F#", "B", "C#"'}
    known:
      defect: key-chords-unread
      ticket: 771
      got: {contains: 'RecognizedChords: ["F", "B", "C"]'}
  - skill: tool.ga_key_identify
    id: I-IV-V-I/C#
    arguments: {query: 'What key is C# F# G# C# in?'}
    expect: {contains: 'RecognizedChords: ["C#", "F#", "G#"'}
    known:
      defect: key-chords-unread
      ticket: 771
      got: {contains: 'RecognizedChords: ["C", "F", "G"]'}
  - skill: tool.ga_key_identify
    id: I-II-V-I/E
    arguments: {query: 'What key is E F# B E in?'}
    expect: {contains: 'RecognizedChords: ["E", "F#", "B"'}
    known:
      defect: key-chords-unread
      ticket: 771
      got: {contains: 'RecognizedChords: ["E", "F", "B"]'}
  - skill: tool.ga_key_identify
    id: I-II-V-I/B
    arguments: {query: 'What key is B C# F# B in?'}
    expect: {contains: 'RecognizedChords: ["B", "C#", "F#"'}
    known:
      defect: key-chords-unread
      ticket: 771
      got: {contains: 'RecognizedChords: ["B", "C", "F"]'}
  - skill: tool.ga_key_identify
    id: I-II-V-I/F#
    arguments: {query: 'What key is F# G# C# F# in?'}
    expect: {contains: 'RecognizedChords: ["F#", "G#", "C#"'}
    known:
      defect: key-chords-unread
      ticket: 771
      got: {contains: 'RecognizedChords: ["F", "G", "C"]'}
  - skill: tool.ga_key_identify
    id: I-II-V-I/C#
    arguments: {query: 'What key is C# D# G# C# in?'}
    expect: {contains: 'RecognizedChords: ["C#", "D#", "G#"'}
    known:
      defect: key-chords-unread
      ticket: 771
      got: {contains: 'RecognizedChords: ["C", "D", "G"]'}
  - skill: tool.ga_key_identify
    id: i-iv-V-i/B
    arguments: {query: 'What key is Bm Em F# Bm in?'}
    expect: {contains: 'RecognizedChords: ["Bm", "Em", "F#"'}
    known:
      defect: key-chords-unread
      ticket: 771
      got: {contains: 'RecognizedChords: ["Bm", "Em", "F"]'}
  - skill: tool.ga_key_identify
    id: i-iv-V-i/F#
    arguments: {query: 'What key is F#m Bm C# F#m in?'}
    expect: {contains: 'RecognizedChords: ["F#m", "Bm", "C#"'}
    known:
      defect: key-chords-unread
      ticket: 771
      got: {contains: 'RecognizedChords: ["F#m", "Bm", "C"]'}
  - skill: tool.ga_key_identify
    id: i-iv-V-i/C#
    arguments: {query: 'What key is C#m F#m G# C#m in?'}
    expect: {contains: 'RecognizedChords: ["C#m", "F#m", "G#"'}
    known:
      defect: key-chords-unread
      ticket: 771
      got: {contains: 'RecognizedChords: ["C#m", "F#m", "G"]'}
  - skill: tool.ga_key_identify
    id: i-iv-V-i/G#
    arguments: {query: 'What key is G#m C#m D# G#m in?'}
    expect: {contains: 'RecognizedChords: ["G#m", "C#m", "D#"'}
    known:
      defect: key-chords-unread
      ticket: 771
      got: {contains: 'RecognizedChords: ["G#m", "C#m", "D"]'}
  - skill: tool.ga_key_identify
    id: i-iv-V-i/D#
    arguments: {query: 'What key is D#m G#m A# D#m in?'}
    expect: {contains: 'RecognizedChords: ["D#m", "G#m", "A#"'}
    known:
      defect: key-chords-unread
      ticket: 771
      got: {contains: 'RecognizedChords: ["D#m", "G#m", "A"]'}
  - skill: tool.ga_key_identify
    id: i-iv-V-i/A#
    arguments: {query: 'What key is A#m D#m E# A#m in?'}
    expect: {contains: 'RecognizedChords: ["A#m", "D#m", "E#"'}
    known:
      defect: key-chords-unread
      ticket: 771
      got: {contains: 'RecognizedChords: ["A#m", "D#m", "E"]'}
  - skill: tool.ga_key_identify
    id: iiø7-V7-i/Ab
    arguments: {query: 'What key is Bbm7b5 Eb7 Abm in?'}
    expect: {Data.RecognizedChords: [Bbm7b5, Eb7, Abm]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: [Abm]}}
  - skill: tool.ga_key_identify
    id: iiø7-V7-i/Eb
    arguments: {query: 'What key is Fm7b5 Bb7 Ebm in?'}
    expect: {Data.RecognizedChords: [Fm7b5, Bb7, Ebm]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: [Ebm]}}
  - skill: tool.ga_key_identify
    id: iiø7-V7-i/Bb
    arguments: {query: 'What key is Cm7b5 F7 Bbm in?'}
    expect: {Data.RecognizedChords: [Cm7b5, F7, Bbm]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: [Bbm]}}
  - skill: tool.ga_key_identify
    id: iiø7-V7-i/F
    arguments: {query: 'What key is Gm7b5 C7 Fm in?'}
    expect: {Data.RecognizedChords: [Gm7b5, C7, Fm]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: [Fm]}}
  - skill: tool.ga_key_identify
    id: iiø7-V7-i/C
    arguments: {query: 'What key is Dm7b5 G7 Cm in?'}
    expect: {Data.RecognizedChords: [Dm7b5, G7, Cm]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: [Cm]}}
  - skill: tool.ga_key_identify
    id: iiø7-V7-i/G
    arguments: {query: 'What key is Am7b5 D7 Gm in?'}
    expect: {Data.RecognizedChords: [Am7b5, D7, Gm]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: [Gm]}}
  - skill: tool.ga_key_identify
    id: iiø7-V7-i/D
    arguments: {query: 'What key is Em7b5 A7 Dm in?'}
    expect: {Data.RecognizedChords: [Em7b5, A7, Dm]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: [Dm]}}
  - skill: tool.ga_key_identify
    id: iiø7-V7-i/A
    arguments: {query: 'What key is Bm7b5 E7 Am in?'}
    expect: {Data.RecognizedChords: [Bm7b5, E7, Am]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: [Am]}}
  - skill: tool.ga_key_identify
    id: iiø7-V7-i/E
    arguments: {query: 'What key is F#m7b5 B7 Em in?'}
    expect: {Data.RecognizedChords: [F#m7b5, B7, Em]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: [F#, Em]}}
  - skill: tool.ga_key_identify
    id: iiø7-V7-i/B
    arguments: {query: 'What key is C#m7b5 F#7 Bm in?'}
    expect: {Data.RecognizedChords: [C#m7b5, F#7, Bm]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: [C#, F#, Bm]}}
  - skill: tool.ga_key_identify
    id: iiø7-V7-i/F#
    arguments: {query: 'What key is G#m7b5 C#7 F#m in?'}
    expect: {Data.RecognizedChords: [G#m7b5, C#7, F#m]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: [G#, C#, F#m]}}
  - skill: tool.ga_key_identify
    id: iiø7-V7-i/C#
    arguments: {query: 'What key is D#m7b5 G#7 C#m in?'}
    expect: {Data.RecognizedChords: [D#m7b5, G#7, C#m]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: [D#, G#, C#m]}}
  - skill: tool.ga_key_identify
    id: iiø7-V7-i/G#
    arguments: {query: 'What key is A#m7b5 D#7 G#m in?'}
    expect: {Data.RecognizedChords: [A#m7b5, D#7, G#m]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: [A#, D#, G#m]}}
  - skill: tool.ga_key_identify
    id: iiø7-V7-i/D#
    arguments: {query: 'What key is E#m7b5 A#7 D#m in?'}
    expect: {Data.RecognizedChords: [E#m7b5, A#7, D#m]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: [E#, A#, D#m]}}
  - skill: tool.ga_key_identify
    id: iiø7-V7-i/A#
    arguments: {query: 'What key is B#m7b5 E#7 A#m in?'}
    expect: {Data.RecognizedChords: [B#m7b5, E#7, A#m]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: [B#, E#, A#m]}}
  - skill: tool.ga_key_identify
    id: i-VI-III-VII/G#
    arguments: {query: 'What key is G#m E B F# in?'}
    expect: {Data.RecognizedChords: [G#m, E, B, F#]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: [G#m, E, B, F]}}
  - skill: tool.ga_key_identify
    id: i-VI-III-VII/D#
    arguments: {query: 'What key is D#m B F# C# in?'}
    expect: {Data.RecognizedChords: [D#m, B, F#, C#]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: [D#m, B, F, C]}}
  - skill: tool.ga_key_identify
    id: i-VI-III-VII/A#
    arguments: {query: 'What key is A#m F# C# G# in?'}
    expect: {Data.RecognizedChords: [A#m, F#, C#, G#]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: [A#m, F, C, G]}}
  - skill: tool.ga_key_identify
    id: 'read/C+'
    arguments: {query: 'What key is C+ in?'}
    expect: {matches: 'RecognizedChords: \["C(\+|aug)"\]'}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: [C]}}
  - skill: tool.ga_key_identify
    id: read/C°
    arguments: {query: 'What key is C° in?'}
    expect: {matches: 'RecognizedChords: \["C(°|dim)"\]'}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: [C]}}
  - skill: tool.ga_key_identify
    id: read/Cmin
    arguments: {query: 'What key is Cmin in?'}
    expect: {matches: 'RecognizedChords: \["Cm(in)?"\]'}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: []}}
  - skill: tool.ga_key_identify
    id: read/C#
    arguments: {query: 'What key is C# in?'}
    expect: {Data.RecognizedChords: [C#]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: [C]}}
  - skill: tool.ga_key_identify
    id: read/F#
    arguments: {query: 'What key is F# in?'}
    expect: {Data.RecognizedChords: [F#]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: [F]}}
  - skill: tool.ga_key_identify
    id: read/F#7
    arguments: {query: 'What key is F#7 in?'}
    expect: {Data.RecognizedChords: [F#7]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: [F#]}}
  - skill: tool.ga_key_identify
    id: 'read/B♭'
    arguments: {query: 'What key is B♭ in?'}
    expect: {matches: 'RecognizedChords: \["B[b♭]"\]'}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: [B]}}
  - skill: tool.ga_key_identify
    id: 'read/F♯'
    arguments: {query: 'What key is F♯ in?'}
    expect: {matches: 'RecognizedChords: \["F[#♯]"\]'}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: [F]}}
  - skill: tool.ga_key_identify
    id: read/C7
    arguments: {query: 'What key is C7 in?'}
    expect: {Data.RecognizedChords: [C7]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: []}}
  - skill: tool.ga_key_identify
    id: read/Cm7
    arguments: {query: 'What key is Cm7 in?'}
    expect: {Data.RecognizedChords: [Cm7]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: []}}
  - skill: tool.ga_key_identify
    id: read/Cmaj7
    arguments: {query: 'What key is Cmaj7 in?'}
    expect: {Data.RecognizedChords: [Cmaj7]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: []}}
  - skill: tool.ga_key_identify
    id: read/CM7
    arguments: {query: 'What key is CM7 in?'}
    expect: {matches: 'RecognizedChords: \["C(M|maj)7"\]'}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: []}}
  - skill: tool.ga_key_identify
    id: read/CΔ7
    arguments: {query: 'What key is CΔ7 in?'}
    expect: {matches: 'RecognizedChords: \["C(Δ|maj)7"\]'}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: []}}
  - skill: tool.ga_key_identify
    id: read/Cm7b5
    arguments: {query: 'What key is Cm7b5 in?'}
    expect: {Data.RecognizedChords: [Cm7b5]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: []}}
  - skill: tool.ga_key_identify
    id: read/Cø7
    arguments: {query: 'What key is Cø7 in?'}
    expect: {matches: 'RecognizedChords: \["C(ø7|m7b5)"\]'}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: []}}
  - skill: tool.ga_key_identify
    id: read/Cdim7
    arguments: {query: 'What key is Cdim7 in?'}
    expect: {Data.RecognizedChords: [Cdim7]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: []}}
  - skill: tool.ga_key_identify
    id: read/C6
    arguments: {query: 'What key is C6 in?'}
    expect: {Data.RecognizedChords: [C6]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: []}}
  - skill: tool.ga_key_identify
    id: read/C9
    arguments: {query: 'What key is C9 in?'}
    expect: {Data.RecognizedChords: [C9]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: []}}
  - skill: tool.ga_key_identify
    id: read/Csus4
    arguments: {query: 'What key is Csus4 in?'}
    expect: {Data.RecognizedChords: [Csus4]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: []}}
  - skill: tool.ga_key_identify
    id: read/Cadd9
    arguments: {query: 'What key is Cadd9 in?'}
    expect: {Data.RecognizedChords: [Cadd9]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: []}}
  - skill: tool.ga_key_identify
    id: read/C7#9
    arguments: {query: 'What key is C7#9 in?'}
    expect: {Data.RecognizedChords: [C7#9]}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: []}}
  - skill: tool.ga_key_identify
    id: read/C/E
    arguments: {query: 'What key is C/E in?'}
    expect: {matches: 'RecognizedChords: \["C(/E)?"\]'}
    known: {defect: key-chords-unread, ticket: 771, got: {Data.RecognizedChords: [C, E]}}
