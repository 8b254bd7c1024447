# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: outside-note-degree-declined
  title: 'Declines "the b9 over C7"'
  description: >-
    A note must be named by its letter. One of the skill's own example prompts names a degree.
  where: >-
    ParseNoteOverChord, in Common/GA.Business.ML/Agents/Skills/OutsideNotesSkill.cs
  fix: >-
    A degree stands for the note that far above the root.
  skills: [outside-note]
  tickets:
    814: [outside-note]
  witnesses:
    - skill: outside-note
      prompt: why does the b9 sound so tense over G7
      expect: {outcome: declined}
    - skill: outside-note
      prompt: why does the 11 clash over Cmaj7
      expect: {outcome: declined}
    - skill: outside-note
      prompt: "is the #11 a tension over Fmaj7"
      expect: {outcome: declined}
    - skill: outside-note
      prompt: is the 13th a tension over Dm7
      expect: {outcome: declined}
  controls:
    - skill: outside-note
      prompt: what is Ab against a G7
      expect: {note: Ab, symbol: G7, chord_tone: false, degree: b9}
    - skill: outside-note
      prompt: which strings last longest
      expect: {outcome: declined}
