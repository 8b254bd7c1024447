# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: outside-note-sign-unread
  title: '♯ and ♭ are not read: F♯ is F, and Cm7♭5 is Cm7'
  description: >-
    A note loses its sign. A chord is read only as far as its first sign, so B♭7 is B major.
  where: >-
    NoteTokenRegex and ChordAfterPrepRegex, in
    Common/GA.Business.ML/Agents/Skills/OutsideNotesSkill.cs
  fix: >-
    The same answer as with # and b.
  skills: [outside-note]
  tickets:
    814: [outside-note]
  witnesses:
    - skill: outside-note
      prompt: why does F♯ sound outside over Cmaj7
      expect: {note: F, degree: "11"}
    - skill: outside-note
      prompt: why does B♭ sound outside over Cmaj7
      expect: {note: B, chord_tone: true, degree: "7"}
    - skill: outside-note
      prompt: is Ab a chord tone over B♭7
      expect: {symbol: B, chord_tone: false, degree: "13", spelling: [B, D#, F#]}
    - skill: outside-note
      prompt: is A a chord tone over F♯dim
      expect: {symbol: F, degree: "3"}
    - skill: outside-note
      prompt: is F a chord tone over Bm7♭5
      expect: {symbol: Bm7, chord_tone: false, degree: "#11", spelling: [B, D, Gb, A]}
    - skill: outside-note
      prompt: is G a chord tone over E7♯9
      expect: {symbol: E7, chord_tone: false}
  controls:
    - skill: outside-note
      prompt: is F# an avoid note or a tension over Cmaj7
      expect: {note: F#, symbol: Cmaj7, chord_tone: false, degree: "#11"}
    - skill: outside-note
      prompt: is Ab a chord tone over Bb7
      expect: {note: Ab, symbol: Bb7, chord_tone: true, degree: b7}
    - skill: outside-note
      prompt: is Ab a chord tone over Dm7
      expect: {note: Ab, symbol: Dm7, chord_tone: false, degree: "#11"}
