# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-scale-bass-as-chord
  title: C/G is answered as the progression C G
  description: >-
    The bass of a slash chord is taken for one more chord.
  where: >-
    ImprovisationSkill.ChordTokenRegex, in
    Common/GA.Business.ML/Agents/Skills/ImprovisationSkill.cs
  fix: >-
    One chord, with or without its bass.
  skills: [chord-scale]
  witnesses:
    - skill: chord-scale
      prompt: what scale fits C/G
      expect: {chords: [C, G]}
    - skill: chord-scale
      prompt: what scale fits Am7/G
      expect: {chords: [Am7, G]}
    - skill: chord-scale
      prompt: which arpeggios fit G7/B C E7
      expect: {chords: [G7, B, C, E7]}
    - skill: chord-scale
      prompt: which arpeggios fit E7 Bb/D
      expect: {chords: [E7, Bb, D]}
  controls:
    - skill: chord-scale
      prompt: which arpeggios fit C G
      expect: {chords: [C, G], arpeggios: [C, G]}
    - skill: chord-scale
      prompt: which arpeggios fit G7 B C E7
      expect: {chords: [G7, B, C, E7], arpeggios: [G7, B, C, E7]}
