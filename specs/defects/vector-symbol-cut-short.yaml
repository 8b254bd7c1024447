# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: vector-symbol-cut-short
  title: F# is read as F, and C+ as C
  description: >-
    A symbol loses a closing ♯, ♭ or #, and all that follows °, +, -, a slash or a bracket.
  where: >-
    IntervalClassVectorSkill.ChordPattern, in
    Common/GA.Business.ML/Agents/Skills/IntervalClassVectorSkill.cs
  fix: >-
    The whole symbol is read.
  skills: [vector]
  witnesses:
    - skill: vector
      prompt: ICV of F#
      expect: {notes: [0, 5, 9], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of C♯
      expect: {notes: [0, 4, 7], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of B♭
      expect: {notes: [3, 6, 11], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of C+
      expect: {notes: [0, 4, 7], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of B°
      expect: {notes: [3, 6, 11], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of D°7
      expect: {notes: [2, 5, 8], vector: [0, 0, 2, 0, 0, 1]}
    - skill: vector
      prompt: ICV of A-7
      expect: {notes: [1, 4, 9], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of G6/9
      expect: {notes: [2, 4, 7, 11], vector: [0, 1, 2, 1, 2, 0]}
    - skill: vector
      prompt: ICV of C7(b9)
      expect: {notes: [0, 4, 7, 10], vector: [0, 1, 2, 1, 1, 1]}
  controls:
    - skill: vector
      prompt: ICV of F#m
      expect: {notes: [1, 6, 9], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of Bb
      expect: {notes: [2, 5, 10], vector: [0, 0, 1, 1, 1, 0]}
    - skill: vector
      prompt: ICV of C♯7
      expect: {notes: [1, 5, 8, 11], vector: [0, 1, 2, 1, 1, 1]}
    - skill: vector
      prompt: ICV of Bdim7
      expect: {notes: [2, 5, 8, 11], vector: [0, 0, 4, 0, 0, 2]}
