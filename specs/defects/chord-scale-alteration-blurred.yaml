# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-scale-alteration-blurred
  title: Altered chords get an arpeggio or a scale with other notes
  description: >-
    Altered chords fall into a few classes. C7b9 gets the arpeggio C7alt, and C7#5 gets Lydian
    augmented, whose seventh is major.
  where: >-
    ImprovisationSkill.InferQuality, ArpeggioFor and ScalesFor, in
    Common/GA.Business.ML/Agents/Skills/ImprovisationSkill.cs
  fix: >-
    The arpeggio adds no note, and each scale holds the third and the seventh and contradicts no
    other note that the symbol names.
  skills: [chord-scale]
  witnesses:
    - skill: chord-scale
      prompt: which arpeggios fit C7b9 E7
      expect: {arpeggios: [C7alt, E7]}
    - skill: chord-scale
      prompt: which arpeggios fit G7 F#7#9
      expect: {arpeggios: [G7, F#7alt]}
    - skill: chord-scale
      prompt: which arpeggios fit Bb13b9 E7
      expect: {arpeggios: [Bb7alt, E7]}
    - skill: chord-scale
      prompt: what scale fits C7#5
      expect: {scales: [[C whole tone, C lydian augmented]]}
    - skill: chord-scale
      prompt: what scale fits Ebaug7
      expect: {scales: [[Eb whole tone, Eb lydian augmented]]}
  controls:
    - skill: chord-scale
      prompt: which arpeggios fit C7alt E7
      expect: {chords: [C7alt, E7], arpeggios: [C7alt, E7]}
    - skill: chord-scale
      prompt: which arpeggios fit Caug E7
      expect: {chords: [Caug, E7], arpeggios: [Caug, E7]}
    - skill: chord-scale
      prompt: what scale fits Caug
      expect: {chords: [Caug], scales: [[C whole tone, C lydian augmented]]}
