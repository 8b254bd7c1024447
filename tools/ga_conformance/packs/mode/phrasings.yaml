# The prompts and texts are our own.
mode:
  right:
    - prompt: What is Dorian?
      cells:
        mode: Dorian
        parent: Major Scale
        degree: 2
        spelling: [C, D, Eb, F, G, A, Bb]
        formula: ["1", "2", b3, "4", "5", "6", b7]
    - prompt: How many notes are in the minor pentatonic scale?
      cells: {degree: 5, spelling: [C, Eb, F, G, Bb], formula: ["1", b3, "4", "5", b7]}
    - prompt: Notes of F# Locrian
      cells: {spelling: [F#, G, A, B, C, D, E]}
    - prompt: Em pentatonic
      cells: {spelling: [E, G, A, B, D]}
    - prompt: Describe Dorian ♭2
      cells: {parent: Melodic Minor, degree: 2, spelling: [C, Db, Eb, F, G, A, Bb]}
    - prompt: what is the fifth mode of harmonic minor
      cells: {mode: Phrygian Dominant, spelling: [C, Db, E, F, G, Ab, Bb]}
    - prompt: Modes of major pentatonic
      cells:
        spellings: [C D E G A, C D F G Bb, C Eb F Ab Bb, C D F G A, C Eb F G Bb]
    - prompt: What is Ultralocrian?
      cells: {spelling: [C, Db, Eb, Fb, Gb, Ab, Bbb]}
    - prompt: spell Lydian sharp 2 on Bb
      cells: {spelling: [Bb, C#, D, E, F, G, A]}
    - prompt: name the seven modes
      cells: {parent: Major Scale, spelling: null}
  undecided:
    - Dorian vs Aeolian
    - What is Dorian b6?
    - What is the Persian scale?
    - What is the pentatonic scale?
    - which mode is the darkest
    - Dorian in C
    - eighth mode of harmonic minor
    - Modes of Dorian
    - What is Forte number 7-29
  judged:
    - prompt: What is the altered scale?
      got: {spelling: [C, Db, D#, E, F#, Ab, Bb], formula: ["1", b9, "#9", "3", "#11", b13, b7]}
    - prompt: What is Dorian?
      got: {spelling: [D, E, F, G, A, B, C], parent: Ionian, degree: 2}
    - prompt: What is the whole tone scale?
      got: {spelling: [C, D, E, F#, G#, Bb], formula: ["1", "2", "3", "#4", "#5", "#6"]}
    - prompt: What is the diminished scale?
      got: {spelling: [C, D, Eb, F, F#, G#, A, B], formula: ["1", "2", b3, "4", b5, b6, bb7, "7"]}
    - prompt: What is Dorian?
      got: {spelling: [C, D, D#, F, G, A, A#], formula: ["1", "2", "#2", "4", "5", "6", "#6"]}
      wrong: {spelling: [], formula: []}
    - prompt: What is Dorian?
      got: {spelling: [C, D, Eb, F, G, A, Bb], formula: [b7, "6", "5", "4", b3, "2", "1"], degree: 1}
      wrong: {formula: [], degree: []}
    - prompt: What is the minor pentatonic?
      got: {mode: Aeolian, spelling: [C, D, Eb, F, G, Ab, Bb]}
      wrong: {mode: [], spelling: []}
    - prompt: What is the minor pentatonic?
      got: {mode: Blues Minor, degree: 3, spelling: [C, Eb, F, Ab, Bb]}
      wrong: {mode: [mode-alias-misplaced], degree: [mode-alias-misplaced], spelling: []}
    - prompt: What is the pentatonic minor scale?
      got: {mode: Aeolian, spelling: [C, D, Eb, F, G, Ab, Bb]}
      wrong:
        mode: [mode-name-overrun, mode-name-unknown]
        spelling: [mode-name-overrun, mode-name-unknown]
    - prompt: What is Hirajoshi?
      got: {spelling: [C, D, Eb, G, Ab], formula: ["1", "2", b3, "##4", "#5"]}
      wrong: {formula: [mode-formula-by-position]}
    - prompt: What is Blues Major?
      got: {mode: Blues Major, spelling: [C, E, F, A, Bb], formula: ["1", "3", "4", "6", b7]}
      wrong: {spelling: [mode-notes-wrong]}
    - prompt: What is Ultralocrian?
      got: {mode: Ultralocrian, spelling: [C, Db, Eb, F, Gb, Ab, Bbb]}
      wrong: {spelling: []}
    - prompt: Notes of D Dorian
      got: {mode: Dorian, spelling: [C, D, Eb, F, G, A, Bb]}
      wrong: {spelling: [mode-root-ignored]}
    - prompt: Notes of D Dorian
      got: {mode: Dorian, spelling: [D, E, F, G, A, Bb, C]}
      wrong: {spelling: []}
    - prompt: Modes of Hirajoshi
      got: {parent: Hirajoshi, spellings: [C D Eb G Ab, C Db F Gb Bb, C E F A B, C Db F G Ab]}
      wrong: {spellings: []}
  read:
    - prompt: What is the whole-tone scale?
      text: "Whole Tone has 1 mode:\n\n- Mode 1: Whole Tone\n  - from C: C, D, E, F#, G#, Bb"
      cells: {spelling: null, spellings: [C D E F# G# Bb]}
    - prompt: What is Dorian?
      text: "## Dorian\nThe 2nd mode of the major scale.\n\n- Notes: C, D, E♭, F, G, A, B♭, C\n- Formula: 1–2–♭3–4–5–6–♭7"
      cells: &dorian
        mode: Dorian
        parent: Major Scale
        degree: 2
        spelling: [C, D, Eb, F, G, A, Bb]
        formula: ["1", "2", b3, "4", "5", "6", b7]
        spellings: null
        misstatements: []
    - prompt: What is Dorian?
      text: "| Mode | Parent | Degree | Notes | Formula |\n|-|-|-|-|-|\n| Dorian | Major Scale | 2 | C D Eb F G A Bb | 1 2 b3 4 5 6 b7 |"
      cells: *dorian
    - prompt: What is Dorian?
      text: >-
        Dorian is mode 2 of the major scale. It runs C - D - Eb - F - G - A - Bb, or
        1 2 b3 4 5 6 b7. Its steps are 2 1 2 2 2 1 2, and its triad is C Eb G. Aeolian is
        C D Eb F G Ab Bb.
      cells: *dorian
    - prompt: Notes of D Dorian
      text: Dorian on C is C D Eb F G A Bb. From D it is D E F G A B C.
      cells: {spelling: [D, E, F, G, A, B, C]}
      unread: [formula, parent, degree]
    - prompt: What is Dorian?
      text: Dorian is C D Eb F G A Bb, or C D Eb F G Ab Bb.
      unread: [spelling]
    - prompt: What is the minor pentatonic?
      text: "The minor pentatonic has seven notes. On C: A C D E G."
      cells: {misstatements: [A as the first note on C, seven notes]}
    - prompt: Modes of the diminished scale
      text: "Modes of the diminished scale:\n\n| Mode | Notes |\n|-|-|\n| Half-Whole | C Db Eb E F# G A Bb |\n| Whole-Half | C D Eb F Gb Ab A B |"
      cells: {parent: Diminished, spellings: [C Db Eb E F# G A Bb, C D Eb F Gb Ab A B], mode: null}
    - prompt: Modes of whole tone
      text: "Whole tone has 2 modes.\n\n1. Whole tone: C D E F# G# A#"
      cells: {spellings: [C D E F# G# A#], misstatements: [2 modes]}
    - prompt: What is Forte number 1-1
      text: Set 1-1 has the vector <0 0 0 0 0 0>.
      cells: {spelling: null, formula: null, spellings: null}
