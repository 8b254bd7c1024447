# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: vector-chord-as-scale
  title: The minor triad gets the vector of the minor scale
  description: >-
    Where no chord is found, the word "major" or "minor" in the name of a chord is taken for the
    scale.
  where: >-
    IntervalClassVectorSkill.ScaleNamePattern, in
    Common/GA.Business.ML/Agents/Skills/IntervalClassVectorSkill.cs
  fix: >-
    The notes of the chord.
  skills: [vector]
  witnesses:
    - skill: vector
      prompt: ICV of the minor triad
      expect: {notes: [0, 2, 3, 5, 7, 8, 10], vector: [2, 5, 4, 3, 6, 1]}
    - skill: vector
      prompt: ICV of the major triad
      expect: {notes: [0, 2, 4, 5, 7, 9, 11], vector: [2, 5, 4, 3, 6, 1]}
    - skill: vector
      prompt: ICV of the D minor chord
      expect: {notes: [0, 2, 3, 5, 7, 8, 10], vector: [2, 5, 4, 3, 6, 1]}
    - skill: vector
      prompt: ICV of the Bb major chord
      expect: {notes: [0, 2, 4, 5, 7, 9, 11], vector: [2, 5, 4, 3, 6, 1]}
    - skill: vector
      prompt: ICV of the minor seventh chord
      expect: {notes: [0, 2, 3, 5, 7, 8, 10], vector: [2, 5, 4, 3, 6, 1]}
  controls:
    - skill: vector
      prompt: ICV of the minor scale
      expect: {notes: [0, 2, 3, 5, 7, 8, 10], vector: [2, 5, 4, 3, 6, 1]}
    - skill: vector
      prompt: ICV of the major scale
      expect: {notes: [0, 2, 4, 5, 7, 9, 11], vector: [2, 5, 4, 3, 6, 1]}
