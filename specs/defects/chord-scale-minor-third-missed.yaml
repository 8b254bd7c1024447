# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-scale-minor-third-missed
  title: Cm7#5 is played as an augmented chord
  description: >-
    An alteration or a major seventh is looked for before the minor third. Cm7#5 gets the arpeggio
    Caug, and neither of its scales has Eb. Cm7b9 is taken for a dominant chord.
  where: >-
    ImprovisationSkill.InferQuality, in Common/GA.Business.ML/Agents/Skills/ImprovisationSkill.cs
  fix: >-
    The arpeggio adds no note, and each scale holds the minor third and the seventh and
    contradicts no other note that the symbol names.
  skills: [chord-scale]
  tickets:
    758: [chord-scale]
  witnesses:
    - skill: chord-scale
      prompt: which arpeggios fit Cm7#5 E7
      expect:
        arpeggios: [Caug, E7]
        scales:
          - [C whole tone, C lydian augmented]
          - [E mixolydian, E lydian dominant, E mixolydian b6]
    - skill: chord-scale
      prompt: which arpeggios fit G7 F#m7#5
      expect:
        arpeggios: [G7, F#aug]
        scales:
          - [G mixolydian, G lydian dominant, G mixolydian b6]
          - [F# whole tone, F# lydian augmented]
    - skill: chord-scale
      prompt: what scale fits Bbm7#5
      expect: {scales: [[Bb whole tone, Bb lydian augmented]]}
    - skill: chord-scale
      prompt: what scale fits Dmin7#5
      expect: {scales: [[D whole tone, D lydian augmented]]}
    - skill: chord-scale
      prompt: what scale fits Em7b9
      expect: {scales: [[E altered, E half whole diminished, E phrygian dominant]]}
  controls:
    - skill: chord-scale
      prompt: which arpeggios fit Caug Em7b5
      expect: {chords: [Caug, Em7b5], arpeggios: [Caug, Em7b5]}
    - skill: chord-scale
      prompt: what scale fits Caug
      expect: {chords: [Caug], scales: [[C whole tone, C lydian augmented]]}
    - skill: chord-scale
      prompt: what scale fits Cm7
      expect: {chords: [Cm7], scales: [[C dorian, C aeolian, C phrygian]]}
