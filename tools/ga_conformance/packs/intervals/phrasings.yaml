# Our own cases for tests/packs/test_contract.py.
interval:
  right:
    - prompt: interval between e and g#
      cells: {notes: [E, G#], name: M3}
    - prompt: B♭ to D?
      cells: {notes: [Bb, D], name: M3}
    - prompt: What's the distance from a to c sharp
      cells: {notes: [A, C#], name: M3}
    - prompt: interval from c to a
      cells: {notes: [C, A], name: M6}
    - prompt: INTERVAL FROM BB TO F
      cells: {notes: [Bb, F], name: P5}
    - prompt: interval from A flat up to E-flat.
      cells: {notes: [Ab, Eb], name: P5}
    - prompt: interval from b to bb
      cells: {notes: [B, Bb], name: d1}
    - prompt: From C to F double sharp, what interval is that?
      cells: {notes: [C, F##], name: AA4}
    - prompt: interval C-Bbb
      cells: {notes: [C, Bbb], name: d7}
    - prompt: "A to E: how many half steps?"
      cells: {notes: [A, E], name: P5}
    - prompt: "I am stuck: what is the interval from a C to an F♯"
      cells: {notes: [C, F#], name: A4}
    - prompt: interval from "Csharp" to the note "E♭"
      cells: {notes: [C#, Eb], name: d3}
    - prompt: interval between C and the A below it
      cells: {notes: [A, C], name: m3}
    - prompt: How far is G above D?
      cells: {notes: [D, G], name: P4}
    - prompt: How far is G from D?
      cells: {notes: [D, G], name: P4}
    - prompt: interval from C down to A
      cells: {notes: [A, C], name: m3}
    - prompt: Is C to E a minor third?
      cells: {notes: [C, E], name: M3}
    - prompt: What is a major third above A?
      cells: {notes: [A, C#], name: M3}
    - prompt: A minor third above a
      cells: {notes: [A, C], name: m3}
    - prompt: what note is a diminished 7th below Bb
      cells: {notes: [C#, Bb], name: d7}
    - prompt: go up a fifth from B
      cells: {notes: [B, F#], name: P5}
    - prompt: M6 above E♭
      cells: {notes: [Eb, C], name: M6}
    - prompt: a tritone above F
      cells: {notes: [F, B], name: A4}
    - prompt: What Is A Perfect Fifth?
      cells: {notes: null, name: P5}
    - prompt: How many semitones are in an octave?
      cells: {notes: null, name: P8}
    - prompt: define a major ninth
      cells: {notes: null, name: M9}
  undecided:
    - intervals from C to E to G
    - distance from Cmaj7 to G7
    - invert the interval from C to E
    - C is a major third above what?
    - what is a major fifth
    - what is a third above C
    - what is an interval
  judged:
    - prompt: What is the interval from C to Cb?
      got: {notes: [C, Cb], name: d1, semitones: -1}
    - prompt: What is the interval from C to Cb?
      got: {notes: [C, Cb], name: d8, semitones: 11}
    - prompt: What is the interval from C to Cb?
      got: {notes: [C, Cb], name: A1, semitones: -1}
    - prompt: What is the interval from C to Cb?
      got: {notes: [C, Cb], name: d1, semitones: 11}
      wrong: {semitones: []}
    - prompt: What is the interval from C to Cb?
      got: {notes: [C, Cb], name: M7, semitones: 11}
      wrong: {name: []}
    - prompt: C up to C
      got: {notes: [C, C], name: P8, semitones: 12}
    - prompt: C up to C
      got: {notes: [C, C], name: P1, semitones: 0}
    - prompt: C up to C
      got: {notes: [C, C], name: P1, semitones: 12}
      wrong: {semitones: []}
    - prompt: F# down to F#
      got: {notes: [F#, F#], name: P8, semitones: -12}
    - prompt: C up to C#
      got: {notes: [C, C#], name: A8, semitones: 13}
    - prompt: C to C#
      got: {notes: [C, C#], name: A8, semitones: 13}
      wrong: {name: [], semitones: []}
    - prompt: C up to D
      got: {notes: [C, D], name: M9, semitones: 14}
      wrong: {name: [], semitones: []}
    - prompt: What is the interval from E to G#?
      got: {notes: [E, G], name: m3}
      wrong: {notes: [interval-sharp-dropped], name: [interval-sharp-dropped]}
    - prompt: What is the interval from E to G♯?
      got: {notes: [E, G], name: m3}
      wrong: {notes: [interval-signs-unread], name: [interval-signs-unread]}
    - prompt: What is the interval from C to B#?
      got: {notes: [C, B#], name: M7}
      wrong: {name: [interval-octave-wrap]}
    - prompt: What is the interval from Fb to B#?
      got: {notes: [Fb, B#], name: P4}
      wrong: {name: [interval-triple-quality]}
    - prompt: What is the interval from E to G#?
      got: {notes: [E, G], name: M2}
      wrong: {notes: [interval-sharp-dropped], name: []}
    - prompt: What is the interval from E to G#?
      got: {notes: [E, G#], name: m3}
      wrong: {name: []}
    - prompt: What is the interval from C to Eb?
      got: {notes: [C, E], name: M3}
      wrong: {notes: [], name: []}
    - prompt: What is the interval from F# to A?
      got: {notes: [F, A], name: M3}
      wrong: {notes: [], name: []}
    - prompt: What is the interval from C to Eb?
      got: {notes: [C, Eb], name: M3}
      wrong: {name: []}
  read:
    - prompt: What is the interval from A to C#?
      text: "**A** up to **C♯** makes a *major third* (M3), which is four half steps."
      cells: {notes: [A, C#], name: M3, semitones: 4, long_name: major third}
    - prompt: What is the interval from A to C#?
      text: "A → C#: Major 3rd, 4 semitones. Its inversion is a minor sixth (m6, 8 semitones)."
      cells: {notes: [A, C#], name: M3, semitones: 4, long_name: major third}
    - prompt: What is the interval from A to C#?
      text: C sharp is a major third above A. That spans 4 semitones.
      cells: {notes: [A, C#], name: M3, semitones: 4, long_name: major third}
    - prompt: What is the interval from A to C#?
      text: "## A to C#\r\n\r\n- Name: major third\r\n- Semitones: 4\r\n"
      cells: {notes: [A, C#], name: M3, semitones: 4, long_name: major third}
    - prompt: What is the interval from A to C#?
      text: "| From | To | Interval | Semitones |\n|-|-|-|-|\n| A | C# | major third | 4 |"
      cells: {notes: [A, C#], name: M3, semitones: 4, long_name: major third}
    - prompt: What is the interval from A to C#?
      text: A major third above A is C# (4 semitones).
      cells: {notes: [A, C#], name: M3, semitones: 4, long_name: major third}
    - prompt: What is the interval from A to C#?
      text: Between A and C# lies a major third of 4 semitones; a minor third has 3 semitones.
      cells: {notes: [A, C#], name: M3, semitones: 4, long_name: major third}
    - prompt: What is the interval from C# to Gb?
      text: "C# to Gb: dd fifth, dd5"
      cells: {notes: [C#, Gb], name: dd5, long_name: dd fifth}
      unread: [semitones]
    - prompt: What is the interval from C# to Gb?
      text: "C# to Gb: doubly-diminished 5th"
      cells: {notes: [C#, Gb], name: dd5, long_name: doubly diminished fifth}
      unread: [semitones]
    - prompt: What is the interval from C# to Gb?
      text: "C# to Gb: d1, −1 semitone"
      cells: {notes: [C#, Gb], name: d1, semitones: -1}
      unread: [long_name]
    - prompt: What is the interval from C# to Gb?
      text: C# to Gb is a perfect fourth or a diminished fifth.
      cells: {notes: [C#, Gb]}
      unread: [name, semitones, long_name]
    - prompt: What is the interval from Fb to B?
      text: Fb to B is a doubly augmented fourth.
      evidence: ['Interval: AA4 (AA fourth)']
      cells: {long_name: AA fourth}
    - prompt: What is the interval from Fb to B?
      text: Fb to B is a doubly augmented fourth.
      evidence: ['Interval: AA4 (doubly augmented fourth)']
      cells: {long_name: doubly augmented fourth}
