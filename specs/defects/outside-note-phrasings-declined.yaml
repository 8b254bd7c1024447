# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: outside-note-phrasings-declined
  title: 'Declines "a chord tone of G7" and "on top of"'
  description: >-
    The chord must come after the note, and straight after "over", "against" or "on".
  where: >-
    ChordAfterPrepRegex, in Common/GA.Business.ML/Agents/Skills/OutsideNotesSkill.cs
  fix: >-
    The skill answers these phrasings.
  skills: [outside-note]
  witnesses:
    - skill: outside-note
      prompt: is D a chord tone of G7
      expect: {outcome: declined}
    - skill: outside-note
      prompt: why does F sound outside on top of Cmaj7
      expect: {outcome: declined}
    - skill: outside-note
      prompt: why does F clash with Cmaj7
      expect: {outcome: declined}
  controls:
    - skill: outside-note
      prompt: what is Ab against a G7
      expect: {note: Ab, symbol: G7, chord_tone: false, degree: b9}
    - skill: outside-note
      prompt: is C an avoid note on Em7
      expect: {note: C, symbol: Em7, chord_tone: false, degree: b13}
