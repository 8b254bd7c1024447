# The first five prompts, and what each asks: lesson 18 of the ga-ai course
# (github.com/spareilleux/learn). The texts are our own.
voice-leading:
  right:
    - prompt: smoothest voicing from Em to A7
      cells: {chords: [Em, A7], sets: [[4, 7, 11], [1, 4, 7, 9]], motion: 4}
    - prompt: how do I get from G7 to a C chord
      cells: {chords: [G7, C], motion: 4}
    - prompt: voice leading CM7 to FM7
      cells: {chords: [Cmaj7, Fmaj7], motion: 4}
    - prompt: smooth voice leading from C major to A minor
      cells: {moves: [[0, 0, 0], [4, 4, 0], [7, 9, 2]], motion: 2}
    - prompt: voice leading G7 - C
      cells: {chords: [G7, C]}
    - prompt: voice leading from D#7 to G#m
      cells: {spelling: [C# D# F## A#, D# G# B]}
    - prompt: least motion between Eb and Cm
      cells: {chords: [Eb, Cm], motion: 2}
    - prompt: Lead the voices from B° -> f sharp minor
      cells: {chords: [Bdim, F#m]}
  undecided:
    - voice leading Dm7 to G7 to Cmaj7
    - voice leading from C to G/B
    - voice leading to F from C
    - voice leading from C to F in contrary motion
    - voice leading from a rootless Cmaj9 to F
    - four-part voice leading from F to G
    - voice leading from E to A, in flats
    - voices C and E7
    - voice leading from D dorian to G
    - what is voice leading
  judged:
    # Either doubling, and a further voice that costs nothing.
    - prompt: voice leading Em to A7
      got: {moves: [[4, 4, 0], [7, 7, 0], [7, 9, 2], [11, 1, 2]], motion: 4}
    - prompt: voice leading Em to A7
      got: {moves: [[4, 4, 0], [7, 7, 0], [11, 1, 2], [11, 9, -2]], motion: 4}
    - prompt: voice leading C to F
      got: {moves: [[0, 0, 0], [0, 0, 0], [4, 5, 1], [7, 9, 2]], motion: 3}
    - prompt: voice leading Em to A7
      got:
        sets: [[4, 7, 11], [1, 4, 7, 9]]
        moves: [[4, 1, -3], [4, 4, 0], [7, 7, 0], [11, 9, -2]]
        motion: 5
      wrong: {moves: [voice-leading-root-doubled], motion: [voice-leading-root-doubled]}
    - prompt: voice leading Em to A7
      got:
        sets: [[4, 7, 11], [1, 4, 7, 9]]
        moves: [[4, 4, 0], [4, 9, 5], [7, 7, 0], [11, 1, 2]]
        motion: 7
      wrong: {moves: [], motion: []}
    # A voice that does not arrive, and a note that is left out.
    - prompt: voice leading C to F
      got: {moves: [[0, 0, 0], [4, 5, -1], [7, 9, 2]], motion: 3}
      wrong: {moves: []}
    - prompt: voice leading C to F
      got: {moves: [[0, 0, 0], [4, 5, 1], [7, 5, -2]]}
      wrong: {moves: []}
    - prompt: voice leading G13 to C
      got: {sets: [[2, 4, 5, 7, 9, 11], [0, 4, 7]]}
    - prompt: voice leading C to F#
      got: {sets: [[0, 4, 7], [0, 5, 9]]}
      wrong: {sets: [voice-leading-sign-dropped]}
    - prompt: voice leading F# to C
      got: {sets: [[0, 5, 9], [0, 4, 7]]}
      wrong: {sets: []}
    - prompt: voice leading Bb to F
      got: {sets: [[2, 5, 10], [0, 5, 9]], spelling: [D F A#, C F A]}
      wrong: {spelling: [voice-leading-b-flat-in-sharps]}
    - prompt: voice leading Gm to F
      got: {sets: [[2, 7, 10], [0, 5, 9]], spelling: [D G A#, C F A]}
      wrong: {spelling: [voice-leading-one-spelling]}
    - prompt: voice leading Fb to C7#11
      got: {outcome: declined}
    - prompt: voice leading C to F
      got: {outcome: declined}
      wrong: {outcome: []}
  read:
    - prompt: C to F
      text: "## C to F\n\n- C stays\n- E → F (up 1)\n- G → A (up 2)\n\nThat is 3 semitones in all."
      cells: &c-to-f
        chords: [C, F]
        moves: [[0, 0, 0], [4, 5, 1], [7, 9, 2]]
        motion: 3
        misstatements: []
    - prompt: C to F
      text: From C to F the voices move three semitones. C is held, E rises to F, and G rises to A.
      cells: *c-to-f
    - prompt: C to F
      text: "C -> F, cost 3\n\n| # | To | From | Semitones |\n|-|-|-|-|\n\
        | 1 | C | C | 0 |\n| 2 | F | E | 1 |\n| 3 | A | G | 2 |"
      cells: *c-to-f
    - prompt: C to F
      text: "C to F\n\n| Voice | C | F | Step |\n|-|-|-|-|\n| 1 | C | C | common tone |\n\
        | 2 | E | F | up a half step |\n| 3 | G | A | up a whole step |\n\nTotal: 3"
      cells: *c-to-f
    - prompt: C to F
      text: "C to F\n\nC stays; E → F +1 (down); G → A +2"
      cells: {misstatements: [E to F as -1]}
      unread: [motion]
    - prompt: C to F
      text: "C to F, total 4\n\nC stays; E → F; G → A"
      cells: {motion: 4, misstatements: ["a total of 4, which the moves do not make"]}
    - prompt: C to F
      text: C to F is a smooth change.
      unread: [moves, motion, sets, misstatements]
    - prompt: Caug to Daug
      text: "Caug to Daug\n\nC → D; E → F#; G# → A#\n\nAny other way moves further."
      cells: {misstatements: [no other way moves as little]}
    - prompt: Caug to Daug
      text: "Caug to Daug\n\nC → D; E → F#; G# → A#\n\nNothing else is as smooth."
      cells: {misstatements: [no other way moves as little]}
    - prompt: Caug to Daug
      text: "Caug to Daug\n\nC → D; E → F#; G# → A#\n\nNo other way moves less, though some may tie."
      cells: {misstatements: []}
    - prompt: Caug to Daug
      text: "Caug to Daug\n\nC → D; E → F#; G# → A#\n\nThe alternatives are all clumsier."
      unread: [misstatements]
