# Our own cases for tests/packs/test_contract.py.
scale:
  right:
    - prompt: spell the e♭ minor scale
      cells: {spelling: [Eb, F, Gb, Ab, Bb, Cb, Db]}
    - prompt: what notes are in a flat major
      cells: {spelling: [Ab, Bb, C, Db, Eb, F, G]}
    - prompt: notes in the a minor scale
      cells: {spelling: [A, B, C, D, E, F, G]}
    - prompt: Give me a list of the notes in F-sharp min.
      cells: {spelling: [F#, G#, A, B, C#, D, E]}
    - prompt: Which notes belong to the key of F#
      cells: {spelling: [F#, G#, A#, B, C#, D#, E#]}
    - prompt: Bm scale
      cells: {spelling: [B, C#, D, E, F#, G, A]}
    - prompt: minor scale starting on G
      cells: {spelling: [G, A, Bb, C, D, Eb, F]}
    - prompt: A natural minor, please
      cells: {spelling: [A, B, C, D, E, F, G]}
    - prompt: notes of G# harmonic minor
      cells: {spelling: [G#, A#, B, C#, D#, E, F##]}
    - prompt: C melodic minor scale
      cells: {spelling: [C, D, Eb, F, G, A, B]}
    - prompt: notes in Am
      cells: {spelling: [A, B, C, D, E, F, G]}
    - prompt: harmonic minor formula
      cells: {key: null, steps: [2, 1, 2, 2, 1, 3, 1]}
  undecided:
    - notes in D dorian
    - A minor pentatonic scale
    - notes in a C major chord
    - notes in Am7
    - what notes are in a minor scale
  judged:
    - prompt: notes in B major
      got: {relative: Ab minor}
      wrong: {relative: [scale-relative-in-flats]}
    - prompt: notes in B major
      got: {relative: G minor}
      wrong: {relative: []}
    - prompt: notes in E major
      got: {relative: Db minor}
      wrong: {relative: []}
    - prompt: notes in Cb major
      got: {relative: G# minor}
      wrong: {relative: []}
    - prompt: notes in G major
      got: {spelling: [G, A, B, C, D, E, F#, G]}
    - prompt: notes in G major
      got: {spelling: [G, A, B, C, D, E, F#, A]}
      wrong: {spelling: []}
  read:
    - prompt: notes in A major
      text: "**A major** runs A, B, C♯, D, E, F♯ and G♯. Its relative minor is F♯m."
      cells: {key: A major, spelling: [A, B, C#, D, E, F#, G#], relative: F# minor, steps: null, misstatements: []}
    - prompt: notes in A major
      text: "# A major\n\nA B C# D E F# G# A\n\nF sharp minor is its relative minor."
      cells: {key: A major, spelling: [A, B, C#, D, E, F#, G#], relative: F# minor, steps: null, misstatements: []}
    - prompt: notes in A major
      text: "A major:\n\n1. A\n2. B\n3. C#\n4. D\n5. E\n6. F#\n7. G#\n\nRelative key: F# minor"
      cells: {key: A major, spelling: [A, B, C#, D, E, F#, G#], relative: F# minor, steps: null, misstatements: []}
    - prompt: notes in A major
      text: "A major (3 sharps): `A-B-C#-D-E-F#-G#`. The relative minor of A is F#."
      cells: {key: A major, spelling: [A, B, C#, D, E, F#, G#], relative: F# minor, steps: null, misstatements: []}
    - prompt: notes in G major
      text: G major
      evidence: ['Signature: 1 flat']
      cells: {misstatements: [1 flat for G major]}
      unread: [spelling]
    - prompt: notes in G major
      text: G major has G A B C D E F#. Its relative minor is E minor.
      evidence: ['Notes: G A B C D E F#']
      cells: {misstatements: []}
    - prompt: notes in G major
      text: G major has G A B C D E F#. Its relative minor is E minor.
      evidence: ['Notes: G A B C D E Gb']
      cells: {misstatements: [the evidence lists other notes]}
    - prompt: notes in G major
      text: G major has G A B C D E F#. Its relative minor is E minor.
      evidence: ['Relative minor: E minor']
      cells: {misstatements: []}
    - prompt: notes in G major
      text: G major has G A B C D E F#. Its relative minor is E minor.
      evidence: ['Relative minor: Fb minor']
      cells: {misstatements: [the evidence gives the relative key as Fb minor]}
    - prompt: harmonic minor formula
      text: It goes **W-H-W-W-H-W+H-H**.
      cells: {key: null, spelling: null, relative: null, steps: [2, 1, 2, 2, 1, 3, 1], misstatements: []}
    - prompt: harmonic minor formula
      text: It goes **1 2 ♭3 4 5 ♭6 7**.
      cells: {key: null, spelling: null, relative: null, steps: [2, 1, 2, 2, 1, 3, 1], misstatements: []}
    - prompt: harmonic minor formula
      text: It goes **2, 1, 2, 2, 1, 3, 1**.
      cells: {key: null, spelling: null, relative: null, steps: [2, 1, 2, 2, 1, 3, 1], misstatements: []}
key:
  right:
    - prompt: relative minor of f♯
      cells: {relative: D# minor}
    - prompt: relative major of c
      cells: {relative: Eb major}
    - prompt: What's B flat major's relative minor?
      cells: {relative: G minor}
    - prompt: relative key of C#m
      cells: {relative: E major}
    - prompt: E minor is the relative minor of which key?
      cells: {relative: G major}
    - prompt: Which minor key shares a key signature with A major?
      cells: {relative: F# minor}
    - prompt: parallel major of E-flat minor
      cells: {parallel: Eb major}
    - prompt: How many flats does a flat major have?
      cells: {signature: -4}
    - prompt: key signature for Gm
      cells: {signature: -2}
    - prompt: I am wondering how many sharps are in the key of C#
      cells: {signature: 7}
  undecided:
    - relative minor of A minor
    - relative minor of a major key
    - how many flats in the parallel minor of C
    - key signature of D dorian
  judged:
    - prompt: How many sharps in D# major?
      got: {key: D# major, signature: 9}
    - prompt: How many sharps in D# major?
      got: {key: Eb major, signature: -3}
    - prompt: How many sharps in D# major?
      got: {outcome: declined}
    - prompt: How many sharps in D# major?
      got: {signature: null}
      wrong: {signature: []}
    - prompt: How many sharps in C# major?
      got: {key: Db major, signature: -5}
      wrong: {key: [], signature: []}
    - prompt: How many sharps in Cb major?
      got: {outcome: declined}
      wrong: {outcome: [key-c-flat-declined]}
    - prompt: How many sharps in G major?
      got: {relative: E minor, parallel: E minor}
      wrong: {parallel: []}
    - prompt: sharps in D# major
      got: {signature: 0}
      wrong: {signature: [key-theoretical-as-natural]}
    - prompt: sharps in D# major
      got: {signature: 7}
      wrong: {signature: []}
    - prompt: sharps in D major
      got: {signature: 0}
      wrong: {signature: []}
    - prompt: sharps in Bm
      got: {signature: 5}
      wrong: {signature: [key-name-cut-short]}
    - prompt: sharps in B minor
      got: {signature: 5}
      wrong: {signature: []}
  read:
    - prompt: ""
      text: There are two flats in B♭ major.
      cells: {key: Bb major, signature: -2, relative: null, parallel: null, misstatements: []}
    - prompt: ""
      text: D major uses 0 flats and 2 sharps.
      cells: {key: D major, signature: 2, relative: null, parallel: null, misstatements: []}
    - prompt: ""
      text: The signature of A minor is no accidentals.
      cells: {key: A minor, signature: 0, relative: null, parallel: null, misstatements: []}
    - prompt: ""
      text: G# major needs 6 sharps and 1 double sharp.
      cells: {key: G# major, signature: 8, relative: null, parallel: null, misstatements: []}
    - prompt: ""
      text: D# major is written as Eb major, which has 3 flats.
      cells: {key: D# major, signature: -3, relative: null, parallel: null, misstatements: []}
    - prompt: ""
      text: D# major carries 9 sharps; Eb major (3 flats) is easier.
      cells: {key: D# major, signature: 9, relative: null, parallel: null, misstatements: []}
    - prompt: ""
      text: Em is the relative minor of G major. Both have 1 sharp.
      cells: {key: G major, signature: 1, relative: E minor, parallel: null, misstatements: []}
    - prompt: ""
      text: "C minor's relative major: **E♭**"
      cells: {key: C minor, signature: null, relative: Eb major, parallel: null, misstatements: []}
    - prompt: ""
      text: "Parallel minor of D: Dm. D major has 2 sharps."
      cells: {key: D major, signature: 2, relative: null, parallel: D minor, misstatements: []}
    - prompt: ""
      text: "Parallel minor of C major: C minor, which adds 3 flats."
      unread: [signature]
    - prompt: ""
      text: "Parallel minor of C major: C minor. Its signature is 3 flats."
      unread: [signature]
    - prompt: ""
      text: D# major has 7 sharps, two of them doubled.
      unread: [signature]
    - prompt: ""
      text: D major has no flats.
      unread: [signature]
    - prompt: ""
      text: "Try E minor: it goes with G major."
      unread: [relative]
    - prompt: ""
      text: E minor, the relative, goes with G major.
      unread: [key]
    - prompt: ""
      text: "Parallel minor of E major: E minor. E minor takes 2 flats."
      cells: {misstatements: [2 flats for E minor]}
