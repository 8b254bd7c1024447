# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-scale-symbol-unread
  title: C7sus4 and Bø7 are left out of a progression
  description: >-
    A symbol whose suffix is not in a fixed list is left out without a word, or cut short: Cmaj7#5
    is read as Cmaj7. If one chord is left, the answer is for the first alone.
  where: >-
    ImprovisationSkill.ChordTokenRegex, in
    Common/GA.Business.ML/Agents/Skills/ImprovisationSkill.cs
  fix: >-
    Each chord is answered as it was written.
  skills: [chord-scale]
  tickets:
    757: [chord-scale]
  witnesses:
    - skill: chord-scale
      prompt: which arpeggios fit C7sus4 E7 Am
      expect: {chords: [E7, Am]}
    - skill: chord-scale
      prompt: which arpeggios fit CmMaj7 E7 Am
      expect: {chords: [E7, Am]}
    - skill: chord-scale
      prompt: which arpeggios fit Cmaj7#5 E7
      expect: {chords: [Cmaj7, E7]}
    - skill: chord-scale
      prompt: which arpeggios fit Bø7 E7 Am
      expect: {chords: [E7, Am]}
    - skill: chord-scale
      prompt: which arpeggios fit G7 E7 F#7sus4
      expect: {chords: [G7, E7, F#]}
    - skill: chord-scale
      prompt: which arpeggios fit Bdim7 Ebmin9 E7
      expect: {chords: [Bdim7, E7]}
    - skill: chord-scale
      prompt: which arpeggios fit Bdim7 C9#11 E7
      expect: {chords: [Bdim7, C9, E7]}
  controls:
    - skill: chord-scale
      prompt: which arpeggios fit C7 Cmaj7 E7
      expect: {chords: [C7, Cmaj7, E7], arpeggios: [C7, Cmaj7, E7]}
    - skill: chord-scale
      prompt: which arpeggios fit Bm7b5 E7 Am
      expect: {chords: [Bm7b5, E7, Am], arpeggios: [Bm7b5, E7, Am]}
    - skill: chord-scale
      prompt: which arpeggios fit Cmmaj7 E7
      expect: {chords: [CmMaj7, E7], arpeggios: [CmMaj7, E7]}
