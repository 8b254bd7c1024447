# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-scale-key-ignored
  title: The scales for Am F C G leave its key
  description: >-
    Each chord gets the first scale for its quality, whatever its place in the key. F Ionian
    brings Bb into Am F C G, and G Ionian brings F#.
  where: >-
    ImprovisationSkill.BuildProgressionResponse, in
    Common/GA.Business.ML/Agents/Skills/ImprovisationSkill.cs
  fix: >-
    Where just one major key holds every note of the chords, the first scale of each chord stays
    in it. A chord from outside the key keeps its own third.
  skills: [chord-scale]
  tickets:
    744: [chord-scale]
  witnesses:
    - skill: chord-scale
      prompt: which arpeggios fit Am F C G
      expect: {out_of_key: true}
    - skill: chord-scale
      prompt: which arpeggios fit Em C G D
      expect: {out_of_key: true}
    - skill: chord-scale
      prompt: which arpeggios fit Bb Gm Cm F
      expect: {out_of_key: true}
    - skill: chord-scale
      prompt: which arpeggios fit E A B
      expect: {out_of_key: true}
    - skill: chord-scale
      prompt: which arpeggios fit Cmaj7 Am7 Dm7 G7
      expect: {out_of_key: true}
    - skill: chord-scale
      prompt: which arpeggios fit Em7 Fmaj7 G7
      expect: {out_of_key: true}
    - skill: chord-scale
      prompt: which arpeggios fit Dm G7 C
      expect: {out_of_key: true}
  controls:
    - skill: chord-scale
      prompt: which arpeggios fit Dm7 G7 Cmaj7
      expect: {chords: [Dm7, G7, Cmaj7], out_of_key: false}
    - skill: chord-scale
      prompt: which arpeggios fit C A Dm G
      expect: {chords: [C, A, Dm, G], arpeggios: [C, A, Dm, G]}
    - skill: chord-scale
      prompt: which arpeggios fit Am Dm E
      expect: {chords: [Am, Dm, E], arpeggios: [Am, Dm, E]}
    - skill: chord-scale
      prompt: which arpeggios fit C Fm G C
      expect: {chords: [C, Fm, G, C], arpeggios: [C, Fm, G, C]}
