# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-scale-maj-as-minor
  title: Cmaj gets Aeolian
  description: >-
    A suffix that starts with "maj" is taken for minor, as it starts with an m. Only maj7, maj9
    and maj13 escape.
  where: >-
    ImprovisationSkill.InferQuality, in Common/GA.Business.ML/Agents/Skills/ImprovisationSkill.cs
  fix: >-
    The arpeggio and scales of a major chord. No scale contradicts a note that the symbol names,
    such as the eleventh of Gmaj11.
  skills: [chord-scale]
  witnesses:
    - skill: chord-scale
      prompt: what scale fits Cmaj
      expect: {scales: [[C aeolian, C dorian, C minor pentatonic]]}
    - skill: chord-scale
      prompt: what scale fits Ebmaj6
      expect: {scales: [[Eb aeolian, Eb dorian, Eb minor pentatonic]]}
    - skill: chord-scale
      prompt: what scale fits Gmaj11
      expect: {scales: [[G aeolian, G dorian, G minor pentatonic]]}
    - skill: chord-scale
      prompt: what scale fits Dmajor
      expect: {scales: [[D aeolian, D dorian, D minor pentatonic]]}
    - skill: chord-scale
      prompt: what scale fits Fmajor7
      expect: {scales: [[F aeolian, F dorian, F minor pentatonic]]}
    - skill: chord-scale
      prompt: which arpeggios fit Cmaj E7
      expect: {arpeggios: [Cm, E7]}
  controls:
    - skill: chord-scale
      prompt: what scale fits Cmaj7
      expect: {chords: [Cmaj7], scales: [[C ionian, C lydian]]}
    - skill: chord-scale
      prompt: what scale fits Cm
      expect: {chords: [Cm], scales: [[C aeolian, C dorian, C minor pentatonic]]}
    - skill: chord-scale
      prompt: what scale fits Ebmin
      expect: {chords: [Ebm], scales: [[Eb aeolian, Eb dorian, Eb minor pentatonic]]}
    - skill: chord-scale
      prompt: which arpeggios fit Cmin E7
      expect: {chords: [Cm, E7], arpeggios: [Cm, E7]}
