# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: size-locked-path
  title: Never joins chords of different sizes, and does not say so
  description: >-
    The search only moves between sets of one size. Given a triad and a four-note chord it still
    expands up to hundreds of sets, then offers two possible reasons for failing.
  where: >-
    GrothendieckService.FindShortestPath, in
    Common/GA.Domain.Services/Atonal/Grothendieck/GrothendieckService.cs, and the refusal in
    Common/GA.Business.ML/Agents/Skills/IcvShortestPathSkill.cs
  fix: >-
    Chords of different sizes, and no others, are refused with that reason. Other paths stay as
    short as they are. Removing the size filter is no fix: a triad and a four-note chord are at
    least 3 apart, so no search of radius 2 joins them, and triads get rerouted through two-note
    sets.
  skills: [path]
  tickets:
    802: [path]
  witnesses:
    - skill: path
      prompt: shortest harmonic route from Am to D7
      expect: {no_path_reason: unspecified}
    - skill: path
      prompt: shortest path from Cdim7 to C
      expect: {no_path_reason: unspecified}
    - skill: path
      prompt: shortest path from Caug to C9
      expect: {no_path_reason: unspecified}
  controls:
    - skill: path
      prompt: shortest path from Caug to C
      expect: {path: []}
    - skill: path
      prompt: shortest path from C to G
      expect: {path: [[0, 4, 7], [2, 7, 11]]}
    - skill: path
      prompt: shortest path from C to Csus2
      expect: {path: [[0, 4, 7], [0, 2, 5], [0, 2, 7]]}
    - skill: path
      prompt: shortest path from G7 to Dm7
      expect: {path: [[2, 5, 7, 11], [0, 2, 5, 9]]}
