# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: unread-chord-symbols
  title: Refuses Cø7, C7sus4, CmMaj7, CΔ7 and the roots Cb, E#, Fb and B#
  description: >-
    Common symbols do not fit the pattern for a chord, and four valid roots are missing from the
    table of roots.
  where: >-
    The chord patterns of GrothendieckDeltaSkill, IcvShortestPathSkill and IcvNeighborsSkill, in
    Common/GA.Business.ML/Agents/Skills/, and their RootPc tables
  fix: >-
    Each of these chords is read and built with its own notes.
  skills: [delta, path, neighbors]
  tickets:
    798: [neighbors]
  witnesses:
    - skill: delta
      prompt: harmonic distance from Cø7 to G
      expect: {outcome: declined, chords: null, notes: null}
    - skill: delta
      prompt: harmonic distance from C7sus4 to G
      expect: {outcome: declined, chords: null, notes: null}
    - skill: delta
      prompt: harmonic distance from CmMaj7 to G
      expect: {outcome: declined, chords: null, notes: null}
    - skill: delta
      prompt: harmonic distance from CΔ7 to G
      expect: {outcome: declined, chords: null, notes: null}
    - skill: delta
      prompt: harmonic distance from Cbm to G
      expect: {outcome: unparsed, chords: null, notes: null}
    - skill: delta
      prompt: harmonic distance from E#m to G
      expect: {outcome: unparsed, chords: null, notes: null}
    - skill: delta
      prompt: harmonic distance from Fbm to G
      expect: {outcome: unparsed, chords: null, notes: null}
    - skill: delta
      prompt: harmonic distance from B#m to G
      expect: {outcome: unparsed, chords: null, notes: null}
    - skill: path
      prompt: shortest path from Cø7 to Caug
      expect: {outcome: declined, chords: null, notes: null}
    - skill: path
      prompt: shortest path from C7sus4 to Caug
      expect: {outcome: declined, chords: null, notes: null}
    - skill: path
      prompt: shortest path from CmMaj7 to Caug
      expect: {outcome: declined, chords: null, notes: null}
    - skill: path
      prompt: shortest path from CΔ7 to Caug
      expect: {outcome: declined, chords: null, notes: null}
    - skill: path
      prompt: shortest path from Cbm to Caug
      expect: {outcome: unparsed, chords: null, notes: null}
    - skill: path
      prompt: shortest path from E#m to Caug
      expect: {outcome: unparsed, chords: null, notes: null}
    - skill: path
      prompt: shortest path from Fbm to Caug
      expect: {outcome: unparsed, chords: null, notes: null}
    - skill: path
      prompt: shortest path from B#m to Caug
      expect: {outcome: unparsed, chords: null, notes: null}
    - skill: neighbors
      prompt: ICV neighbors of Cø7
      expect: {outcome: declined, chords: null, notes: null}
    - skill: neighbors
      prompt: ICV neighbors of C7sus4
      expect: {outcome: declined, chords: null, notes: null}
    - skill: neighbors
      prompt: ICV neighbors of CmMaj7
      expect: {outcome: declined, chords: null, notes: null}
    - skill: neighbors
      prompt: ICV neighbors of CΔ7
      expect: {outcome: declined, chords: null, notes: null}
    - skill: neighbors
      prompt: ICV neighbors of Cbm
      expect: {outcome: unparsed, chords: null, notes: null}
    - skill: neighbors
      prompt: ICV neighbors of E#m
      expect: {outcome: unparsed, chords: null, notes: null}
    - skill: neighbors
      prompt: ICV neighbors of Fbm
      expect: {outcome: unparsed, chords: null, notes: null}
    - skill: neighbors
      prompt: ICV neighbors of B#m
      expect: {outcome: unparsed, chords: null, notes: null}
  controls:
    - skill: delta
      prompt: harmonic distance from Hm to G
      expect: {chords: null}
    - skill: path
      prompt: shortest path from Hm to G
      expect: {chords: null}
    - skill: neighbors
      prompt: ICV neighbors of Hm
      expect: {chords: null}
