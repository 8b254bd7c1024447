# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-scale-words-unread
  title: '"D minor" gets the scales of D major'
  description: >-
    A quality or an accidental that stands apart from its letter is not read: "D minor" is D, and
    "B flat" is B.
  where: >-
    ImprovisationSkill.ChordTokenRegex, in
    Common/GA.Business.ML/Agents/Skills/ImprovisationSkill.cs, and for one chord
    TypedMusicalQueryExtractor
  fix: >-
    The same answer as for the symbol.
  skills: [chord-scale]
  witnesses:
    - skill: chord-scale
      prompt: what scale fits D minor
      expect: {chords: [D]}
    - skill: chord-scale
      prompt: what scale fits Bb min
      expect: {chords: [Bb]}
    - skill: chord-scale
      prompt: what scale fits B flat
      expect: {chords: [B]}
    - skill: chord-scale
      prompt: what scale fits F sharp minor
      expect: {chords: [F]}
    - skill: chord-scale
      prompt: what scale fits G dim
      expect: {chords: [G]}
    - skill: chord-scale
      prompt: what scale fits C minor 7
      expect: {chords: [C]}
    - skill: chord-scale
      prompt: which arpeggios fit A minor, C and E7
      expect: {chords: [A, C, E7]}
  controls:
    - skill: chord-scale
      prompt: what scale fits D major
      expect: {chords: [D], scales: [[D ionian, D lydian, D major pentatonic]]}
    - skill: chord-scale
      prompt: what scale fits Dm
      expect: {chords: [Dm], scales: [[D aeolian, D dorian, D minor pentatonic]]}
    - skill: chord-scale
      prompt: what scale fits B
      expect: {chords: [B], scales: [[B ionian, B lydian, B major pentatonic]]}
