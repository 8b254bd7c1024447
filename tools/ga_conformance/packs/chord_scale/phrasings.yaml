# The prompts that start with "which arpeggio fits": lessons 5 and 7 of the ga-ai course
# (github.com/spareilleux/learn). The texts are our own.
chord-scale:
  right:
    - prompt: which arpeggio fits Am F C G
      cells:
        arpeggios: [Am, F, C, G]
        scales: [[A aeolian], [F lydian], [C ionian], [G mixolydian]]
        out_of_key: false
    - prompt: which arpeggio fits B♭ E♭ F
      cells: {chords: [Bb, Eb, F], scales: [[Bb ionian], [Eb lydian], [F mixolydian]]}
    - prompt: which arpeggio fits Bø7 E7 Am
      cells: {chords: [Bm7b5, E7, Am]}
    - prompt: what scale fits CM7
      cells: {chords: [Cmaj7], scales: [[C ionian]]}
    - prompt: how do I improvise over F sharp minor
      cells: {chords: [F#m]}
    - prompt: solo over a Cmaj9 chord
      cells: {chords: [Cmaj9]}
    - prompt: what do I solo over the changes Dm7 | G7 | Cmaj7
      cells: {chords: [Dm7, G7, Cmaj7]}
    - prompt: which arpeggio fits Am F Q7 G
      cells: {chords: [Am, F, G], not_chords: [Q7]}
    - prompt: which arpeggio fits Hm Q7
      cells: {outcome: declined}
  undecided:
    - which arpeggio fits V7
    - Hm, which mode is brightest?
    - solo over a ii-V-I
    - what scale fits G7 in the key of C
    - which scales should I avoid over G7
    - solo over Am7 on bass
    - can I play D dorian over G7
    - what notes are in G7
  judged:
    - prompt: what scale fits CM7
      got: {chords: [Cmaj7], arpeggios: [], scales: [[C lydian, C major pentatonic]]}
    - prompt: what scale fits CM7
      got: {chords: [Cmaj7], scales: [[C dorian]]}
      wrong: {scales: [chord-scale-capital-m-as-minor]}
    - prompt: what scale fits CM7
      got: {chords: [Cmaj7], scales: [[C mixolydian]]}
      wrong: {scales: []}
    - prompt: what scale fits Cmaj7
      got: {chords: [Cmaj7], scales: [[C ionian, C dorian]]}
      wrong: {scales: []}
    - prompt: what scale fits Cm9
      got: {chords: [Cm9], scales: [[C dorian, C phrygian]]}
      wrong: {scales: [chord-scale-named-note-contradicted]}
    - prompt: what scale fits Cm9
      got: {chords: [Cm9], scales: [[C dorian, C locrian]]}
      wrong: {scales: []}
    - prompt: what scale fits Bm7b5
      got: {chords: [Bm7b5], scales: [[B dorian]]}
      wrong: {scales: []}
    - prompt: what scale fits A7
      got: {chords: [A7], scales: [[A blues, A minor pentatonic, D ionian]]}
    - prompt: which arpeggios fit C6 Am7
      got: {chords: [C6, Am7], arpeggios: [C, C]}
    - prompt: which arpeggios fit Cm6 G7
      got: {chords: [Cm6, G7], arpeggios: [CmMaj7, G7]}
      wrong: {arpeggios: [chord-scale-minor-sixth-arpeggio]}
    - prompt: which arpeggios fit Cm6 G7
      got: {chords: [Cm6, G7], arpeggios: [CmMaj7, Gmaj7]}
      wrong: {arpeggios: []}
    - prompt: which arpeggios fit Cm7#5 G7
      got: {chords: [Cm7#5, G7], arpeggios: [Caug, G7]}
      wrong: {arpeggios: [chord-scale-minor-third-missed]}
    - prompt: which arpeggio fits C Fm G C
      got: {chords: [C, Fm, G], arpeggios: [C, Fm, G]}
    - prompt: which arpeggio fits B F# G#m E
      got: {chords: [B, F, G#m, E]}
      wrong: {chords: [chord-scale-last-sign-dropped]}
    - prompt: which arpeggio fits B F# G#m E
      got: {chords: [B, F, Gm, E]}
      wrong: {chords: []}
    - prompt: which arpeggios fit D- E7
      got: {chords: [D, E7]}
      wrong: {chords: [chord-scale-last-sign-dropped]}
    - prompt: what scale fits C/G
      got: {chords: [C, G]}
      wrong: {chords: [chord-scale-bass-as-chord]}
    - prompt: what scale fits C/G
      got: {chords: [C], scales: [[C dorian]]}
      wrong: {scales: []}
    - prompt: which arpeggio fits Am F Q7 G
      got: {outcome: declined}
    - prompt: what scale fits B♭7
      got: {outcome: declined}
      wrong: {outcome: [chord-scale-sign-unread]}
    - prompt: what scale fits Bb7
      got: {outcome: declined}
      wrong: {outcome: []}
  read:
    - prompt: G7
      text: "Scales for **G7**:\n\n1. G Mixolydian (the usual one)\n2. G Lydian Dominant: brighter"
      cells: {chords: [G7], arpeggios: [], scales: [[G mixolydian, G lydian dominant]]}
    - prompt: G7
      text: Over G7, play G Mixolydian. Avoid G Ionian.
      cells: {scales: [[G mixolydian]]}
    - prompt: G7
      text: "For G7:\n\n- G Mixolydian\n- G Enigmatic"
      cells: {chords: [G7]}
      unread: [scales, out_of_key]
    - prompt: Am F G
      text: "|Chord|Arpeggio|Scale|\n|-|-|-|\n|Am|Am|A Aeolian|\n|F|F|F Lydian|\n|G|G|G Mixolydian|"
      cells:
        chords: [Am, F, G]
        arpeggios: [Am, F, G]
        scales: [[A aeolian], [F lydian], [G mixolydian]]
        out_of_key: false
    - prompt: F G
      text: "- F: the F arpeggio and F Ionian\n- G: the G arpeggio and G Mixolydian"
      cells: {arpeggios: [F, G], out_of_key: true}
    - prompt: Dm7 G7
      text: "- Dm7: arpeggio Dm7, D Dorian\n- G7: arpeggio G7, G Mixolydian"
      evidence: ["Dm7: arpeggio D7, D Dorian, D Aeolian", "G7: arpeggio G7, G Mixolydian"]
      cells:
        scales: [[D dorian, D aeolian], [G mixolydian]]
        misstatements: [Evidence has the arpeggio D7 for Dm7]
    - prompt: Am Q7
      text: I skipped Q7, which is not a chord. Over Am, play A Dorian.
      cells: {chords: [Am], not_chords: [Q7]}
    - prompt: Hm Q7
      text: Hm and Q7 are not chords that I know.
      cells: {outcome: declined}
    - prompt: G7
      text: G7 is a fine chord to solo over.
      unread: [chords, arpeggios, scales]
