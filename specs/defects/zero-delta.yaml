# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: zero-delta
  title: Equal vectors get +1 ic1 and L1 1, even C to C
  description: >-
    When two chords have the same interval-class vector, their delta is zero. GA replaces it with
    one more semitone, so C to G, and C to itself, are reported at L1 1 and cost 0.60, with "more
    chromatic color". The substitution skill lists every chord at that distance and cost.
  where: >-
    GrothendieckDelta.FromIcVs, in
    Common/GA.Domain.Services/Atonal/Grothendieck/GrothendieckDelta.cs
  fix: >-
    Equal vectors give a zero delta, L1 0 and no gloss, from the skill and from
    GrothendieckService.ComputeDelta itself, so the substitution skill gives them distance and
    cost 0. Different vectors keep their delta.
  skills: [delta, set-delta, substitution]
  tickets:
    776: [delta, set-delta, substitution]
    802: [delta, set-delta]
  side_effect:
    description: >-
      The fix reaches other callers. GA's GaIcvNeighbors tool, at c781df5c, keeps the entries of
      FindNearby(set, 1) whose L1 is positive. For the usual chords those are exactly the sets
      with the chord's own vector, so after the fix it lists nothing.
    shown_by: tool.GaIcvNeighbors
    cell: apart
    questions:
      - {skill: set-nearby, sets: [[0, 4, 7]], radius: 1}
      - {skill: set-nearby, sets: [[0, 4, 7, 11]], radius: 1}
      - {skill: set-nearby, sets: [[2, 5, 7, 11]], radius: 1}
      - {skill: set-nearby, sets: [[0, 2, 5, 9]], radius: 1}
  witnesses:
    - skill: delta
      prompt: harmonic distance from C to G
      expect: {l1: 1, delta: [1, 0, 0, 0, 0, 0]}
    - skill: delta
      prompt: harmonic distance from C to C
      expect: {l1: 1, delta: [1, 0, 0, 0, 0, 0]}
    - skill: delta
      prompt: harmonic distance from Am to Em
      expect: {l1: 1, delta: [1, 0, 0, 0, 0, 0]}
    - skill: delta
      prompt: harmonic distance from Cmaj7 to Fmaj7
      expect: {l1: 1, delta: [1, 0, 0, 0, 0, 0]}
    - skill: delta
      prompt: harmonic distance from G7 to Bm7b5
      expect: {l1: 1, delta: [1, 0, 0, 0, 0, 0]}
    - skill: set-delta
      sets: [[0, 4, 7], [2, 7, 11]]
      expect: {l1: 1, delta: [1, 0, 0, 0, 0, 0]}
    - skill: set-delta
      sets: [[0, 4, 7], [0, 4, 7]]
      expect: {l1: 1, delta: [1, 0, 0, 0, 0, 0]}
    - skill: set-delta
      sets: [[0, 1, 4, 6], [0, 1, 3, 7]]
      expect: {l1: 1, delta: [1, 0, 0, 0, 0, 0]}
    - skill: substitution
      prompt: How are Am and C related?
      expect: {distances: [1]}
    - skill: substitution
      prompt: How are C and C related?
      expect: {distances: [1]}
    - skill: substitution
      prompt: How are Db7 and G7 related?
      expect: {distances: [1]}
    - skill: substitution
      prompt: Substitute for G7
      expect: {distances: [1, 1, 1, 1, 1], costs: [0.60, 0.60, 0.60, 0.60, 0.60]}
    - skill: substitution
      prompt: Substitute for F#m
      expect: {distances: [1, 1, 1, 1, 1], costs: [0.60, 0.60, 0.60, 0.60, 0.60]}
    - skill: substitution
      prompt: Substitute for Caug
      expect: {distances: [1, 1, 1], costs: [0.60, 0.60, 0.60]}
  controls:
    - skill: delta
      prompt: harmonic distance from Cm6 to Cm9
      expect: {l1: 6}
    - skill: set-delta
      sets: [[0, 4, 7], [0, 4, 8]]
      expect: {l1: 4}
    - skill: set-delta
      sets: [[0], [0, 4]]
      expect: {delta: [0, 0, 0, 1, 0, 0], l1: 1}
    - skill: set-delta
      sets: [[0, 4], [0]]
      expect: {delta: [0, 0, 0, -1, 0, 0], l1: 1}
    - skill: set-delta
      sets: [[0], [0, 1]]
      expect: {delta: [1, 0, 0, 0, 0, 0], l1: 1}
    - skill: delta
      prompt: harmonic distance from F#7 to C#m7
      expect: {delta: [0, 0, 0, 0, 1, -1], l1: 2}
    - skill: substitution
      prompt: How are C and Cdim related?
      expect: {distances: [4]}
    - skill: substitution
      prompt: How are Cmaj7 and Dm7 related?
      expect: {distances: [4]}
    - skill: substitution
      prompt: How are Dm7 and G7 related?
      expect: {distances: [2]}
