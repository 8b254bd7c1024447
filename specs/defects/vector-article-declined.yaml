# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: vector-article-declined
  title: Declines a chord after "the" or "an"
  description: >-
    A chord is found only straight after the name of the vector, and only by its root.
  where: >-
    IntervalClassVectorSkill.ChordPattern, in
    Common/GA.Business.ML/Agents/Skills/IntervalClassVectorSkill.cs
  fix: >-
    The notes and the vector of the chord.
  skills: [vector]
  witnesses:
    - skill: vector
      prompt: ICV of the Cmaj7 chord
      expect: {outcome: declined}
    - skill: vector
      prompt: ICV of an F#m7 chord
      expect: {outcome: declined}
    - skill: vector
      prompt: ICV of the Bb7 chord
      expect: {outcome: declined}
    - skill: vector
      prompt: ICV of an augmented triad
      expect: {outcome: declined}
    - skill: vector
      prompt: ICV of the dominant seventh chord
      expect: {outcome: declined}
  controls:
    - skill: vector
      prompt: ICV of Cmaj7
      expect: {notes: [0, 4, 7, 11], vector: [1, 0, 1, 2, 2, 0]}
    - skill: vector
      prompt: ICV of the major scale
      expect: {notes: [0, 2, 4, 5, 7, 9, 11], vector: [2, 5, 4, 3, 6, 1]}
    - skill: vector
      prompt: which strings last longest
      expect: {outcome: declined}
