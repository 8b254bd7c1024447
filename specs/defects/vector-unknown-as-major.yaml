# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: vector-unknown-as-major
  title: C7b9, Dm11 and Gadd9 get the vector of a major triad
  description: >-
    A quality that the skill has no formula for is built as a major triad, under the name that was
    asked. A refusal in its place is no fix.
  where: >-
    IntervalClassVectorSkill.QualityIntervals, in
    Common/GA.Business.ML/Agents/Skills/IntervalClassVectorSkill.cs
  fix: >-
    Each chord has its own notes.
  skills: [vector]
  witnesses:
    - skill: vector
      prompt: ICV of C7b9
      expect: {notes: [0, 4, 7], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of Dm11
      expect: {notes: [2, 6, 9], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of Gadd9
      expect: {notes: [2, 7, 11], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of F#13
      expect: {notes: [1, 6, 10], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of Ebmaj7#11
      expect: {notes: [3, 7, 10], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of Adom7
      expect: {notes: [1, 4, 9], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of E5
      expect: {notes: [4, 8, 11], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of Bmin6
      expect: {notes: [3, 6, 11], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of Caug7
      expect: {notes: [0, 4, 7], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of D7♯9
      expect: {notes: [2, 6, 9], vector: [0, 0, 1, 1, 1, 0]}
  controls:
    - skill: vector
      prompt: ICV of Cmaj
      expect: {notes: [0, 4, 7], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of Dm9
      expect: {notes: [0, 2, 4, 5, 9], vector: [1, 2, 2, 2, 3, 0]}
    - skill: vector
      prompt: ICV of F#m7b5
      expect: {notes: [0, 4, 6, 9], vector: [0, 1, 2, 1, 1, 1]}
    - skill: vector
      prompt: ICV of Gsus
      expect: {notes: [0, 2, 7], vector: [0, 1, 0, 0, 2, 0]}
