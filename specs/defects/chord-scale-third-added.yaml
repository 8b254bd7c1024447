# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-scale-third-added
  title: The arpeggio of Csus4 or C5 is C major
  description: >-
    Suspended and power chords have no class, and an unknown quality gets the major triad. C9sus4
    is taken for a chord with a third.
  where: >-
    ImprovisationSkill.InferQuality and ArpeggioFor, in
    Common/GA.Business.ML/Agents/Skills/ImprovisationSkill.cs
  fix: >-
    An arpeggio with no note that the chord lacks.
  skills: [chord-scale]
  tickets:
    758: [chord-scale]
  witnesses:
    - skill: chord-scale
      prompt: which arpeggios fit Csus4 E7
      expect: {arpeggios: [C, E7]}
    - skill: chord-scale
      prompt: which arpeggios fit G7 F#sus2
      expect: {arpeggios: [G7, F#]}
    - skill: chord-scale
      prompt: which arpeggios fit Bb5 E7
      expect: {arpeggios: [Bb, E7]}
    - skill: chord-scale
      prompt: which arpeggios fit Dsus Bb7
      expect: {arpeggios: [D, Bb7]}
  controls:
    - skill: chord-scale
      prompt: which arpeggios fit C E7
      expect: {chords: [C, E7], arpeggios: [C, E7]}
    - skill: chord-scale
      prompt: which arpeggios fit Cm E7
      expect: {chords: [Cm, E7], arpeggios: [Cm, E7]}
    - skill: chord-scale
      prompt: what scale fits C7sus4
      expect: {chords: [C7sus4], scales: [[C mixolydian, C phrygian]]}
