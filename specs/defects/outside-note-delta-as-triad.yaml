# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: outside-note-delta-as-triad
  title: 'CΔ7 has the notes C E G'
  description: >-
    The quality is put in lower case before it is looked up, so the entry for Δ7 is never found.
  where: >-
    NormalizeQuality, in Common/GA.Business.ML/Agents/ChordVocabulary.cs
  fix: >-
    The same answer as for Cmaj7.
  skills: [outside-note]
  tickets:
    783: [outside-note]
    814: [outside-note]
  witnesses:
    - skill: outside-note
      prompt: is B a chord tone over CΔ7
      expect: {chord_tone: false, spelling: [C, E, G]}
    - skill: outside-note
      prompt: is A a chord tone over BbΔ7
      expect: {chord_tone: false, spelling: [Bb, D, F]}
  controls:
    - skill: outside-note
      prompt: is E a chord tone over CM7
      expect: {note: E, symbol: Cmaj7, chord_tone: true, degree: "3"}
    - skill: outside-note
      prompt: is F a chord tone over G7
      expect: {note: F, symbol: G7, chord_tone: true, degree: b7}
