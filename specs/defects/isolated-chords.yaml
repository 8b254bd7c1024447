# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: isolated-chords
  title: Gives no true reason when chords of one size cannot be joined
  description: >-
    Sets of one size fall into groups that no chain of small moves connects. For C to Caug or
    Cdim, Cdim7 to Cmaj7, or C9 to Cmaj9, GA blames the distance or the sizes; neither is the
    cause.
  where: >-
    The refusal in Common/GA.Business.ML/Agents/Skills/IcvShortestPathSkill.cs
  fix: >-
    The answer says that no path of any length exists. Chords that have a path keep one as short.
  skills: [path]
  tickets:
    802: [path]
  witnesses:
    - skill: path
      prompt: shortest path from Caug to C
      expect: {no_path_reason: unspecified}
    - skill: path
      prompt: shortest path from C to Caug
      expect: {no_path_reason: unspecified}
    - skill: path
      prompt: shortest path from Cdim to C
      expect: {no_path_reason: unspecified}
    - skill: path
      prompt: shortest path from Cdim7 to Cmaj7
      expect: {no_path_reason: unspecified}
    - skill: path
      prompt: shortest path from C9 to Cmaj9
      expect: {no_path_reason: unspecified}
  controls:
    - skill: path
      prompt: shortest path from Cdim7 to C
      expect: {path: []}
    - skill: path
      prompt: shortest path from C to G
      expect: {path: [[0, 4, 7], [2, 7, 11]]}
    - skill: path
      prompt: shortest path from Cdim to Ddim
      expect: {path: [[0, 3, 6], [2, 5, 8]]}
    - skill: path
      prompt: shortest path from Caug to Daug
      expect: {path: [[0, 4, 8], [2, 6, 10]]}
    - skill: path
      prompt: shortest path from C9 to D9
      expect: {path: [[0, 2, 4, 7, 10], [0, 2, 4, 6, 9]]}
    - skill: path
      prompt: shortest path from Cmaj7 to G7
      expect: {path: [[0, 4, 7, 11], [0, 2, 3, 7], [0, 1, 4, 6], [2, 5, 7, 11]]}
