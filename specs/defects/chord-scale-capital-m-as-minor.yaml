# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-scale-capital-m-as-minor
  title: CM7 gets Dorian
  description: >-
    The suffix is put in lower case before it is classified, so CM, CM6, CM7 and CM9 get the
    scales of minor chords.
  where: >-
    ImprovisationSkill.InferQuality, in Common/GA.Business.ML/Agents/Skills/ImprovisationSkill.cs
  fix: >-
    The same scales as with maj.
  skills: [chord-scale]
  witnesses:
    - skill: chord-scale
      prompt: what scale fits CM7
      expect: {scales: [[C dorian, C aeolian, C phrygian]]}
    - skill: chord-scale
      prompt: what scale fits F#M7
      expect: {scales: [[F# dorian, F# aeolian, F# phrygian]]}
    - skill: chord-scale
      prompt: what scale fits BbM9
      expect: {scales: [[Bb dorian, Bb aeolian, Bb phrygian]]}
    - skill: chord-scale
      prompt: what scale fits GM
      expect: {scales: [[G aeolian, G dorian, G minor pentatonic]]}
    - skill: chord-scale
      prompt: what scale fits DM6
      expect: {scales: [[D melodic minor]]}
    - skill: chord-scale
      prompt: what scale fits EbM13
      expect: {scales: [[Eb dorian, Eb aeolian, Eb phrygian]]}
    - skill: chord-scale
      prompt: what scale fits FM7#11
      expect: {scales: [[F dorian, F aeolian, F phrygian]]}
  controls:
    - skill: chord-scale
      prompt: what scale fits Cm7
      expect: {chords: [Cm7], scales: [[C dorian, C aeolian, C phrygian]]}
    - skill: chord-scale
      prompt: what scale fits Cmaj7
      expect: {chords: [Cmaj7], scales: [[C ionian, C lydian]]}
    - skill: chord-scale
      prompt: what scale fits Bbm9
      expect: {chords: [Bbm9], scales: [[Bb dorian, Bb aeolian, Bb phrygian]]}
    - skill: chord-scale
      prompt: what scale fits Gm
      expect: {chords: [Gm], scales: [[G aeolian, G dorian, G minor pentatonic]]}
    - skill: chord-scale
      prompt: what scale fits CmMaj7
      expect: {chords: [CmMaj7], scales: [[C melodic minor]]}
