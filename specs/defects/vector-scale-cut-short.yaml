# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: vector-scale-cut-short
  title: The minor pentatonic scale has seven notes
  description: >-
    Of a name of two words, the first that is a scale by itself is taken.
  where: >-
    IntervalClassVectorSkill.ScaleNamePattern, in
    Common/GA.Business.ML/Agents/Skills/IntervalClassVectorSkill.cs
  fix: >-
    The notes of the scale with the whole name.
  skills: [vector]
  witnesses:
    - skill: vector
      prompt: ICV of the minor pentatonic scale
      expect: {notes: [0, 2, 3, 5, 7, 8, 10], vector: [2, 5, 4, 3, 6, 1]}
    - skill: vector
      prompt: ICV of the major pentatonic
      expect: {notes: [0, 2, 4, 5, 7, 9, 11], vector: [2, 5, 4, 3, 6, 1]}
    - skill: vector
      prompt: ICV of the lydian dominant scale
      expect: {notes: [0, 2, 4, 6, 7, 9, 11], vector: [2, 5, 4, 3, 6, 1]}
    - skill: vector
      prompt: ICV of the phrygian dominant scale
      expect: {notes: [0, 1, 3, 5, 7, 8, 10], vector: [2, 5, 4, 3, 6, 1]}
    - skill: vector
      prompt: ICV of the harmonic major scale
      expect: {notes: [0, 2, 4, 5, 7, 9, 11], vector: [2, 5, 4, 3, 6, 1]}
    - skill: vector
      prompt: ICV of the Hungarian minor scale
      expect: {notes: [0, 2, 3, 5, 7, 8, 10], vector: [2, 5, 4, 3, 6, 1]}
    - skill: vector
      prompt: ICV of the super locrian mode
      expect: {notes: [0, 1, 3, 5, 6, 8, 10], vector: [2, 5, 4, 3, 6, 1]}
  controls:
    - skill: vector
      prompt: ICV of the harmonic minor scale
      expect: {notes: [0, 2, 3, 5, 7, 8, 11], vector: [3, 3, 5, 4, 4, 2]}
    - skill: vector
      prompt: ICV of the lydian mode
      expect: {notes: [0, 2, 4, 6, 7, 9, 11], vector: [2, 5, 4, 3, 6, 1]}
    - skill: vector
      prompt: ICV of the locrian mode
      expect: {notes: [0, 1, 3, 5, 6, 8, 10], vector: [2, 5, 4, 3, 6, 1]}
    - skill: vector
      prompt: ICV of the minor scale
      expect: {notes: [0, 2, 3, 5, 7, 8, 10], vector: [2, 5, 4, 3, 6, 1]}
