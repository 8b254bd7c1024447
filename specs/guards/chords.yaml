# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: guards
title: Every root and quality that the skills know, in each skill
cases:
  - skill: delta
    prompt: harmonic distance from Cmaj to G7
    expect: {notes: [[0, 4, 7], [2, 5, 7, 11]], vectors: [[0, 0, 1, 1, 1, 0], [0, 1, 2, 1, 1, 1]]}
  - skill: delta
    prompt: harmonic distance from C#m to G7
    expect: {notes: [[1, 4, 8], [2, 5, 7, 11]], vectors: [[0, 0, 1, 1, 1, 0], [0, 1, 2, 1, 1, 1]]}
  - skill: delta
    prompt: harmonic distance from Dbmin to G7
    expect: {notes: [[1, 4, 8], [2, 5, 7, 11]], vectors: [[0, 0, 1, 1, 1, 0], [0, 1, 2, 1, 1, 1]]}
  - skill: delta
    prompt: harmonic distance from Ddim to G7
    expect: {notes: [[2, 5, 8], [2, 5, 7, 11]], vectors: [[0, 0, 2, 0, 0, 1], [0, 1, 2, 1, 1, 1]]}
  - skill: delta
    prompt: harmonic distance from D#aug to G7
    expect: {notes: [[3, 7, 11], [2, 5, 7, 11]], vectors: [[0, 0, 0, 3, 0, 0], [0, 1, 2, 1, 1, 1]]}
  - skill: delta
    prompt: harmonic distance from Eb7 to G7
    expect:
      notes: [[1, 3, 7, 10], [2, 5, 7, 11]]
      vectors: [[0, 1, 2, 1, 1, 1], [0, 1, 2, 1, 1, 1]]
  - skill: delta
    prompt: harmonic distance from Em7 to G7
    expect:
      notes: [[2, 4, 7, 11], [2, 5, 7, 11]]
      vectors: [[0, 1, 2, 1, 2, 0], [0, 1, 2, 1, 1, 1]]
  - skill: delta
    prompt: harmonic distance from Fmin7 to G7
    expect:
      notes: [[0, 3, 5, 8], [2, 5, 7, 11]]
      vectors: [[0, 1, 2, 1, 2, 0], [0, 1, 2, 1, 1, 1]]
  - skill: delta
    prompt: harmonic distance from F#maj7 to G7
    expect:
      notes: [[1, 5, 6, 10], [2, 5, 7, 11]]
      vectors: [[1, 0, 1, 2, 2, 0], [0, 1, 2, 1, 1, 1]]
  - skill: delta
    prompt: harmonic distance from Gbm7b5 to G7
    expect:
      notes: [[0, 4, 6, 9], [2, 5, 7, 11]]
      vectors: [[0, 1, 2, 1, 1, 1], [0, 1, 2, 1, 1, 1]]
  - skill: delta
    prompt: harmonic distance from Gmin7b5 to G7
    expect:
      notes: [[1, 5, 7, 10], [2, 5, 7, 11]]
      vectors: [[0, 1, 2, 1, 1, 1], [0, 1, 2, 1, 1, 1]]
  - skill: delta
    prompt: harmonic distance from G#dim7 to G7
    expect:
      notes: [[2, 5, 8, 11], [2, 5, 7, 11]]
      vectors: [[0, 0, 4, 0, 0, 2], [0, 1, 2, 1, 1, 1]]
  - skill: delta
    prompt: harmonic distance from Absus to G7
    expect: {notes: [[1, 3, 8], [2, 5, 7, 11]], vectors: [[0, 1, 0, 0, 2, 0], [0, 1, 2, 1, 1, 1]]}
  - skill: delta
    prompt: harmonic distance from Asus2 to G7
    expect: {notes: [[4, 9, 11], [2, 5, 7, 11]], vectors: [[0, 1, 0, 0, 2, 0], [0, 1, 2, 1, 1, 1]]}
  - skill: delta
    prompt: harmonic distance from A#sus4 to G7
    expect: {notes: [[3, 5, 10], [2, 5, 7, 11]], vectors: [[0, 1, 0, 0, 2, 0], [0, 1, 2, 1, 1, 1]]}
  - skill: delta
    prompt: harmonic distance from Bb6 to G7
    expect:
      notes: [[2, 5, 7, 10], [2, 5, 7, 11]]
      vectors: [[0, 1, 2, 1, 2, 0], [0, 1, 2, 1, 1, 1]]
  - skill: delta
    prompt: harmonic distance from Bm6 to G7
    expect:
      notes: [[2, 6, 8, 11], [2, 5, 7, 11]]
      vectors: [[0, 1, 2, 1, 1, 1], [0, 1, 2, 1, 1, 1]]
  - skill: delta
    prompt: harmonic distance from F♯9 to G7
    expect:
      notes: [[1, 4, 6, 8, 10], [2, 5, 7, 11]]
      vectors: [[0, 3, 2, 2, 2, 1], [0, 1, 2, 1, 1, 1]]
  - skill: delta
    prompt: harmonic distance from B♭maj9 to G7
    expect:
      notes: [[0, 2, 5, 9, 10], [2, 5, 7, 11]]
      vectors: [[1, 2, 2, 2, 3, 0], [0, 1, 2, 1, 1, 1]]
  - skill: delta
    prompt: harmonic distance from Dm9 to G7
    expect:
      notes: [[0, 2, 4, 5, 9], [2, 5, 7, 11]]
      vectors: [[1, 2, 2, 2, 3, 0], [0, 1, 2, 1, 1, 1]]
  - skill: path
    prompt: shortest path from Cmaj to Cmaj
    expect: {notes: [[0, 4, 7], [0, 4, 7]], path: [[0, 4, 7]]}
  - skill: path
    prompt: shortest path from C#m to C#m
    expect: {notes: [[1, 4, 8], [1, 4, 8]], path: [[1, 4, 8]]}
  - skill: path
    prompt: shortest path from Dbmin to Dbmin
    expect: {notes: [[1, 4, 8], [1, 4, 8]], path: [[1, 4, 8]]}
  - skill: path
    prompt: shortest path from Ddim to Ddim
    expect: {notes: [[2, 5, 8], [2, 5, 8]], path: [[2, 5, 8]]}
  - skill: path
    prompt: shortest path from D#aug to D#aug
    expect: {notes: [[3, 7, 11], [3, 7, 11]], path: [[3, 7, 11]]}
  - skill: path
    prompt: shortest path from Eb7 to Eb7
    expect: {notes: [[1, 3, 7, 10], [1, 3, 7, 10]], path: [[1, 3, 7, 10]]}
  - skill: path
    prompt: shortest path from Em7 to Em7
    expect: {notes: [[2, 4, 7, 11], [2, 4, 7, 11]], path: [[2, 4, 7, 11]]}
  - skill: path
    prompt: shortest path from Fmin7 to Fmin7
    expect: {notes: [[0, 3, 5, 8], [0, 3, 5, 8]], path: [[0, 3, 5, 8]]}
  - skill: path
    prompt: shortest path from F#maj7 to F#maj7
    expect: {notes: [[1, 5, 6, 10], [1, 5, 6, 10]], path: [[1, 5, 6, 10]]}
  - skill: path
    prompt: shortest path from Gbm7b5 to Gbm7b5
    expect: {notes: [[0, 4, 6, 9], [0, 4, 6, 9]], path: [[0, 4, 6, 9]]}
  - skill: path
    prompt: shortest path from Gmin7b5 to Gmin7b5
    expect: {notes: [[1, 5, 7, 10], [1, 5, 7, 10]], path: [[1, 5, 7, 10]]}
  - skill: path
    prompt: shortest path from G#dim7 to G#dim7
    expect: {notes: [[2, 5, 8, 11], [2, 5, 8, 11]], path: [[2, 5, 8, 11]]}
  - skill: path
    prompt: shortest path from Absus to Absus
    expect: {notes: [[1, 3, 8], [1, 3, 8]], path: [[1, 3, 8]]}
  - skill: path
    prompt: shortest path from Asus2 to Asus2
    expect: {notes: [[4, 9, 11], [4, 9, 11]], path: [[4, 9, 11]]}
  - skill: path
    prompt: shortest path from A#sus4 to A#sus4
    expect: {notes: [[3, 5, 10], [3, 5, 10]], path: [[3, 5, 10]]}
  - skill: path
    prompt: shortest path from Bb6 to Bb6
    expect: {notes: [[2, 5, 7, 10], [2, 5, 7, 10]], path: [[2, 5, 7, 10]]}
  - skill: path
    prompt: shortest path from Bm6 to Bm6
    expect: {notes: [[2, 6, 8, 11], [2, 6, 8, 11]], path: [[2, 6, 8, 11]]}
  - skill: path
    prompt: shortest path from F♯9 to F♯9
    expect: {notes: [[1, 4, 6, 8, 10], [1, 4, 6, 8, 10]], path: [[1, 4, 6, 8, 10]]}
  - skill: path
    prompt: shortest path from B♭maj9 to B♭maj9
    expect: {notes: [[0, 2, 5, 9, 10], [0, 2, 5, 9, 10]], path: [[0, 2, 5, 9, 10]]}
  - skill: path
    prompt: shortest path from Dm9 to Dm9
    expect: {notes: [[0, 2, 4, 5, 9], [0, 2, 4, 5, 9]], path: [[0, 2, 4, 5, 9]]}
  - skill: neighbors
    prompt: ICV neighbors of Cmaj
    expect: {notes: [[0, 4, 7]], vectors: [[0, 0, 1, 1, 1, 0]]}
  - skill: neighbors
    prompt: ICV neighbors of C#m
    expect: {notes: [[1, 4, 8]], vectors: [[0, 0, 1, 1, 1, 0]]}
  - skill: neighbors
    prompt: ICV neighbors of Dbmin
    expect: {notes: [[1, 4, 8]], vectors: [[0, 0, 1, 1, 1, 0]]}
  - skill: neighbors
    prompt: ICV neighbors of Ddim
    expect: {notes: [[2, 5, 8]], vectors: [[0, 0, 2, 0, 0, 1]]}
  - skill: neighbors
    prompt: ICV neighbors of D#aug
    expect: {notes: [[3, 7, 11]], vectors: [[0, 0, 0, 3, 0, 0]]}
  - skill: neighbors
    prompt: ICV neighbors of Eb7
    expect: {notes: [[1, 3, 7, 10]], vectors: [[0, 1, 2, 1, 1, 1]]}
  - skill: neighbors
    prompt: ICV neighbors of Em7
    expect: {notes: [[2, 4, 7, 11]], vectors: [[0, 1, 2, 1, 2, 0]]}
  - skill: neighbors
    prompt: ICV neighbors of Fmin7
    expect: {notes: [[0, 3, 5, 8]], vectors: [[0, 1, 2, 1, 2, 0]]}
  - skill: neighbors
    prompt: ICV neighbors of F#maj7
    expect: {notes: [[1, 5, 6, 10]], vectors: [[1, 0, 1, 2, 2, 0]]}
  - skill: neighbors
    prompt: ICV neighbors of Gbm7b5
    expect: {notes: [[0, 4, 6, 9]], vectors: [[0, 1, 2, 1, 1, 1]]}
  - skill: neighbors
    prompt: ICV neighbors of Gmin7b5
    expect: {notes: [[1, 5, 7, 10]], vectors: [[0, 1, 2, 1, 1, 1]]}
  - skill: neighbors
    prompt: ICV neighbors of G#dim7
    expect: {notes: [[2, 5, 8, 11]], vectors: [[0, 0, 4, 0, 0, 2]]}
  - skill: neighbors
    prompt: ICV neighbors of Absus
    expect: {notes: [[1, 3, 8]], vectors: [[0, 1, 0, 0, 2, 0]]}
  - skill: neighbors
    prompt: ICV neighbors of Asus2
    expect: {notes: [[4, 9, 11]], vectors: [[0, 1, 0, 0, 2, 0]]}
  - skill: neighbors
    prompt: ICV neighbors of A#sus4
    expect: {notes: [[3, 5, 10]], vectors: [[0, 1, 0, 0, 2, 0]]}
  - skill: neighbors
    prompt: ICV neighbors of Bb6
    expect: {notes: [[2, 5, 7, 10]], vectors: [[0, 1, 2, 1, 2, 0]]}
  - skill: neighbors
    prompt: ICV neighbors of Bm6
    expect: {notes: [[2, 6, 8, 11]], vectors: [[0, 1, 2, 1, 1, 1]]}
  - skill: neighbors
    prompt: ICV neighbors of F♯9
    expect: {notes: [[1, 4, 6, 8, 10]], vectors: [[0, 3, 2, 2, 2, 1]]}
  - skill: neighbors
    prompt: ICV neighbors of B♭maj9
    expect: {notes: [[0, 2, 5, 9, 10]], vectors: [[1, 2, 2, 2, 3, 0]]}
  - skill: neighbors
    prompt: ICV neighbors of Dm9
    expect: {notes: [[0, 2, 4, 5, 9]], vectors: [[1, 2, 2, 2, 3, 0]]}
