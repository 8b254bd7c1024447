# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-scale-minor-sixth-arpeggio
  title: The arpeggio of Cm6 is CmMaj7
  description: >-
    A minor sixth chord shares the class of the minor major seventh, so its arpeggio has B in
    place of A.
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
      prompt: which arpeggios fit Cm6 G7
      expect: {arpeggios: [CmMaj7, G7]}
    - skill: chord-scale
      prompt: which arpeggios fit C#7 F#m6
      expect: {arpeggios: [C#7, F#mMaj7]}
    - skill: chord-scale
      prompt: which arpeggios fit Bbm6 Ebm6
      expect: {arpeggios: [BbmMaj7, EbmMaj7]}
  controls:
    - skill: chord-scale
      prompt: which arpeggios fit Cmmaj7 G7
      expect: {chords: [CmMaj7, G7], arpeggios: [CmMaj7, G7]}
    - skill: chord-scale
      prompt: which arpeggios fit Cm7 E7
      expect: {chords: [Cm7, E7], arpeggios: [Cm7, E7]}
    - skill: chord-scale
      prompt: what scale fits Cm6
      expect: {chords: [Cm6], scales: [[C melodic minor]]}
