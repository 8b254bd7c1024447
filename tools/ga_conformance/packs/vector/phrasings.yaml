# The first four prompts are GA's own examples. The texts are our own.
vector:
  right:
    - prompt: what is the interval-class vector of Cmaj7
      cells: {notes: [0, 4, 7, 11], vector: [1, 0, 1, 2, 2, 0]}
    - prompt: ICV of the dorian mode
      cells: {notes: [0, 2, 3, 5, 7, 9, 10], vector: [2, 5, 4, 3, 6, 1]}
    - prompt: interval class vector for {0,1,4,8}
      cells: {notes: [0, 1, 4, 8], vector: [1, 0, 1, 3, 1, 0]}
    - prompt: what's the interval content of Am
      cells: {notes: [0, 4, 9], vector: [0, 0, 1, 1, 1, 0]}
    - prompt: how many tritones are there in F#7?
      cells: {notes: [1, 4, 6, 10], vector: [0, 1, 2, 1, 1, 1]}
    - prompt: ICV of the Eb minor pentatonic scale
      cells: {notes: [1, 3, 6, 8, 10], vector: [0, 3, 2, 1, 4, 0]}
    - prompt: ICV of CM7
      cells: {notes: [0, 4, 7, 11]}
    - prompt: interval vector of a diminished seventh chord
      cells: {notes: [0, 3, 6, 9], vector: [0, 0, 4, 0, 0, 2]}
    - prompt: ICV of the B flat minor triad
      cells: {notes: [1, 5, 10]}
    - prompt: ICV of the Dm scale
      cells: {notes: [0, 2, 4, 5, 7, 9, 10]}
    - prompt: ICV of the whole-tone scale
      cells: {vector: [0, 6, 0, 6, 0, 3]}
    - prompt: ICV of the chromatic scale
      cells: {vector: [12, 12, 12, 12, 12, 6]}
    - prompt: ICV of Forte 4-Z15
      cells: {vector: [1, 1, 1, 1, 1, 1]}
    - prompt: ICV of the notes C E G Bb
      cells: {notes: [0, 4, 7, 10]}
    - prompt: ICV of [047t]
      cells: {notes: [0, 4, 7, 10]}
    - prompt: ICV of A-7
      cells: {notes: [0, 4, 7, 9]}
    - prompt: which strings last longest
      cells: {outcome: declined}
  undecided:
    - ICV of a rootless Cmaj9
    - ICV of C7 without its fifth
    - ICV of Cmaj7 and G7
    - ICV of the complement of {0,4,7}
    - ICV of a minor seventh
    - ICV of C diminished scale backwards
    - ICV of the bebop scale
    - ICV of the flat chord
    - ICV of Cxyz
    - ICV OF CM7
    - ICV of 13
    - ICV of 0-2-2-1-0-0
    - ICV of <2 5 4 3 6 1>
    - what is an ICV
  judged:
    - prompt: ICV of Dm
      got: {notes: [2, 6, 9], vector: [0, 0, 1, 1, 1, 0]}
      wrong: {notes: []}
    - prompt: ICV of Dm
      got: {notes: [0, 3, 7], vector: [0, 0, 1, 1, 1, 0]}
      wrong: {notes: []}
    - prompt: ICV of D minor
      got: {notes: [2, 6, 9], vector: [0, 0, 1, 1, 1, 0]}
      wrong: {notes: [vector-words-unread]}
    - prompt: ICV of D minor
      got: {notes: [2, 5, 9], vector: [0, 0, 1, 1, 1, 0]}
    - prompt: ICV of D minor
      got: {notes: [0, 2, 4, 5, 7, 9, 10], vector: [2, 5, 4, 3, 6, 1]}
    - prompt: ICV of D minor
      got: {notes: [2, 5, 9], vector: [2, 5, 4, 3, 6, 1]}
      wrong: {vector: []}
    - prompt: ICV of the D dorian scale
      got: {notes: [0, 2, 3, 5, 7, 9, 10], vector: [2, 5, 4, 3, 6, 1]}
    - prompt: ICV of the dorian mode
      got: {notes: [0, 2, 4, 5, 7, 9, 10], vector: [2, 5, 4, 3, 6, 1]}
      wrong: {notes: []}
    - prompt: ICV of a minor scale
      got: {notes: [0, 2, 4, 5, 7, 9, 11], vector: [2, 5, 4, 3, 6, 1]}
    - prompt: ICV of the pentatonic scale
      got: {notes: [0, 3, 5, 7, 10], vector: [0, 3, 2, 1, 4, 0]}
    - prompt: ICV of a minor triad
      got: {notes: [0, 4, 9], vector: [0, 0, 1, 1, 1, 0]}
    - prompt: ICV of a minor triad
      got: {notes: [1, 4, 9], vector: [0, 0, 1, 1, 1, 0]}
      wrong: {notes: [vector-article-as-chord]}
    - prompt: ICV of C13
      got: {notes: [0, 2, 4, 7, 9, 10], vector: [1, 4, 3, 2, 4, 1]}
    - prompt: ICV of C13
      got: {notes: [0, 4, 7], vector: [0, 0, 1, 1, 1, 0]}
      wrong: {notes: [vector-unknown-as-major], vector: [vector-unknown-as-major]}
    - prompt: ICV of C13
      got: {outcome: declined}
      wrong: {outcome: [vector-unknown-as-major]}
    - prompt: ICV of C9
      got: {notes: [0, 4, 7], vector: [0, 0, 1, 1, 1, 0]}
      wrong: {notes: [], vector: []}
    - prompt: ICV of C+
      got: {notes: [0, 4, 7], vector: [0, 0, 1, 1, 1, 0]}
      wrong: {notes: [vector-symbol-cut-short], vector: [vector-symbol-cut-short]}
    - prompt: ICV of F# minor
      got: {notes: [0, 5, 9], vector: [0, 0, 1, 1, 1, 0]}
      wrong: {notes: [vector-symbol-cut-short, vector-words-unread]}
    - prompt: ICV of Cmaj7
      got: {outcome: declined}
      wrong: {outcome: []}
    - prompt: ICV of {0,4,7,14}
      got: {notes: [0, 2, 4, 7], vector: [0, 2, 1, 1, 2, 0]}
  read:
    - prompt: ICV of G7
      text: "G7 has the vector <0 1 2 1 1 1>. Its 4 notes are {2, 5, 7, 11}."
      cells: {notes: [2, 5, 7, 11], vector: [0, 1, 2, 1, 1, 1], misstatements: []}
    - prompt: ICV of G7
      text: "### G7\n\n- Notes: G, B, D, F\n- Interval vector: [012111]"
      cells: {notes: [2, 5, 7, 11], vector: [0, 1, 2, 1, 1, 1], misstatements: []}
    - prompt: ICV of G7
      text: "| Chord | Pitch classes | ICV |\n|-|-|-|\n| G7 | [7, 11, 2, 5] | 0, 1, 2, 1, 1, 1 |"
      cells: {notes: [2, 5, 7, 11], vector: [0, 1, 2, 1, 1, 1], misstatements: []}
    - prompt: ICV of G7
      text: "The ICV of G7 is ⟨0,1,2,1,1,1⟩. For example, C has the set {0,4,7} and <0 0 1 1 1 0>."
      cells: {vector: [0, 1, 2, 1, 1, 1], misstatements: []}
      unread: [notes]
    - prompt: ICV of [0,2,4,6,8,10]
      text: "The vector of [0,2,4,6,8,10] is [0,6,0,6,0,3], from the pitch classes [0,2,4,6,8,10]."
      cells: {notes: [0, 2, 4, 6, 8, 10], vector: [0, 6, 0, 6, 0, 3], misstatements: []}
    - prompt: ICV of G7
      text: "The vector is not <0 0 1 1 1 0>."
      unread: [notes, vector]
    - prompt: ICV of G7
      text: "Vector: <0 1 2 1 1>"
      unread: [vector]
    - prompt: ICV of G7
      text: "Vector: <0 1 2 1 1 1>\n\n| ic | Semitones | Count |\n|-|-|-|\n| 2 | 2 | 1 |\n| 3 | 3 | 1 |"
      cells: {misstatements: [ic3 as 1]}
    - prompt: ICV of G7
      text: "Vector: <0 1 2 1 1 1>. Here ic1 = 1 semitone. Counts: ic1: 0, ic6 (tritone): 2."
      cells: {misstatements: [ic6 as 2]}
    - prompt: ICV of G7
      text: "Vector: <0 1 2 1 1 1>, of the set {2, 5, 7, 11} (3 notes)."
      evidence: [G7 <0 1 2 1 1 0>]
      cells: {misstatements: [3 notes, "the vector as [0, 1, 2, 1, 1, 0]"]}
    - prompt: ICV of F#m
      text: "The ICV of Fm is <0 0 1 1 1 0>. Notes: {1, 6, 9}."
      cells: {notes: [1, 6, 9], misstatements: [these notes as Fm]}
    - prompt: ICV of D dorian
      text: "The ICV of D dorian is <2 5 4 3 6 1>. Notes: {0, 2, 3, 5, 7, 9, 10}."
      cells: {misstatements: [these notes as D dorian]}
    - prompt: ICV of D dorian
      text: "The ICV of the dorian mode is <2 5 4 3 6 1>. Notes: D E F G A B C."
      cells: {notes: [0, 2, 4, 5, 7, 9, 11], misstatements: []}
