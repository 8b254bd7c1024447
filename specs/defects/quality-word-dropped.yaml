# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: quality-word-dropped
  title: "\"A minor\" is A major, and \"B flat\" is B"
  description: >-
    A chord ends at the first space, so a quality or an accidental written as a word is ignored.
  where: >-
    The chord patterns of GrothendieckDeltaSkill, IcvShortestPathSkill and IcvNeighborsSkill, in
    Common/GA.Business.ML/Agents/Skills/
  fix: >-
    The words after the root are read as part of the chord.
  skills: [delta, path, neighbors]
  tickets:
    798: [neighbors]
  witnesses:
    - skill: path
      prompt: shortest route from C to A minor
      expect: {chords: [C, A], notes: [[0, 4, 7], [1, 4, 9]]}
    - skill: path
      prompt: shortest path from Caug to B flat
      expect: {chords: [Caug, B], notes: [[0, 4, 8], [3, 6, 11]]}
    - skill: path
      prompt: shortest path from Caug to B diminished
      expect: {chords: [Caug, B], notes: [[0, 4, 8], [3, 6, 11]]}
    - skill: path
      prompt: shortest path from Caug to F sharp minor
      expect: {chords: [Caug, F], notes: [[0, 4, 8], [0, 5, 9]]}
    - skill: delta
      prompt: harmonic distance from C to A minor
      expect: {chords: [C, A], notes: [[0, 4, 7], [1, 4, 9]]}
    - skill: delta
      prompt: harmonic distance from C to B flat
      expect: {chords: [C, B], notes: [[0, 4, 7], [3, 6, 11]]}
    - skill: delta
      prompt: harmonic distance from C to B diminished
      expect: {chords: [C, B], notes: [[0, 4, 7], [3, 6, 11]]}
    - skill: delta
      prompt: harmonic distance from C to F sharp minor
      expect: {chords: [C, F], notes: [[0, 4, 7], [0, 5, 9]]}
    - skill: neighbors
      prompt: ICV neighbors of A minor
      expect: {chords: [A], notes: [[1, 4, 9]]}
    - skill: neighbors
      prompt: ICV neighbors of B flat
      expect: {chords: [B], notes: [[3, 6, 11]]}
    - skill: neighbors
      prompt: ICV neighbors of B diminished
      expect: {chords: [B], notes: [[3, 6, 11]]}
    - skill: neighbors
      prompt: ICV neighbors of F sharp minor
      expect: {chords: [F], notes: [[0, 5, 9]]}
  controls:
    - skill: delta
      prompt: harmonic distance from C to A please
      expect: {chords: [C, A]}
    - skill: path
      prompt: shortest path from Caug to A please
      expect: {chords: [Caug, A]}
    - skill: neighbors
      prompt: ICV neighbors of A please
      expect: {chords: [A]}
    - skill: delta
      prompt: harmonic distance from C to Am as a triad
      expect: {chords: [C, Am]}
    - skill: neighbors
      prompt: ICV neighbors of Dm7 in root position
      expect: {chords: [Dm7]}
