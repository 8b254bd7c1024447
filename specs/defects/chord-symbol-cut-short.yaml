# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-symbol-cut-short
  title: C7#11, C7(b9), Cm(maj7) and C6/9 lose their ends
  description: >-
    A symbol is read up to its first #, +, bracket or slash, and the smaller chord is spelled
    with no word of what was dropped. C7#11 has no F#.
  where: >-
    CompactChordRegex, in Common/GA.Business.ML/Agents/Skills/ChordInfoSkill.cs
  fix: >-
    The notes of the whole symbol.
  skills: [chord]
  tickets:
    782: [chord]
  witnesses:
    - skill: chord
      prompt: What notes are in C7#11?
      expect: {name: C7, spelling: [C, E, G, Bb]}
    - skill: chord
      prompt: What notes are in Cmaj7#11?
      expect: {name: Cmaj7, spelling: [C, E, G, B]}
    - skill: chord
      prompt: What notes are in C7(b9)?
      expect: {name: C7, spelling: [C, E, G, Bb]}
    - skill: chord
      prompt: What notes are in Cm(maj7)?
      expect: {name: Cm, spelling: [C, Eb, G]}
    - skill: chord
      prompt: What notes are in C6/9?
      expect: {name: C6, spelling: [C, E, G, A]}
    - skill: chord
      prompt: What notes are in C7#5#9?
      expect: {name: C7#5, spelling: [C, E, G#, Bb]}
    - skill: chord
      prompt: What notes are in C7+5?
      expect: {name: C7, spelling: [C, E, G, Bb]}
    - skill: chord
      prompt: What notes are in Eb7#11?
      expect: {name: Eb7, spelling: [Eb, G, Bb, Db]}
  controls:
    - skill: chord
      prompt: What notes are in C7?
      expect: {name: C7, spelling: [C, E, G, Bb]}
    - skill: chord
      prompt: What notes are in C7#9?
      expect: {name: C7#9, spelling: [C, E, G, Bb, D#]}
    - skill: chord
      prompt: What notes are in C7#5?
      expect: {name: C7#5, spelling: [C, E, G#, Bb]}
    - skill: chord
      prompt: What notes are in F#m7b5?
      expect: {name: F#m7b5, spelling: [F#, A, C, E]}
    - skill: chord
      prompt: What notes are in C6?
      expect: {name: C6, spelling: [C, E, G, A]}
