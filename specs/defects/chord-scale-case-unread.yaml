# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-scale-case-unread
  title: dm7 is declined, and CMAJ7 is left out of a progression
  description: >-
    A root in lower case is not read. In a progression, nor is a suffix with a capital.
  where: >-
    ImprovisationSkill.ChordTokenRegex, in
    Common/GA.Business.ML/Agents/Skills/ImprovisationSkill.cs, and for one chord
    TypedMusicalQueryExtractor
  fix: >-
    The same answer as in the usual case. The article and the word "am" are still no chords.
  skills: [chord-scale]
  witnesses:
    - skill: chord-scale
      prompt: what scale fits dm7
      expect: {outcome: declined}
    - skill: chord-scale
      prompt: what scale fits f#m7
      expect: {outcome: declined}
    - skill: chord-scale
      prompt: what scale fits bbmaj7
      expect: {outcome: declined}
    - skill: chord-scale
      prompt: which arpeggios fit dm7 g7 cmaj7
      expect: {outcome: declined}
    - skill: chord-scale
      prompt: which arpeggios fit CMAJ7 E7 Am
      expect: {chords: [E7, Am]}
    - skill: chord-scale
      prompt: which arpeggios fit CMaj7 E7 Am
      expect: {chords: [E7, Am]}
    - skill: chord-scale
      prompt: which arpeggios fit G7 E7 DMin7
      expect: {chords: [G7, E7]}
  controls:
    - skill: chord-scale
      prompt: solo over a Cmaj9 chord
      expect: {chords: [Cmaj9]}
    - skill: chord-scale
      prompt: which arpeggios fit Cmaj7 E7 Am
      expect: {chords: [Cmaj7, E7, Am], arpeggios: [Cmaj7, E7, Am]}
