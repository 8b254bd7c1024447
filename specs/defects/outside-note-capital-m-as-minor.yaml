# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: outside-note-capital-m-as-minor
  title: 'CM9 is read as Cm9'
  description: >-
    A capital M means major only alone and before a 7.
  where: >-
    NormalizeQuality, in Common/GA.Business.ML/Agents/ChordVocabulary.cs
  fix: >-
    The same answer as with maj.
  skills: [outside-note]
  witnesses:
    - skill: outside-note
      prompt: is E a chord tone over CM6
      expect: {symbol: Cm6, chord_tone: false, spelling: [C, Eb, G, A]}
    - skill: outside-note
      prompt: is E a chord tone over CM9
      expect: {symbol: Cm9, chord_tone: false, spelling: [C, Eb, G, Bb, D]}
    - skill: outside-note
      prompt: is B a chord tone over CM11
      expect: {symbol: Cm11, chord_tone: false, spelling: [C, Eb, G, Bb, D, F]}
    - skill: outside-note
      prompt: is B a chord tone over CM13
      expect: {symbol: Cm13, chord_tone: false, spelling: [C, Eb, G, Bb, D, F, A]}
  controls:
    - skill: outside-note
      prompt: is Eb a chord tone over Cm9
      expect: {note: Eb, symbol: Cm9, chord_tone: true, degree: b3}
    - skill: outside-note
      prompt: is E a chord tone over CM7
      expect: {note: E, symbol: Cmaj7, chord_tone: true, degree: "3"}
