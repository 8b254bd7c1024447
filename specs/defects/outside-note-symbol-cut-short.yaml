# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: outside-note-symbol-cut-short
  title: 'C-7 and Co7 are read as C, and Cma7 as Cm'
  description: >-
    A symbol is read only as far as a hyphen, a bracket, a slash or a letter that is not expected.
  where: >-
    ChordAfterPrepRegex, in Common/GA.Business.ML/Agents/Skills/OutsideNotesSkill.cs, and
    NormalizeQuality, in Common/GA.Business.ML/Agents/ChordVocabulary.cs
  fix: >-
    Each way to write a chord has the same answer.
  skills: [outside-note]
  tickets:
    814: [outside-note]
  witnesses:
    - skill: outside-note
      prompt: is Eb a chord tone over C-
      expect: {symbol: C, chord_tone: false, degree: "#9", spelling: [C, E, G]}
    - skill: outside-note
      prompt: is Eb a chord tone over C-7
      expect: {symbol: C, chord_tone: false, degree: "#9", spelling: [C, E, G]}
    - skill: outside-note
      prompt: is F a chord tone over B-7b5
      expect: {symbol: B, chord_tone: false, degree: "#11", spelling: [B, D#, F#]}
    - skill: outside-note
      prompt: is F a chord tone over Bo
      expect: {symbol: B, chord_tone: false, degree: "#11", spelling: [B, D#, F#]}
    - skill: outside-note
      prompt: is C a chord tone over F#o7
      expect: {symbol: F#, chord_tone: false, degree: "#11"}
    - skill: outside-note
      prompt: is F a chord tone over Gdom7
      expect: {symbol: G, chord_tone: false, spelling: [G, B, D]}
    - skill: outside-note
      prompt: is B a chord tone over Cma7
      expect: {symbol: Cm, chord_tone: false, spelling: [C, Eb, G]}
    - skill: outside-note
      prompt: is Bb a chord tone over Cmi7
      expect: {symbol: Cm, chord_tone: false, spelling: [C, Eb, G]}
    - skill: outside-note
      prompt: is Gb a chord tone over F7(b9)
      expect: {symbol: F7, chord_tone: false, spelling: [F, A, C, Eb]}
  controls:
    - skill: outside-note
      prompt: is Eb a chord tone over Cm7
      expect: {note: Eb, symbol: Cm7, chord_tone: true, degree: b3}
    - skill: outside-note
      prompt: why does F sound outside over Cmaj7
      expect: {note: F, symbol: Cmaj7, chord_tone: false, degree: "11"}
    - skill: outside-note
      prompt: is C# a chord tone over A
      expect: {note: C#, symbol: A, chord_tone: true, degree: "3"}
