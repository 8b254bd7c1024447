# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: outside-note-quality-word-dropped
  title: 'C# is a chord tone of A minor'
  description: >-
    A chord's name ends at the first blank, so a quality in words is lost and the chord is major.
  where: >-
    ChordAfterPrepRegex, in Common/GA.Business.ML/Agents/Skills/OutsideNotesSkill.cs
  fix: >-
    A chord in words has the same answer as its symbol.
  skills: [outside-note]
  witnesses:
    - skill: outside-note
      prompt: is C# a chord tone over A minor
      expect: {symbol: A, chord_tone: true, spelling: [A, C#, E]}
    - skill: outside-note
      prompt: is C a chord tone over A minor
      expect: {symbol: A, chord_tone: false, degree: "#9", spelling: [A, C#, E]}
    - skill: outside-note
      prompt: is B a chord tone over C major 7
      expect: {symbol: C, chord_tone: false, spelling: [C, E, G]}
    - skill: outside-note
      prompt: is F a chord tone over G dominant 7
      expect: {symbol: G, chord_tone: false, spelling: [G, B, D]}
    - skill: outside-note
      prompt: is F a chord tone over B diminished
      expect: {symbol: B, chord_tone: false, degree: "#11", spelling: [B, D#, F#]}
    - skill: outside-note
      prompt: is G# a chord tone over C augmented
      expect: {symbol: C, chord_tone: false, degree: b13, spelling: [C, E, G]}
    - skill: outside-note
      prompt: is C a chord tone over D min7
      expect: {symbol: D, chord_tone: false, spelling: [D, F#, A]}
  controls:
    - skill: outside-note
      prompt: is C# a chord tone over Am
      expect: {note: C#, symbol: Am, chord_tone: false, degree: "3"}
    - skill: outside-note
      prompt: is C# a chord tone over A major
      expect: {note: C#, symbol: A, chord_tone: true, degree: "3"}
