# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-altered-fifth
  title: An altered dominant's flat fifth is spelled as a sharp fourth
  description: >-
    C7alt is spelled with F#, which the answer's evidence calls the flat fifth. The flat fifth
    of C is Gb.
  where: >-
    The altered dominant's letter steps in GetFormula, in
    Common/GA.Business.ML/Agents/ChordVocabulary.cs
  fix: >-
    Gb for C7alt; or F#, if the evidence calls it a sharp eleventh.
  skills: [chord]
  tickets:
    783: [chord]
  witnesses:
    - skill: chord
      prompt: What notes are in C7alt?
      expect: {spelling: [C, E, F#, G#, Bb, Db, D#]}
    - skill: chord
      prompt: What notes are in G7alt?
      expect: {spelling: [G, B, C#, D#, F, Ab, A#]}
    - skill: chord
      prompt: What notes are in F#7alt?
      expect: {spelling: [F#, A#, B#, C##, E, G, G##]}
    - skill: chord
      prompt: What notes are in Bb7alt?
      expect: {spelling: [Bb, D, E, F#, Ab, Cb, C#]}
  controls:
    - skill: chord
      prompt: What notes are in C7b5?
      expect: {name: C7b5, spelling: [C, E, Gb, Bb]}
    - skill: chord
      prompt: What notes are in C7#5?
      expect: {name: C7#5, spelling: [C, E, G#, Bb]}
    - skill: chord
      prompt: What notes are in C7#9?
      expect: {name: C7#9, spelling: [C, E, G, Bb, D#]}
