# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-scale-article-as-chord
  title: '"Over A Cmaj7" is answered for A and Cmaj7'
  description: >-
    The article is taken for a chord when it has a capital, as in a title.
  where: >-
    ImprovisationSkill.ChordTokenRegex, in
    Common/GA.Business.ML/Agents/Skills/ImprovisationSkill.cs
  fix: >-
    The article is passed over, and the chord A is still read.
  skills: [chord-scale]
  witnesses:
    - skill: chord-scale
      prompt: Solo Over A Cmaj9 Chord
      expect: {chords: [A, Cmaj9]}
    - skill: chord-scale
      prompt: What To Play Over A Bm7b5
      expect: {chords: [A, Bm7b5]}
  controls:
    - skill: chord-scale
      prompt: solo over a Cmaj9 chord
      expect: {chords: [Cmaj9]}
    - skill: chord-scale
      prompt: which arpeggios fit A D E7
      expect: {chords: [A, D, E7], arpeggios: [A, D, E7]}
