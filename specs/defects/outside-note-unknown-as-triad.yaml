# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: outside-note-unknown-as-triad
  title: 'C7sus4, C° and CΔ have the notes C E G'
  description: >-
    A quality that the vocabulary lacks keeps its name in the answer, but is given a major triad's
    notes.
  where: >-
    NormalizeQuality and GetFormula, in Common/GA.Business.ML/Agents/ChordVocabulary.cs
  fix: >-
    C° and CΔ have their own notes. A rarer chord has its own too, or is declined.
  skills: [outside-note]
  tickets:
    814: [outside-note]
  witnesses:
    - skill: outside-note
      prompt: is B a chord tone over G7sus4
      expect: {chord_tone: true, spelling: [G, B, D]}
    - skill: outside-note
      prompt: is F a chord tone over B°
      expect: {chord_tone: false, degree: "#11", spelling: [B, D#, F#]}
    - skill: outside-note
      prompt: is B a chord tone over CΔ
      expect: {chord_tone: false, spelling: [C, E, G]}
    - skill: outside-note
      prompt: is Eb a chord tone over CmMaj7
      expect: {chord_tone: false, degree: "#9", spelling: [C, E, G]}
    - skill: outside-note
      prompt: is C# a chord tone over G7#11
      expect: {chord_tone: false, spelling: [G, B, D]}
    - skill: outside-note
      prompt: is F# a chord tone over Cmaj7#11
      expect: {chord_tone: false, spelling: [C, E, G]}
  controls:
    - skill: outside-note
      prompt: is C a chord tone over Gsus4
      expect: {note: C, symbol: Gsus4, chord_tone: true, degree: "4"}
    - skill: outside-note
      prompt: is C# a chord tone over A
      expect: {note: C#, symbol: A, chord_tone: true, degree: "3"}
    - skill: outside-note
      prompt: is F a chord tone over Bø
      expect: {note: F, symbol: Bm7b5, chord_tone: true, degree: b5}
