# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: wrong-chords-picked
  title: "\"C/G to F\" and \"C E G to F A C\" are both G to F"
  description: >-
    The patterns take the note names that touch the key word and ignore the rest, so a bass note
    or one note of a list is taken for a chord.
  where: >-
    The chord patterns of GrothendieckDeltaSkill, IcvShortestPathSkill and IcvNeighborsSkill, in
    Common/GA.Business.ML/Agents/Skills/
  fix: >-
    Slash chords and lists of notes are read whole, or the prompt is refused.
  skills: [delta, path, neighbors]
  witnesses:
    - skill: delta
      prompt: harmonic distance from C/G to F
      expect: {chords: [G, F], notes: [[2, 7, 11], [0, 5, 9]]}
    - skill: delta
      prompt: harmonic distance from C E G to F A C
      expect: {chords: [G, F], notes: [[2, 7, 11], [0, 5, 9]]}
    - skill: path
      prompt: shortest path from C/G to F
      expect: {chords: [G, F], notes: [[2, 7, 11], [0, 5, 9]]}
    - skill: path
      prompt: shortest path from C E G to F A C
      expect: {chords: [G, F], notes: [[2, 7, 11], [0, 5, 9]]}
    - skill: neighbors
      prompt: ICV neighbors of A C E
      expect: {chords: [A], notes: [[1, 4, 9]]}
  controls:
    - skill: delta
      prompt: harmonic distance from G to F
      expect: {chords: [G, F]}
    - skill: path
      prompt: shortest path from G to F
      expect: {chords: [G, F]}
    - skill: neighbors
      prompt: ICV neighbors of G
      expect: {chords: [G]}
