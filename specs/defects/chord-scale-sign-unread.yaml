# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-scale-sign-unread
  title: B♭ E♭ F is answered as B E F
  description: >-
    ♭ and ♯ end a symbol in a progression, so its accidental and its quality are lost. One chord
    with such a sign is declined.
  where: >-
    ImprovisationSkill.ChordTokenRegex, in
    Common/GA.Business.ML/Agents/Skills/ImprovisationSkill.cs, and for one chord
    TypedMusicalQueryExtractor
  fix: >-
    The same answer as with b and #.
  skills: [chord-scale]
  tickets:
    757: [chord-scale]
  witnesses:
    - skill: chord-scale
      prompt: which arpeggios fit B♭ E♭ F
      expect: {chords: [B, E, F]}
    - skill: chord-scale
      prompt: which arpeggios fit F♯m7 C7
      expect: {chords: [F, C7]}
    - skill: chord-scale
      prompt: which arpeggios fit G7 C♯m
      expect: {chords: [G7, C]}
    - skill: chord-scale
      prompt: which arpeggios fit Bm7♭5 E7
      expect: {chords: [Bm7, E7]}
    - skill: chord-scale
      prompt: which arpeggios fit C7♯11 E7
      expect: {chords: [C7, E7]}
    - skill: chord-scale
      prompt: what scale fits B♭7
      expect: {outcome: declined}
    - skill: chord-scale
      prompt: what scale fits F♯m7
      expect: {outcome: declined}
    - skill: chord-scale
      prompt: what scale fits Bm7♭5
      expect: {outcome: declined}
  controls:
    - skill: chord-scale
      prompt: which arpeggios fit Bb Eb F
      expect: {chords: [Bb, Eb, F], arpeggios: [Bb, Eb, F]}
    - skill: chord-scale
      prompt: which arpeggios fit B E F
      expect: {chords: [B, E, F], arpeggios: [B, E, F]}
    - skill: chord-scale
      prompt: which arpeggios fit F#m7 C7
      expect: {chords: [F#m7, C7], arpeggios: [F#m7, C7]}
    - skill: chord-scale
      prompt: what scale fits Bb7
      expect: {chords: [Bb7]}
