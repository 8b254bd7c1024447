# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: vector-examples-declined
  title: Declines 2 of its 10 example prompts
  description: >-
    A chord or scale is read only after "ICV" or "vector", so not in a question about tritones or
    interval content.
  where: >-
    IntervalClassVectorSkill.ExecuteAsync, in
    Common/GA.Business.ML/Agents/Skills/IntervalClassVectorSkill.cs
  fix: >-
    The notes and the vector of the chord or scale.
  skills: [vector]
  witnesses:
    - skill: vector
      prompt: how many tritones does Cmaj7 contain
      expect: {outcome: declined}
    - skill: vector
      prompt: what's the interval content of Am
      expect: {outcome: declined}
    - skill: vector
      prompt: how many tritones does G7 contain
      expect: {outcome: declined}
    - skill: vector
      prompt: what's the interval content of the dorian mode
      expect: {outcome: declined}
  controls:
    - skill: vector
      prompt: what's the interval vector for G7
      expect: {notes: [2, 5, 7, 11], vector: [0, 1, 2, 1, 1, 1]}
    - skill: vector
      prompt: which strings last longest
      expect: {outcome: declined}
