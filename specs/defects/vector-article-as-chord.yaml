# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: vector-article-as-chord
  title: '"A blues scale" is read as the chord of A'
  description: >-
    The article "a" is taken for the chord, and the rest is not read.
  where: >-
    IntervalClassVectorSkill.ChordPattern, in
    Common/GA.Business.ML/Agents/Skills/IntervalClassVectorSkill.cs
  fix: >-
    The article is passed over, and A is still a chord.
  skills: [vector]
  witnesses:
    - skill: vector
      prompt: ICV of a blues scale
      expect: {notes: [1, 4, 9], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of a whole tone scale
      expect: {notes: [1, 4, 9], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of a minor triad
      expect: {notes: [1, 4, 9], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of a dominant seventh chord
      expect: {notes: [1, 4, 9], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of a Dm7 chord
      expect: {notes: [1, 4, 9], vector: [0, 0, 1, 1, 1, 0]}
  controls:
    - skill: vector
      prompt: ICV of A
      expect: {notes: [1, 4, 9], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of a
      expect: {notes: [1, 4, 9], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of Am
      expect: {notes: [0, 4, 9], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of a7
      expect: {notes: [1, 4, 7, 9], vector: [0, 1, 2, 1, 1, 1]}
