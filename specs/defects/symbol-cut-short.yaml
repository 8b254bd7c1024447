# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: symbol-cut-short
  title: "The last chord loses its end: F#, E♭, C+, C°, B°7, D-7, Bm7(b5), Am/G"
  description: >-
    The last chord must end at a word boundary, and there is none after a sign such as # or °. The
    pattern backs off to the bare letter, so C to F# is answered as C to F. This misreads 960 of
    lesson 23's 36,864 pairs.
  where: >-
    The chord patterns of GrothendieckDeltaSkill, IcvShortestPathSkill and IcvNeighborsSkill, in
    Common/GA.Business.ML/Agents/Skills/
  fix: >-
    The whole symbol is read. One that GA cannot read in first place either, such as Am/G, may be
    refused instead.
  skills: [delta, path, neighbors]
  tickets:
    798: [neighbors]
  witnesses:
    - skill: path
      prompt: shortest path from C to F#
      expect: {chords: [C, F], notes: [[0, 4, 7], [0, 5, 9]]}
    - skill: path
      prompt: shortest path from Caug to E♭
      expect: {chords: [Caug, E], notes: [[0, 4, 8], [4, 8, 11]]}
    - skill: path
      prompt: shortest path from Caug to C+
      expect: {chords: [Caug, C], notes: [[0, 4, 8], [0, 4, 7]]}
    - skill: path
      prompt: shortest path from Caug to C°
      expect: {chords: [Caug, C], notes: [[0, 4, 8], [0, 4, 7]]}
    - skill: path
      prompt: shortest path from Caug to B°7
      expect: {chords: [Caug, B°], notes: [[0, 4, 8], [2, 5, 11]]}
    - skill: path
      prompt: shortest path from Caug to D-7
      expect: {chords: [Caug, D], notes: [[0, 4, 8], [2, 6, 9]]}
    - skill: path
      prompt: shortest path from Caug to Bm7(b5)
      expect: {chords: [Caug, Bm7], notes: [[0, 4, 8], [2, 6, 9, 11]]}
    - skill: path
      prompt: shortest path from Caug to Am/G
      expect: {chords: [Caug, Am], notes: [[0, 4, 8], [0, 4, 9]]}
    - skill: delta
      prompt: harmonic distance from C to F#
      expect: {chords: [C, F], notes: [[0, 4, 7], [0, 5, 9]]}
    - skill: delta
      prompt: harmonic distance from C to E♭
      expect: {chords: [C, E], notes: [[0, 4, 7], [4, 8, 11]]}
    - skill: delta
      prompt: harmonic distance from C to C+
      expect: {chords: [C, C], notes: [[0, 4, 7], [0, 4, 7]]}
    - skill: delta
      prompt: harmonic distance from C to C°
      expect: {chords: [C, C], notes: [[0, 4, 7], [0, 4, 7]]}
    - skill: delta
      prompt: harmonic distance from C to B°7
      expect: {chords: [C, B°], notes: [[0, 4, 7], [2, 5, 11]]}
    - skill: delta
      prompt: harmonic distance from C to D-7
      expect: {chords: [C, D], notes: [[0, 4, 7], [2, 6, 9]]}
    - skill: delta
      prompt: harmonic distance from C to Bm7(b5)
      expect: {chords: [C, Bm7], notes: [[0, 4, 7], [2, 6, 9, 11]]}
    - skill: delta
      prompt: harmonic distance from C to Am/G
      expect: {chords: [C, Am], notes: [[0, 4, 7], [0, 4, 9]]}
    - skill: neighbors
      prompt: ICV neighbors of F#
      expect: {chords: [F], notes: [[0, 5, 9]]}
    - skill: neighbors
      prompt: ICV neighbors of E♭
      expect: {chords: [E], notes: [[4, 8, 11]]}
    - skill: neighbors
      prompt: ICV neighbors of C+
      expect: {chords: [C], notes: [[0, 4, 7]]}
    - skill: neighbors
      prompt: ICV neighbors of C°
      expect: {chords: [C], notes: [[0, 4, 7]]}
    - skill: neighbors
      prompt: ICV neighbors of B°7
      expect: {chords: [B°], notes: [[2, 5, 11]]}
    - skill: neighbors
      prompt: ICV neighbors of D-7
      expect: {chords: [D], notes: [[2, 6, 9]]}
    - skill: neighbors
      prompt: ICV neighbors of Bm7(b5)
      expect: {chords: [Bm7], notes: [[2, 6, 9, 11]]}
    - skill: neighbors
      prompt: ICV neighbors of Am/G
      expect: {chords: [Am], notes: [[0, 4, 9]]}
  controls:
    - skill: delta
      prompt: harmonic distance from C to F#m
      expect: {chords: [C, F#m]}
    - skill: delta
      prompt: harmonic distance from C to G?
      expect: {chords: [C, G]}
    - skill: path
      prompt: shortest path from Caug to F#m
      expect: {chords: [Caug, F#m]}
    - skill: path
      prompt: shortest path from Caug to G?
      expect: {chords: [Caug, G]}
    - skill: neighbors
      prompt: ICV neighbors of F#m
      expect: {chords: [F#m]}
    - skill: neighbors
      prompt: ICV neighbors of G?
      expect: {chords: [G]}
    - skill: delta
      prompt: harmonic distance from C to G.
      expect: {chords: [C, G]}
    - skill: delta
      prompt: harmonic distance from C to G7, please
      expect: {chords: [C, G7]}
    - skill: path
      prompt: shortest path from C to G.
      expect: {chords: [C, G], path: [[0, 4, 7], [2, 7, 11]]}
    - skill: neighbors
      prompt: ICV neighbors of G7, please
      expect: {chords: [G7]}
