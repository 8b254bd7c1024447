# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: word-as-chord
  title: The words "a" and "am" are read as chords
  description: >-
    Roots are matched in either case, so the article in "to a G7" is A major, and "I am looking
    for Dm7 neighbors" is about Am.
  where: >-
    The chord patterns of GrothendieckDeltaSkill, IcvShortestPathSkill and IcvNeighborsSkill, in
    Common/GA.Business.ML/Agents/Skills/
  fix: >-
    The chord that is meant is read, or the prompt is refused.
  skills: [delta, path, neighbors]
  tickets:
    798: [neighbors]
  witnesses:
    - skill: delta
      prompt: harmonic distance from Cmaj7 to a G7
      expect: {chords: [Cmaj7, a], notes: [[0, 4, 7, 11], [1, 4, 9]]}
    - skill: delta
      prompt: harmonic distance from C to a Dm
      expect: {chords: [C, a], notes: [[0, 4, 7], [1, 4, 9]]}
    - skill: path
      prompt: shortest path from C to a G
      expect: {chords: [C, a], notes: [[0, 4, 7], [1, 4, 9]]}
    - skill: path
      prompt: shortest path from Caug to a Dm
      expect: {chords: [Caug, a], notes: [[0, 4, 8], [1, 4, 9]]}
    - skill: neighbors
      prompt: ICV neighbors of a Cmaj7
      expect: {chords: [a], notes: [[1, 4, 9]]}
    - skill: neighbors
      prompt: I am looking for Dm7 neighbors
      expect: {chords: [am], notes: [[0, 4, 9]]}
  controls:
    - skill: delta
      prompt: harmonic distance from C to A
      expect: {chords: [C, A]}
    - skill: delta
      prompt: harmonic distance from C to Am
      expect: {chords: [C, Am]}
    - skill: path
      prompt: shortest path from Caug to A
      expect: {chords: [Caug, A]}
    - skill: path
      prompt: shortest path from Caug to Am
      expect: {chords: [Caug, Am]}
    - skill: neighbors
      prompt: ICV neighbors of A
      expect: {chords: [A]}
    - skill: neighbors
      prompt: ICV neighbors of Am
      expect: {chords: [Am]}
    - skill: neighbors
      prompt: looking for Dm7 neighbors
      expect: {chords: [Dm7]}
    - skill: delta
      prompt: harmonic distance from dm7 to am7
      expect: {chords: [dm7, am7]}
    - skill: delta
      prompt: harmonic distance from c to am
      expect: {chords: [c, am]}
    - skill: path
      prompt: shortest path from c to am
      expect: {chords: [c, am], path: [[0, 4, 7], [0, 4, 9]]}
    - skill: neighbors
      prompt: ICV neighbors of am7
      expect: {chords: [am7]}
