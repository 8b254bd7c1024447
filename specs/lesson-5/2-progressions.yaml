# yaml-language-server: $schema=../spec.schema.json
# Prompts: lesson 5 of the ga-ai course (github.com/spareilleux/learn).
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: lesson-5
title: ImprovisationSkill's arpeggios and scales for a progression
cases:
  - skill: chord-scale
    prompt: which arpeggio fits Dm7 G7 Cmaj7
    expect:
      chords: [Dm7, G7, Cmaj7]
      arpeggios: [Dm7, G7, Cmaj7]
      out_of_key: false
      scales:
        - [D dorian, D aeolian, D phrygian]
        - [G mixolydian, G lydian dominant, G mixolydian b6]
        - [C ionian, C lydian]
  - skill: chord-scale
    prompt: which arpeggio fits Am F C G
    expect:
      chords: [Am, F, C, G]
      arpeggios: [Am, F, C, G]
      out_of_key: true
      scales:
        - [A aeolian, A dorian, A minor pentatonic]
        - [F ionian, F lydian, F major pentatonic]
        - [C ionian, C lydian, C major pentatonic]
        - [G ionian, G lydian, G major pentatonic]
  - skill: chord-scale
    prompt: which arpeggio fits Em C G D
    expect: {chords: [Em, C, G, D], arpeggios: [Em, C, G, D], out_of_key: true}
  - skill: chord-scale
    prompt: which arpeggio fits C A Dm G
    expect: {chords: [C, A, Dm, G], arpeggios: [C, A, Dm, G], out_of_key: false}
  - skill: chord-scale
    prompt: which arpeggio fits Am Dm E
    expect: {chords: [Am, Dm, E], arpeggios: [Am, Dm, E], out_of_key: false}
  - skill: chord-scale
    prompt: which arpeggio fits C G
    expect: {chords: [C, G], arpeggios: [C, G], out_of_key: false}
  - skill: chord-scale
    prompt: which arpeggio fits C Fm G C
    expect: {chords: [C, Fm, G, C], arpeggios: [C, Fm, G, C], out_of_key: false}
  - skill: chord-scale
    prompt: which arpeggio fits Bb Gm Cm F
    expect: {chords: [Bb, Gm, Cm, F], arpeggios: [Bb, Gm, Cm, F], out_of_key: true}
