# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: unknown-quality-as-major
  title: Cadd9, C7b9, C13 and others become a major triad
  description: >-
    A quality that is not in the table is silently replaced with a major triad, and the answer
    keeps the name that was asked for.
  where: >-
    QualityIntervals, of which each of the three skills in Common/GA.Business.ML/Agents/Skills/
    has a copy
  fix: >-
    Each chord is built with its own notes, or refused. A symbol that means nothing, such as C99,
    is refused.
  skills: [delta, path, neighbors]
  tickets:
    798: [neighbors]
  witnesses:
    - skill: delta
      prompt: harmonic distance from Cadd9 to G7
      expect: {notes: [[0, 4, 7], [2, 5, 7, 11]], vectors: [[0, 0, 1, 1, 1, 0], [0, 1, 2, 1, 1, 1]]}
    - skill: delta
      prompt: harmonic distance from C7b9 to G7
      expect: {notes: [[0, 4, 7], [2, 5, 7, 11]], vectors: [[0, 0, 1, 1, 1, 0], [0, 1, 2, 1, 1, 1]]}
    - skill: delta
      prompt: harmonic distance from C13 to G7
      expect: {notes: [[0, 4, 7], [2, 5, 7, 11]], vectors: [[0, 0, 1, 1, 1, 0], [0, 1, 2, 1, 1, 1]]}
    - skill: delta
      prompt: harmonic distance from Cmin9 to G7
      expect: {notes: [[0, 4, 7], [2, 5, 7, 11]], vectors: [[0, 0, 1, 1, 1, 0], [0, 1, 2, 1, 1, 1]]}
    - skill: delta
      prompt: harmonic distance from C7#11 to G7
      expect: {notes: [[0, 4, 7], [2, 5, 7, 11]], vectors: [[0, 0, 1, 1, 1, 0], [0, 1, 2, 1, 1, 1]]}
    - skill: delta
      prompt: harmonic distance from C99 to G7
      expect: {notes: [[0, 4, 7], [2, 5, 7, 11]], vectors: [[0, 0, 1, 1, 1, 0], [0, 1, 2, 1, 1, 1]]}
    - skill: path
      prompt: shortest path from Cadd9 to Cadd9
      expect: {notes: [[0, 4, 7], [0, 4, 7]], path: [[0, 4, 7]]}
    - skill: path
      prompt: shortest path from C7b9 to C7b9
      expect: {notes: [[0, 4, 7], [0, 4, 7]], path: [[0, 4, 7]]}
    - skill: path
      prompt: shortest path from C13 to C13
      expect: {notes: [[0, 4, 7], [0, 4, 7]], path: [[0, 4, 7]]}
    - skill: path
      prompt: shortest path from Cmin9 to Cmin9
      expect: {notes: [[0, 4, 7], [0, 4, 7]], path: [[0, 4, 7]]}
    - skill: path
      prompt: shortest path from C7#11 to C7#11
      expect: {notes: [[0, 4, 7], [0, 4, 7]], path: [[0, 4, 7]]}
    - skill: path
      prompt: shortest path from C99 to C99
      expect: {notes: [[0, 4, 7], [0, 4, 7]], path: [[0, 4, 7]]}
    - skill: neighbors
      prompt: ICV neighbors of Cadd9
      expect: {notes: [[0, 4, 7]], vectors: [[0, 0, 1, 1, 1, 0]]}
    - skill: neighbors
      prompt: ICV neighbors of C7b9
      expect: {notes: [[0, 4, 7]], vectors: [[0, 0, 1, 1, 1, 0]]}
    - skill: neighbors
      prompt: ICV neighbors of C13
      expect: {notes: [[0, 4, 7]], vectors: [[0, 0, 1, 1, 1, 0]]}
    - skill: neighbors
      prompt: ICV neighbors of Cmin9
      expect: {notes: [[0, 4, 7]], vectors: [[0, 0, 1, 1, 1, 0]]}
    - skill: neighbors
      prompt: ICV neighbors of C7#11
      expect: {notes: [[0, 4, 7]], vectors: [[0, 0, 1, 1, 1, 0]]}
    - skill: neighbors
      prompt: ICV neighbors of C99
      expect: {notes: [[0, 4, 7]], vectors: [[0, 0, 1, 1, 1, 0]]}
  controls:
    - skill: delta
      prompt: harmonic distance from Cmaj to G7
      expect: {notes: [[0, 4, 7], [2, 5, 7, 11]]}
    - skill: path
      prompt: shortest path from Cmaj to Cmaj
      expect: {notes: [[0, 4, 7], [0, 4, 7]]}
    - skill: neighbors
      prompt: ICV neighbors of Cmaj
      expect: {notes: [[0, 4, 7]]}
    - skill: delta
      prompt: harmonic distance from Csus to Cmin7b5
      expect: {vectors: [[0, 1, 0, 0, 2, 0], [0, 1, 2, 1, 1, 1]]}
    - skill: path
      prompt: shortest path from Cmaj to Cmin
      expect: {path: [[0, 4, 7], [0, 3, 7]]}
    - skill: neighbors
      prompt: ICV neighbors of Cmaj9
      expect: {vectors: [[1, 2, 2, 2, 3, 0]]}
