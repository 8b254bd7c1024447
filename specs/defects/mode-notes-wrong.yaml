# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
# The finding: lesson 26 of the ga-ai course (github.com/spareilleux/learn).
format: 1
suite: defects
defect:
  id: mode-notes-wrong
  title: "36 modes are not their parent scale from their degree"
  description: >-
    The catalog's notes for these modes are those of another degree, or of no degree at all.
    Ultralocrian has the notes of the altered scale.
  where: >-
    The Notes of 36 modes, in Common/GA.Business.Config/Modes.yaml
  fix: >-
    Mode k has the notes of mode 1 from its kth degree, both in its own answer and in its family's
    list.
  skills: [mode]
  tickets:
    813: [mode]
  witnesses:
    - skill: mode
      prompt: What is Ultralocrian?
      expect: {spelling: [C, Db, Eb, Fb, Gb, Ab, Bb]}
    - skill: mode
      prompt: What is Blues Major?
      expect: {spelling: [C, E, F, A, Bb]}
    - skill: mode
      prompt: What is Locrian bb3 bb7?
      expect: {spelling: [C, Dbb, Ebb, F, Gb, Ab, Bbb]}
    - skill: mode
      prompt: What is Ultralocrian bb3?
      expect: {spelling: [C, Dbb, Eb, F, Gb, Ab, Bbb]}
    - skill: mode
      prompt: What is Major Locrian?
      expect: {spelling: [C, D, Eb, F, Gb, Ab, Bb]}
    - skill: mode
      prompt: What is Dominant Bebop Mode 7?
      expect: {spelling: [C, C#, D, E, F, G, A, B]}
    - skill: mode
      prompt: What is Major Bebop Mode 4?
      expect: {spelling: [C, D, Eb, F, G, Ab, A, B]}
    - skill: mode
      prompt: What is Prometheus Mode 5?
      expect: {spelling: [C, C#, E, F#, G#, A]}
    - skill: mode
      prompt: What is Enigmatic Mode 5?
      expect: {spelling: [C, D, Eb, F, G, B, Bb]}
    - skill: mode
      prompt: What is Hungarian Major Mode 3?
      expect: {spelling: [C, D, E, F, G, G#, B]}
    - skill: mode
      prompt: What is In Sen Mode 2?
      expect: {spelling: [C, E, F, Ab, Bb]}
    - skill: mode
      prompt: Modes of harmonic minor
      expect:
        parent: Harmonic Minor
        spellings:
          - C D Eb F G Ab B
          - C Db Eb F Gb A Bb
          - C D E F G# A B
          - C D Eb F# G A Bb
          - C Db E F G Ab Bb
          - C D# E F# G A B
          - C Db Eb Fb Gb Ab Bb
    - skill: mode
      prompt: Modes of major pentatonic
      expect:
        parent: Major Pentatonic
        spellings:
          - C D E G A
          - C D F G Bb
          - C Eb F G Bb
          - C E F A Bb
          - C D F G A
  controls:
    - skill: mode
      prompt: What is Altered?
      expect: {spelling: [C, Db, Eb, Fb, Gb, Ab, Bb]}
    - skill: mode
      prompt: "What is Locrian #2?"
      expect: {spelling: [C, D, Eb, F, Gb, Ab, Bb]}
    - skill: mode
      prompt: What is Egyptian?
      expect: {spelling: [C, D, F, G, Bb]}
    - skill: mode
      prompt: Modes of melodic minor
      expect:
        parent: Melodic Minor
        spellings:
          - C D Eb F G A B
          - C Db Eb F G A Bb
          - C D E F# G# A B
          - C D E F# G A Bb
          - C D E F G Ab Bb
          - C D Eb F Gb Ab Bb
          - C Db Eb Fb Gb Ab Bb
