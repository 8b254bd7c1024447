# The first five prompts, and what each asks: lesson 27 of the ga-ai course
# (github.com/spareilleux/learn). The texts are our own.
outside-note:
  right:
    - prompt: why does F sound outside over Cmaj7
      cells: {note: F, symbol: Cmaj7, chord_tone: false, degree: "11", spelling: [C, E, G, B]}
    - prompt: what is F over G7
      cells: {note: F, symbol: G7, chord_tone: true, degree: b7, spelling: [G, B, D, F]}
    - prompt: why does the b9 sound so tense over C7
      cells: {note: Db, symbol: C7, chord_tone: false, degree: b9, spelling: [C, E, G, Bb]}
    - prompt: why does Bb sound outside over C major
      cells: {note: Bb, symbol: C, chord_tone: false, degree: b7}
    - prompt: why does F sound outside on top of Cmaj7
      cells: {note: F, symbol: Cmaj7, chord_tone: false}
    - prompt: is C# a chord tone of A minor
      cells: {note: C#, symbol: Am, chord_tone: false, degree: "3", spelling: [A, C, E]}
    - prompt: is G♭ a tension against Cm7♭5?
      cells: {note: Gb, symbol: Cm7b5, chord_tone: true, degree: b5}
    - prompt: why does e flat clash with an F sharp diminished seventh chord
      cells: {note: Eb, chord_tone: true, degree: bb7, spelling: [F#, A, C, Eb]}
    - prompt: Over Dm7, can I hold a B?
      cells: {note: B, symbol: Dm7, chord_tone: false, degree: "13"}
    - prompt: what's the role of E over C7sus4
      cells: {note: E, chord_tone: false, degree: "3", spelling: [C, F, G, Bb]}
    - prompt: is the sharp eleventh available on Fmaj7
      cells: {note: B, chord_tone: false, degree: "#11"}
    - prompt: why does F sound outside over a dominant chord
      cells: {outcome: declined}
  undecided:
    - why does that note clash over the chord
    - is C or Bb outside over Am
    - why does f sound outside over a minor chord
    - is F outside in C major
    - is F outside over D dorian
    - is D a chord tone of C/D
    - does an F chord work over C
    - why does the third clash over Cm
    - is the 9th a chord tone of C7b9
    - why does F sound outside over a rootless Cmaj9
  judged:
    - prompt: is G a chord tone over F7(♭9)
      got: {note: G, symbol: F7}
      wrong: {symbol: [outside-note-symbol-cut-short]}
    - prompt: is C# a chord tone over A minor
      got: {note: C#, symbol: A, chord_tone: true, degree: "3", spelling: [A, C#, E]}
      wrong:
        symbol: [outside-note-quality-word-dropped]
        chord_tone: [outside-note-quality-word-dropped]
        spelling: [outside-note-quality-word-dropped]
    - prompt: is C# a chord tone over Am
      got: {note: C#, symbol: A, chord_tone: true, degree: "3", spelling: [A, C#, E]}
      wrong: {symbol: [], chord_tone: [], spelling: []}
    - prompt: is C# a chord tone over A minor
      got: {note: C#, symbol: Am, chord_tone: true, degree: "3", spelling: [A, C#, E]}
      wrong: {chord_tone: [], spelling: []}
    - prompt: is F♯ a tension over Cmaj7
      got: {note: F, symbol: Cmaj7, chord_tone: false, degree: "11", spelling: [C, E, G, B]}
      wrong: {note: [outside-note-sign-unread], degree: [outside-note-sign-unread]}
    - prompt: is F# a tension over Cmaj7
      got: {note: F, degree: "11"}
      wrong: {note: [], degree: []}
    - prompt: is F# a tension over Cmaj7
      got: {note: Gb, degree: b5}
    - prompt: what is Eb over Cm
      got: {chord_tone: true, degree: "#9"}
      wrong: {degree: []}
    - prompt: what is D# over Cm
      got: {chord_tone: true, degree: b3}
    - prompt: what is F over C13
      got: {chord_tone: false, degree: "11", spelling: [C, E, G, Bb, D, A]}
    - prompt: what is F over C13
      got: {chord_tone: true, degree: "11", spelling: [C, E, G, Bb, D, A]}
      wrong: {spelling: []}
    - prompt: what is E over C11
      got: {chord_tone: false, spelling: [C, E, G, Bb, D, F]}
      wrong: {chord_tone: []}
    - prompt: what is F over C11
      got: {chord_tone: false, spelling: [C, E, G, Bb, D, F]}
    - prompt: what is F over Cm11
      got: {chord_tone: false}
      wrong: {chord_tone: []}
    - prompt: what is D over C9
      got: {chord_tone: false}
      wrong: {chord_tone: []}
    - prompt: what is F over C-7
      got: {outcome: declined}
      wrong: {outcome: [outside-note-symbol-cut-short]}
    - prompt: what is F over C major
      got: {outcome: declined}
      wrong: {outcome: []}
    - prompt: what is F over C7
      got: {spelling: [C, E, G, A#]}
      wrong: {spelling: [outside-note-misspelt]}
    - prompt: what is F over C7
      got: {spelling: [C, Fb, G, Bb]}
      wrong: {spelling: []}
    - prompt: what is F over C7
      got: {spelling: [C, E, G, B]}
      wrong: {spelling: []}
  read:
    - prompt: what is F over Cmaj7
      text: "F is not a chord tone of Cmaj7 (C E G B). It is the 11th, a half step above the major third."
      cells: &f {note: F, symbol: Cmaj7, chord_tone: false, degree: "11", spelling: [C, E, G, B], misstatements: []}
    - prompt: what is F over Cmaj7
      text: "- Note: F\r\n- Chord: C major 7\r\n- Chord tone: no\r\n- Degree: 11\r\n- Chord tones: C, E, G and B"
      cells: *f
    - prompt: what is F over Cmaj7
      text: "| Note | Chord | Degree | Verdict |\n|-|-|-|-|\n| F | Cmaj7 | 11 | avoid note |"
      evidence: ["Cmaj7 is spelled C-E-G-B"]
      cells: *f
    - prompt: what is F over Cmaj7
      text: "Over **Cmaj7**, F is the natural eleventh, an avoid note. Resolve it to the major third, E."
      evidence: ["Notes: C E G B"]
      cells: *f
    - prompt: what is F over Cmaj7
      text: "F over Cmaj7 (C E G B): a chromatic note, the 11. It leans down to E (the major third)."
      cells: *f
    - prompt: what is A against F
      text: A against F major belongs to the chord, as its major third.
      cells: {note: A, symbol: F, chord_tone: true, degree: "3", misstatements: []}
      unread: [spelling]
    - prompt: what is Eb over Cm
      text: E♭ is in Cm. It is the third.
      cells: {note: Eb, symbol: Cm, chord_tone: true}
      unread: [degree]
    - prompt: what is Eb over Cm
      text: You asked about Eb over Cm.
      evidence: ["Relation: minor third, ChordTone"]
      unread: [chord_tone, degree]
    - prompt: what is F# over C
      text: "F# over C: a tension, the #11."
      evidence: ["Note: F (pitch class 5)", "Relation: 11, ChordTone"]
      cells:
        misstatements:
          - note is also given as F
          - degree is also given as 11
          - chord_tone is also given as True
          - the pitch class of F#
    - prompt: what is F over C
      text: F over C is the 11, an avoid note. It lies a semitone above the perfect fifth.
      cells: {degree: "11", misstatements: [a semitone above 5]}
    - prompt: what is F over C
      text: F over C is the 11, a tension, as it is not a half step above any chord tone.
      cells: {chord_tone: false, misstatements: [not a half step above a chord tone]}
