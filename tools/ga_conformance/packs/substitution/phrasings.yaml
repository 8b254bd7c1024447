# The first three prompts and their answers, and the pairs: lesson 14 of the ga-ai course
# (github.com/spareilleux/learn). The texts are our own.
substitution:
  right:
    - prompt: Tritone substitution for G7
      cells: {chords: [G7], substitutes: [Db7], distances: [0]}
    - prompt: What's the secondary dominant of Am?
      cells: {chords: [Am], substitutes: [E7]}
    - prompt: Show me a backdoor dominant for C major
      cells: {chords: [C], substitutes: [Bb7]}
    - prompt: Alternative chord for F major in C
      cells: {chords: [F], relations: null}
    - prompt: A substitute for B♭7?
      cells: {chords: [Bb7]}
    - prompt: How are Gm and Cm related?
      cells: {chords: [Gm, Cm], relations: [set-class], distances: [0]}
    - prompt: How are F#7 and C7 related?
      cells: {relations: [tritone-substitution, set-class], distances: [0]}
    - prompt: Is Bb7 a valid sub for C
      cells: {chords: [Bb7, C], relations: [backdoor-dominant], distances: [3]}
    - prompt: which secondary dominant leads to d minor
      cells: {chords: [Dm], substitutes: [A7]}
  undecided:
    - how do backdoor dominants work
    - Borrow a chord from parallel minor
  judged:
    - prompt: Tritone substitution for G7
      got: {chords: [G7], substitutes: [Bm7b5, C#7], distances: [0, null]}
    - prompt: Tritone substitution for G7
      got: {chords: [Db7, G7], substitutes: null, relations: [tritone-substitution]}
    - prompt: Tritone substitution for G7
      got: {chords: [G7], substitutes: [F7, D7], distances: [1, 1], costs: [0.6, 0.6]}
      wrong: {substitutes: [substitution-name-ignored], distances: [zero-delta], costs: [zero-delta]}
    - prompt: Tritone substitution for G7
      got: {chords: [G7], substitutes: [Db], distances: [2]}
      wrong: {substitutes: [], distances: []}
    - prompt: Substitute for Cmaj7
      got: {chords: [Cmaj7], substitutes: [Am7, Fmaj7], distances: [4, 0], costs: [2.0, 0]}
    - prompt: Substitute for Cmaj7
      got: {chords: [Cmaj7], substitutes: [Cmaj7, Am7]}
      wrong: {substitutes: []}
    - prompt: Substitute for B♭7
      got: {chords: [B], substitutes: [Cm], distances: [1]}
      wrong: {chords: [substitution-sign-unread], distances: [zero-delta]}
    - prompt: Substitute for Bb7
      got: {chords: [B], substitutes: [Cm]}
      wrong: {chords: []}
    - prompt: Substitute for F#m7
      got: {chords: [F], substitutes: [Cm]}
      wrong: {chords: []}
    - prompt: Substitute for G7
      got: {outcome: declined}
      wrong: {outcome: []}
    - prompt: How are Gm and Cm related?
      got: {chords: [Gm, Cm], relations: [secondary-dominant, set-class]}
      wrong: {relations: [substitution-any-fifth-as-dominant]}
    - prompt: How are Am and C related?
      got: {chords: [Am, C], relations: [set-class]}
    - prompt: How are F#m and C related?
      got: {chords: [F#m, C], relations: [tritone-substitution]}
      wrong: {relations: []}
    - prompt: How are G7 and C related?
      got: {chords: [G7, C], relations: []}
      wrong: {relations: []}
    # Only what the answer says of its own chords is judged.
    - prompt: what would Joe Pass sub for C7
      got: {chords: [C], substitutes: [Am], distances: [1]}
      wrong: {distances: [zero-delta]}
    - prompt: Tritone substitution for Am
      got: {outcome: declined}
  read:
    - prompt: Tritone substitution for G7
      text: The tritone substitute of **G7** is **D♭7** (Db F Ab Cb). Both hold B and F.
      cells: {chords: [G7], substitutes: [Db7], distances: null, misstatements: []}
    - prompt: Tritone substitution for G7
      text: "Db7 is the tritone sub for G7 in C major."
      cells: {chords: [G7], substitutes: [Db7]}
    - prompt: Substitute for C
      text: "Instead of C, try Am, Em or F."
      cells: {chords: [C], substitutes: [Am, Em, F]}
    - prompt: Substitute for C
      text: "## Swaps for C\n\n| Chord | L1 | Cost |\n|-|-|-|\n| Am | 0 | 0.00 |\n| Cdim | 4 | 2.40 |"
      cells: {substitutes: [Am, Cdim], distances: [0, 4], costs: [0, 2.4], misstatements: []}
    - prompt: Substitute for G7
      text: "Options for G7:\n\n1. Tritone substitute: Db7\n2. Bm7b5 (distance 0), shares B, D and F"
      cells: {substitutes: [Db7, Bm7b5], distances: [null, 0], misstatements: []}
    - prompt: Substitute for G7
      text: "Options for G7:\n\n- D7, the tritone sub\n- Dm7 (L1 = 0)"
      cells: {misstatements: [D7 as tritone-substitution, Dm7 at distance 0]}
    - prompt: Substitute for C
      text: "Options for C:\n\n- Am (L1 = 0, cost 0.00)"
      evidence: ["Am: L1=1, cost=0.60"]
      cells: {misstatements: [distance 1 in the evidence, cost 0.6 in the evidence]}
    - prompt: Substitute for Bb7
      text: Here are substitutes for Bb7.
      cells: {chords: [Bb7]}
      unread: [substitutes]
    - prompt: How are Bb7 and C related?
      text: "Bb7 vs C: a back-door dominant, three steps apart."
      cells: {chords: [Bb7, C], relations: [backdoor-dominant], distances: [3]}
    - prompt: How are Gm and Cm related?
      text: Gm and Cm are in one set class. Gm is not a dominant; G7 would be.
      cells: {relations: [set-class]}
    - prompt: How are C and G7 related?
      text: "C and G7: C is a fifth above G7."
      unread: [relations]
