# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: unnamed-sets
  title: A path's middle sets have no names
  description: >-
    Only the two ends of a path are labelled. The sets between them are bare pitch-class numbers.
  where: >-
    AnswerPath, in Common/GA.Business.ML/Agents/Skills/IcvShortestPathSkill.cs
  fix: >-
    Each middle set has a true name: its Forte number, a chord symbol, or its notes spelled out. The
    path stays as short as it is.
  skills: [path]
  tickets:
    802: [path]
  witnesses:
    - skill: path
      prompt: shortest harmonic path from Cmaj7 to G7
      expect: {names: []}
    - skill: path
      prompt: shortest path from C to Csus2
      expect: {names: []}
  controls:
    - skill: path
      prompt: shortest path from C to G
      expect: {path: [[0, 4, 7], [2, 7, 11]]}
    - skill: path
      prompt: shortest path from Cmaj7 to G7
      expect: {path: [[0, 4, 7, 11], [0, 2, 3, 7], [0, 1, 4, 6], [2, 5, 7, 11]]}
