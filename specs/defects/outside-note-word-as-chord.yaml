# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: outside-note-word-as-chord
  title: '"A dominant chord" is read as D major'
  description: >-
    The first letter of a word is taken for a root: "the chord" is C, and "a minor chord" is A.
    The root of "A diminished" is taken for an article, so that chord is D.
  where: >-
    ChordAfterPrepRegex, in Common/GA.Business.ML/Agents/Skills/OutsideNotesSkill.cs
  fix: >-
    A chord with no root is declined.
  skills: [outside-note]
  tickets:
    814: [outside-note]
  witnesses:
    - skill: outside-note
      prompt: why does F sound outside over a dominant chord
      expect: {outcome: answered}
    - skill: outside-note
      prompt: why does F sound outside over a minor chord
      expect: {outcome: answered}
    - skill: outside-note
      prompt: why does F sound outside over a major chord
      expect: {outcome: answered}
    - skill: outside-note
      prompt: why does F clash over the chord
      expect: {outcome: answered}
  controls:
    - skill: outside-note
      prompt: why does F clash over a Cmaj7 chord
      expect: {note: F, symbol: Cmaj7, chord_tone: false, degree: "11"}
    - skill: outside-note
      prompt: is F a chord tone over dm
      expect: {note: F, symbol: Dm, chord_tone: true, degree: b3}
    - skill: outside-note
      prompt: is C# a chord tone over A
      expect: {note: C#, symbol: A, chord_tone: true, degree: "3"}
