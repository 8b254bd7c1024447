# Our own cases for tests/packs/test_contract.py.
chord:
  right:
    - prompt: What notes are in C7#11?
      cells: {name: C7#11, spelling: [C, E, G, Bb, F#]}
    - prompt: what notes are in f♯ø7
      cells: {name: F#m7b5, spelling: [F#, A, C, E]}
    - prompt: spell the chord E♭
      cells: {name: Eb, spelling: [Eb, G, Bb]}
    - prompt: what notes are in the chord F#
      cells: {name: F#, spelling: [F#, A#, C#]}
    - prompt: spell a b flat major chord
      cells: {name: Bb, spelling: [Bb, D, F]}
    - prompt: What's in a B-flat dominant seventh chord?
      cells: {name: Bb7, spelling: [Bb, D, F, Ab]}
    - prompt: spell a half-diminished seventh chord built on G#
      cells: {name: G#m7b5, spelling: [G#, B, D, F#]}
    - prompt: spell D minor major seventh
      cells: {name: DmMaj7, spelling: [D, F, A, C#]}
    - prompt: spell G altered
      cells: {name: G7alt, spelling: [G, B, Db, D#, F, Ab, A#]}
    - prompt: spell an A altered dominant chord
      cells: {name: A7alt, spelling: [A, C#, Eb, E#, G, Bb, B#]}
    - prompt: notes in CM9
      cells: {name: Cmaj9, spelling: [C, E, G, B, D]}
    - prompt: notes in C/F#
      cells: {name: C/F#, spelling: [C, E, G, F#]}
    - prompt: Am I right that G7 has an F?
      cells: {name: G7, spelling: [G, B, D, F]}
    - prompt: Does Cmaj7 have E and B?
      cells: {name: Cmaj7, spelling: [C, E, G, B]}
    - prompt: what chord is a c e
      cells: {name: Am, spelling: [A, C, E]}
    - prompt: what chord has a c, an e and a g
      cells: {name: C, spelling: [C, E, G]}
    - prompt: What chord do D, F and B flat make?
      cells: {name: Bb, spelling: [Bb, D, F]}
    - prompt: C-Eb-G is which triad?
      cells: {name: Cm, spelling: [C, Eb, G]}
    - prompt: name the chord D F♯ A C♯
      cells: {name: Dmaj7, spelling: [D, F#, A, C#]}
    - prompt: what chord is C D# G
      cells: {name: Cm, spelling: [C, Eb, G]}
  undecided:
    - what notes are in the C major scale
    - what is the V chord in C major
    - what notes are in Cmaj7 and G7
    - spell C, but minor
    - what notes are in Cwhatever7
    - what chord is C C# D
    - is C E G a Cmaj7?
  judged:
    - prompt: spell C13
      got: {name: C dominant 13, spelling: [C, E, G, Bb, D, A]}
    - prompt: spell C13
      got: {name: C13, spelling: [C, E, G, D, F, A]}
      wrong: {spelling: []}
    - prompt: spell C13
      got: {name: C13, spelling: [C, E, G, Bb, A]}
    - prompt: spell C9
      got: {name: C9, spelling: [C, E, G, Bb]}
      wrong: {spelling: []}
    - prompt: spell C13#4
      got: {name: C13#4, spelling: [C, E, F#, G, Bb, D, A]}
    - prompt: spell C13#4
      got: {name: C13#4, spelling: [C, E, F#, G, Bb, D, F, A]}
      wrong: {spelling: []}
    - prompt: spell C13b2
      got: {name: C13b2, spelling: [C, Db, E, G, Bb, D, A]}
      wrong: {spelling: []}
    - prompt: spell C
      got: {name: C, spelling: [C, E, G, C]}
    - prompt: what chord is C E G Bb A
      got: {name: C13, spelling: [C, E, G, Bb, A]}
    - prompt: what chord is C Eb G Bb F
      got: {name: Cm11, spelling: [C, Eb, G, Bb, F]}
    - prompt: what chord is C E Bb D F#
      got: {name: C9#11, spelling: [C, E, Bb, D, F#]}
    - prompt: what chord is C E G Bb
      got: {name: C13, spelling: [C, E, G, Bb]}
      wrong: {name: []}
    - prompt: spell Cadd9
      got: {name: Cadd2, spelling: [C, D, E, G]}
    - prompt: spell Cm
      got: {name: Cm, spelling: [C, D#, G]}
      wrong: {spelling: []}
    - prompt: spell Cm
      got: {name: Cm, spelling: [Eb, G, C]}
      wrong: {spelling: []}
    - prompt: spell C#m
      got: {name: Dbm, spelling: [Db, Fb, Ab]}
      wrong: {name: [], spelling: []}
    - prompt: spell C7alt
      got: {name: C7alt, spelling: [C, E, F#, G#, Bb, Db, D#]}
    - prompt: spell C7alt
      got: {name: C7alt, spelling: [C, E, F#, G#, Bb, Db, D#], misstatements: [F# is not the flat fifth of C]}
      wrong: {spelling: [chord-altered-fifth], misstatements: [chord-altered-fifth]}
    - prompt: spell C7alt
      got: {name: C7alt, spelling: [C, E, G, Bb, Db]}
      wrong: {spelling: []}
    - prompt: what chord is C E G A
      got: {name: Am7, spelling: [A, C, E, G]}
    - prompt: what chord is C E G A
      got: {name: C6, spelling: [A, C, E, G]}
      wrong: {spelling: []}
    - prompt: what chord is E G C
      got: {name: C/E, spelling: [C, E, G]}
    - prompt: what chord is C E G A
      got: {name: C, spelling: [C, E, G]}
      wrong: {name: [], spelling: []}
    - prompt: what makes a chord diminished
      got: {name: Bdim, spelling: [B, D, F]}
    - prompt: what makes a chord diminished
      got: {name: A, spelling: [A, C#, E]}
      wrong: {outcome: [chord-word-as-root]}
    - prompt: spell C7#11
      got: {name: C7, spelling: [C, E, G, Bb]}
      wrong: {name: [chord-symbol-cut-short], spelling: [chord-symbol-cut-short]}
    - prompt: spell C7#11
      got: {name: C7, spelling: [C, E, G, A#]}
      wrong: {name: [chord-symbol-cut-short], spelling: []}
    - prompt: spell C7#11
      got: {name: C, spelling: [C, E, G]}
      wrong: {name: [], spelling: []}
    - prompt: spell C7#11
      got: {name: C7#11, spelling: [C, E, G, Bb, F]}
      wrong: {spelling: []}
    - prompt: spell C7sus4
      got: {name: C, spelling: [C, E, G]}
      wrong: {name: [], spelling: []}
    - prompt: spell C7sus4
      got: {outcome: declined}
      wrong: {outcome: [chord-suffix-unread]}
    - prompt: spell C7
      got: {outcome: declined}
      wrong: {outcome: []}
    - prompt: spell C7alt
      got: {name: C7alt, spelling: [C, E, F, G#, Bb, Db, D#]}
      wrong: {spelling: []}
    - prompt: spell Cmaj7
      got: {name: Am, spelling: [A, C, E]}
      wrong: {name: [], spelling: []}
    - prompt: what chord is D# F## A#
      got: {name: D#m, spelling: [D#, F#, A#]}
      wrong: {name: [chord-double-accidental], spelling: [chord-double-accidental]}
    - prompt: what chord is D# F## A#
      got: {name: D#dim, spelling: [D#, F#, A]}
      wrong: {name: [], spelling: []}
    - prompt: what chord is C E G
      got: {outcome: declined}
      wrong: {outcome: []}
  read:
    - prompt: ""
      text: The Bb minor 7 chord (a mellow one) is made of Bb, Db, F and Ab.
      cells: {name: Bbm7, spelling: [Bb, Db, F, Ab], misstatements: []}
    - prompt: ""
      text: A minor seventh chord on Bb has Bb, Db, F and Ab.
      cells: {name: Bbm7, spelling: [Bb, Db, F, Ab], misstatements: []}
    - prompt: ""
      text: "**B♭m7**: B♭ – D♭ – F – A♭"
      cells: {name: Bbm7, spelling: [Bb, Db, F, Ab], misstatements: []}
    - prompt: ""
      text: "## B flat minor seventh\r\n\r\n- Bb\r\n- Db\r\n- F\r\n- Ab\r\n"
      cells: {name: Bbm7, spelling: [Bb, Db, F, Ab], misstatements: []}
    - prompt: ""
      text: Play Bb (root), Db (minor third), F (fifth) and Ab (seventh) for a Bbmin7.
      cells: {name: Bbm7, spelling: [Bb, Db, F, Ab], misstatements: []}
    - prompt: ""
      text: "| Chord | Notes |\n|---|---|\n| Bb-7 | `Bb Db F Ab` |"
      cells: {name: Bbm7, spelling: [Bb, Db, F, Ab], misstatements: []}
    - prompt: ""
      text: Chords are fun.
      unread: [name, spelling, misstatements]
    - prompt: ""
      text: No common triad or seventh chord contains C, E, G, Bb, and Db
      unread: [name, spelling, misstatements]
    - prompt: ""
      text: No chord has C, E, G, Bb and Db. The closest is C7.
      unread: [name, spelling, misstatements]
    - prompt: ""
      text: It isn't C7, which lacks one of C, E, G, Bb and Db.
      unread: [name, spelling, misstatements]
    - prompt: ""
      text: A major triad has C, E and G.
      cells: {spelling: [C, E, G], misstatements: []}
      unread: [name]
    - prompt: ""
      text: "The root is C: C, Eb and G."
      cells: {spelling: [C, Eb, G], misstatements: []}
      unread: [name]
    - prompt: ""
      text: Cm has the root C, then Eb and G.
      cells: {name: Cm}
      unread: [spelling, misstatements]
    - prompt: ""
      text: Cm is C, Eb and G, where C is C, E and G.
      unread: [name, spelling, misstatements]
    - prompt: ""
      text: "A wistful sound: A, C and E."
      cells: {spelling: [A, C, E], misstatements: []}
      unread: [name]
    - prompt: ""
      text: "C7alt: C E F# G# Bb Db D#"
      evidence: ['Intervals: root, major 3rd, flat 5th']
      cells: {misstatements: [F# is not the flat fifth of C]}
    - prompt: ""
      text: "C7alt: C E F# G# Bb Db D#"
      evidence: ['Degrees: 1 3 b5 #5 b7 b9 #9']
      cells: {misstatements: [F# is not the flat fifth of C]}
    - prompt: ""
      text: "C7alt: C E F# G# Bb Db D#"
      evidence: [It has a lowered fifth]
      cells: {misstatements: [F# is not the flat fifth of C]}
    - prompt: ""
      text: "C7alt: C E F# G# Bb Db D#"
      evidence: ['Degrees: 1 3 #11 #5 b7 b9 #9']
      cells: {misstatements: []}
    - prompt: ""
      text: "Cdim: C Eb F#"
      evidence: ['Intervals: root, minor third, sharp fourth']
      cells: {misstatements: []}
    - prompt: ""
      text: "Cdim: C Eb F#"
      evidence: ['Root: D', 'Notes: C, Eb, Gb', 'Intervals: root, minor third, flat fifth']
      cells: {misstatements: [the evidence gives the root D, the evidence lists other notes, F# is not the flat fifth of C]}
    - prompt: ""
      text: "Try Cm: C Eb G"
      confidence: 0.1
      cells: {outcome: declined}
      unread: [name, spelling]
