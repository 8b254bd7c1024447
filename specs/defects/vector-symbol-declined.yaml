# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: vector-symbol-declined
  title: Declines C7sus4, Cø7 and CΔ7
  description: >-
    A symbol is declined if it has two words, a word after a number, a long word, or o, ø or Δ.
  where: >-
    IntervalClassVectorSkill.ChordPattern, in
    Common/GA.Business.ML/Agents/Skills/IntervalClassVectorSkill.cs
  fix: >-
    The notes and the vector of the chord.
  skills: [vector]
  witnesses:
    - skill: vector
      prompt: ICV of C7sus4
      expect: {outcome: declined}
    - skill: vector
      prompt: ICV of AmMaj7
      expect: {outcome: declined}
    - skill: vector
      prompt: ICV of Dmadd9
      expect: {outcome: declined}
    - skill: vector
      prompt: ICV of Bø7
      expect: {outcome: declined}
    - skill: vector
      prompt: ICV of CΔ7
      expect: {outcome: declined}
    - skill: vector
      prompt: ICV of Eo7
      expect: {outcome: declined}
    - skill: vector
      prompt: ICV of Dmajor7
      expect: {outcome: declined}
    - skill: vector
      prompt: ICV of G7alt
      expect: {outcome: declined}
  controls:
    - skill: vector
      prompt: ICV of Csus4
      expect: {notes: [0, 5, 7], vector: [0, 1, 0, 0, 2, 0]}
    - skill: vector
      prompt: ICV of Bm7b5
      expect: {notes: [2, 5, 9, 11], vector: [0, 1, 2, 1, 1, 1]}
    - skill: vector
      prompt: which strings last longest
      expect: {outcome: declined}
