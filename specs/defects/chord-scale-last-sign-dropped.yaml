# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-scale-last-sign-dropped
  title: F# is read as F, and C+ as C
  description: >-
    In a progression, a symbol that ends with #, +, ° or - loses that sign.
  where: >-
    ImprovisationSkill.ChordTokenRegex, in
    Common/GA.Business.ML/Agents/Skills/ImprovisationSkill.cs
  fix: >-
    The whole symbol is read, before a blank or a comma and at the end of the prompt.
  skills: [chord-scale]
  tickets:
    757: [chord-scale]
  witnesses:
    - skill: chord-scale
      prompt: which arpeggios fit B F# G#m E
      expect: {chords: [B, F, G#m, E]}
    - skill: chord-scale
      prompt: which arpeggios fit E7 C#
      expect: {chords: [E7, C]}
    - skill: chord-scale
      prompt: which arpeggios fit G#, C7
      expect: {chords: [G, C7]}
    - skill: chord-scale
      prompt: which arpeggios fit C C+ F
      expect: {chords: [C, C, F]}
    - skill: chord-scale
      prompt: which arpeggios fit B° E7
      expect: {chords: [B, E7]}
    - skill: chord-scale
      prompt: which arpeggios fit D- E7
      expect: {chords: [D, E7]}
  controls:
    - skill: chord-scale
      prompt: which arpeggios fit B F G#m E
      expect: {chords: [B, F, G#m, E], arpeggios: [B, F, G#m, E]}
    - skill: chord-scale
      prompt: which arpeggios fit F#m Caug Bdim
      expect: {chords: [F#m, Caug, Bdim], arpeggios: [F#m, Caug, Bdim]}
    - skill: chord-scale
      prompt: which arpeggios fit C-7 E7
      expect: {chords: [Cm7, E7], arpeggios: [Cm7, E7]}
