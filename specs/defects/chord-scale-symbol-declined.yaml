# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-scale-symbol-declined
  title: Cdom7, Cma7 and E#m are declined
  description: >-
    One chord is not found if its root is E#, B# or Fb, or if its suffix is dom7, ma7, o or 7+5.
  where: >-
    ChordPitchClasses.TryParse, in Common/GA.Business.ML/Search/MusicalQueryEncoder.cs
  fix: >-
    The same scales as for the chord's usual symbol.
  skills: [chord-scale]
  witnesses:
    - skill: chord-scale
      prompt: what scale fits Cdom7
      expect: {outcome: declined}
    - skill: chord-scale
      prompt: what scale fits Ebma7
      expect: {outcome: declined}
    - skill: chord-scale
      prompt: what scale fits Ebo
      expect: {outcome: declined}
    - skill: chord-scale
      prompt: what scale fits G7+5
      expect: {outcome: declined}
    - skill: chord-scale
      prompt: what scale fits E#m
      expect: {outcome: declined}
    - skill: chord-scale
      prompt: what scale fits B#7
      expect: {outcome: declined}
    - skill: chord-scale
      prompt: what scale fits Fbmaj7
      expect: {outcome: declined}
  controls:
    - skill: chord-scale
      prompt: what scale fits C7
      expect: {chords: [C7]}
    - skill: chord-scale
      prompt: what scale fits Cbmaj7
      expect: {chords: [Cbmaj7]}
    - skill: chord-scale
      prompt: what scale fits Do7
      expect: {chords: [Ddim7]}
