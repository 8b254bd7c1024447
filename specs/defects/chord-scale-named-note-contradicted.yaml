# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-scale-named-note-contradicted
  title: Cm9 gets Phrygian, which has Db in place of its D
  description: >-
    A chord gets all the scales of its class, whatever else its symbol names. C13 gets Mixolydian
    b6, which has Ab in place of its A, and C7#11 gets Mixolydian, which has no F#. Cmin6 gets
    Aeolian, though Cm6 does not.
  where: >-
    ImprovisationSkill.InferQuality and ScalesFor, in
    Common/GA.Business.ML/Agents/Skills/ImprovisationSkill.cs
  fix: >-
    No scale contradicts a note that the symbol names. A dominant whose symbol does not alter its
    fifth may take any fifth.
  skills: [chord-scale]
  witnesses:
    - skill: chord-scale
      prompt: what scale fits Cm9
      expect: {scales: [[C dorian, C aeolian, C phrygian]]}
    - skill: chord-scale
      prompt: what scale fits Bb13
      expect: {scales: [[Bb mixolydian, Bb lydian dominant, Bb mixolydian b6]]}
    - skill: chord-scale
      prompt: what scale fits Eb7#11
      expect: {scales: [[Eb mixolydian, Eb lydian dominant, Eb mixolydian b6]]}
    - skill: chord-scale
      prompt: which arpeggios fit Bdim7 Dm9 E7
      expect:
        scales:
          - [B whole half diminished]
          - [D dorian, D aeolian, D phrygian]
          - [E mixolydian, E lydian dominant, E mixolydian b6]
  controls:
    - skill: chord-scale
      prompt: what scale fits Cm7
      expect: {chords: [Cm7], scales: [[C dorian, C aeolian, C phrygian]]}
    - skill: chord-scale
      prompt: what scale fits G9
      expect: {chords: [G9], scales: [[G mixolydian, G lydian dominant, G mixolydian b6]]}
    - skill: chord-scale
      prompt: what scale fits G7b9
      expect: {scales: [[G altered, G half whole diminished, G phrygian dominant]]}
