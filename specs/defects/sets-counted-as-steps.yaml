# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: sets-counted-as-steps
  title: "Counts sets as steps: three moves are \"4 steps\""
  description: >-
    The answer counts the sets of a path, ends included, and calls them steps. Staying on C is "1
    step".
  where: >-
    AnswerPath, in Common/GA.Business.ML/Agents/Skills/IcvShortestPathSkill.cs
  fix: >-
    The answer gives a count of steps or moves, and each such count is the number of moves. The
    path stays as short as it is.
  skills: [path]
  tickets:
    802: [path]
  witnesses:
    - skill: path
      prompt: shortest harmonic path from Cmaj7 to G7
      expect: {steps_said: 4}
    - skill: path
      prompt: shortest path from C to G
      expect: {steps_said: 2}
    - skill: path
      prompt: shortest path from C to C
      expect: {steps_said: 1}
  controls:
    - skill: path
      prompt: shortest path from C to G
      expect: {path: [[0, 4, 7], [2, 7, 11]]}
    - skill: path
      prompt: shortest path from Cmaj7 to G7
      expect: {path: [[0, 4, 7, 11], [0, 2, 3, 7], [0, 1, 4, 6], [2, 5, 7, 11]]}
