# The first six prompts, and their notes: lesson 17 of the ga-ai course
# (github.com/spareilleux/learn). The texts are our own.
tuning:
  right:
    - prompt: what tuning is D A D F# A D
      cells: {name: open D, strings: [D, A, D, F#, A, D], offsets: [-2, 0, 0, -1, -2, -2]}
    - prompt: what tuning is D# G# C# F# A# D#
      cells: {name: Eb standard, offsets: [-1, -1, -1, -1, -1, -1]}
    - prompt: what is open G minor tuning
      cells: {name: open G minor, strings: [D, G, D, G, Bb, D]}
    - prompt: what is drop C♯ tuning
      cells: {name: drop C#, strings: [C#, G#, C#, F#, A#, D#]}
    - prompt: what is C standard tuning
      cells: {strings: [C, F, Bb, Eb, G, C], offsets: [-4, -4, -4, -4, -4, -4]}
    - prompt: what is open E tuning
      cells: {strings: [E, B, E, G#, B, E], offsets: [0, 2, 2, 1, 0, 0]}
    - prompt: how is DADGAD different from standard
      cells: {name: DADGAD, offsets: [-2, 0, 0, 0, -2, -2]}
    - prompt: how do I tune down a half step
      cells: {name: Eb standard, strings: [Eb, Ab, Db, Gb, Bb, Eb]}
    - prompt: "name this tuning: DADF#AD"
      cells: {name: open D}
    - prompt: what is a C-G-D-A-E-G tuning
      cells: {name: null, strings: [C, G, D, A, E, G], offsets: [-4, -2, 0, 2, 5, 3]}
    - prompt: drop A tuning notes
      cells: {strings: [A, E, A, D, F#, B], offsets: [-7, -5, -5, -5, -5, -5]}
  undecided:
    - what tuning is D A D G B
    - what tuning is D A D G B E A
    - what tuning is E B G D A D, high to low
    - compare open G and open D
    - What does an Em shape look like in drop-D
    - what is drop D tuning on a bass
    - what is a standard tuning
    - what is a decade
  judged:
    - prompt: Tune to open G# minor
      got: {name: open G, strings: [D, G, D, G, B, D]}
      wrong: {outcome: [tuning-name-sign-dropped]}
    - prompt: what tuning is D A D F# A D
      got: {name: open D, strings: [D, A, D, Gb, A, D], offsets: [-2, 0, 0, -1, -2, -2]}
    - prompt: what tuning is D A D F# A D
      got: {name: null, strings: [D, A, D, F, A, D]}
      wrong: {name: [tuning-accidental-dropped], strings: [tuning-accidental-dropped]}
    - prompt: what tuning is D A D F# A D
      got: {name: null, strings: [D, A, D, F#, A, D]}
      wrong: {name: []}
    - prompt: what tuning is D A D Gb A D
      got: {name: null, strings: [D, A, D, Gb, A, D]}
      wrong: {name: [tuning-enharmonic-unnamed]}
    - prompt: what tuning is D A D Gb A D
      got: {name: DADGAD, strings: [D, A, D, G, A, D]}
      wrong: {name: [], strings: []}
    - prompt: what tuning is E B E G# B E
      got: {name: open E, strings: [E, B, E, G#, B, E]}
    - prompt: what tuning is E B E G# B E
      got: {name: null, strings: [E, B, E, G#, B, E]}
    - prompt: what is open A tuning
      got: {name: open A, strings: [E, A, C#, E, A, E], offsets: [0, 0, -1, -3, -2, 0]}
    - prompt: what is drop A tuning
      got: {name: drop A, strings: [A, E, A, D, F#, B], offsets: [5, -5, -5, -5, -5, -5]}
      wrong: {offsets: []}
    - prompt: what is open D minor tuning
      got: {name: open D, strings: [D, A, D, F#, A, D]}
      wrong: {name: [tuning-minor-as-major], strings: [tuning-minor-as-major]}
    - prompt: what is open E tuning
      got: {outcome: declined}
    - prompt: what is open G tuning
      got: {outcome: declined}
      wrong: {outcome: []}
  read:
    - prompt: drop D
      text: "Standard tuning is E A D G B E. For **Drop D** use DADGBE."
      cells: {name: drop D, strings: [D, A, D, G, B, E], misstatements: []}
    - prompt: drop D
      text: "# Drop D\n\n- 1st string: E (unchanged)\n- 2nd string: B (unchanged)\n\
        - 3rd string: G (unchanged)\n- 4th string: D (unchanged)\n- 5th string: A (unchanged)\n\
        - 6th string: E → D (down a whole step)"
      cells: &drop-d
        {name: drop D, strings: [D, A, D, G, B, E], offsets: [-2, 0, 0, 0, 0, 0], misstatements: []}
    - prompt: drop D
      text: "Drop D:\n\n|String|6|5|4|3|2|1|\n|-|-|-|-|-|-|-|\n|Was|E|A|D|G|B|E|\n\
        |Now|D|A|D|G|B|E|\n|Move|−2|0|0|0|0|0|"
      cells: *drop-d
    - prompt: drop D
      text: "Drop D, from high to low: E, B, G, D, A, D."
      cells: {name: drop D, strings: [D, A, D, G, B, E]}
      unread: [offsets]
    - prompt: drop D
      text: "Drop D, a custom favourite:\n\n- 6: D | down a tone\n- 5: A | —\n- 4: D | ±0\n\
        - 3: G | =\n- 2: B | same\n- 1: E | 0"
      cells: *drop-d
    - prompt: drop D
      text: "Drop D:\n\n- 6: D, -1 step\n- 5: A, 0\n- 4: D, 0\n- 3: G, 0\n- 2: B, 0\n- 1: E, 0"
      cells: *drop-d
    - prompt: D A D F A D
      text: "You gave D A D F A D. Its difference from standard (E A D G C E) follows."
      cells: {misstatements: [the strings of standard tuning]}
      unread: [name]
    - prompt: D A D F A D
      text: I have no name for D A D F A D. The nearest is open D.
      cells: {name: null, strings: [D, A, D, F, A, D]}
    - prompt: D A D F# A D
      text: You asked about D A D F♯ A D.
      unread: [name, offsets]
    - prompt: drop D
      text: "Drop D is D A D G B E. Strings 6 and 1 go down two semitones (E→C)."
      cells: {misstatements: [E→C, string 1 as moved by -2]}
    - prompt: open G
      text: "Open G is D G D G B D. Strummed, it gives Gm."
      cells: {misstatements: [the chord of the open strings]}
    - prompt: D A D F# A D
      text: "Open D is D A D F# A D."
      evidence: ["unnamed: D A D F A D"]
      cells: {misstatements: [two lists of strings that differ, two names that differ]}
