# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-capital-m-as-minor
  title: CM6, CM9, CM11 and CM13 are spelled as minor chords
  description: >-
    A capital M means major. It is read so only in CM and CM7.
  where: >-
    NormalizeQuality, in Common/GA.Business.ML/Agents/ChordVocabulary.cs
  fix: >-
    The notes of the major chord.
  skills: [chord]
  witnesses:
    - skill: chord
      prompt: What notes are in CM6?
      expect: {name: Cm6, spelling: [C, Eb, G, A]}
    - skill: chord
      prompt: What notes are in CM9?
      expect: {name: Cm9, spelling: [C, Eb, G, Bb, D]}
    - skill: chord
      prompt: What notes are in CM11?
      expect: {name: Cm11, spelling: [C, Eb, G, Bb, D, F]}
    - skill: chord
      prompt: What notes are in CM13?
      expect: {name: Cm13, spelling: [C, Eb, G, Bb, D, F, A]}
  controls:
    - skill: chord
      prompt: What notes are in CM?
      expect: {name: C, spelling: [C, E, G]}
    - skill: chord
      prompt: What notes are in CM7?
      expect: {name: Cmaj7, spelling: [C, E, G, B]}
    - skill: chord
      prompt: What notes are in Cm6?
      expect: {name: Cm6, spelling: [C, Eb, G, A]}
    - skill: chord
      prompt: What notes are in Cm9?
      expect: {name: Cm9, spelling: [C, Eb, G, Bb, D]}
