# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-scale-stray-unnamed
  title: Q7 is dropped from Am F Q7 G without a word
  description: >-
    A word that is shaped like a symbol and is none is passed over, and the other chords are
    answered as if they were all.
  where: >-
    ImprovisationSkill.ExtractChordRun, in
    Common/GA.Business.ML/Agents/Skills/ImprovisationSkill.cs
  fix: >-
    The answer names the word as one that it cannot read, or is a refusal.
  skills: [chord-scale]
  tickets:
    757: [chord-scale]
    759: [chord-scale]
  witnesses:
    - skill: chord-scale
      prompt: which arpeggio fits Am F Q7 G
      expect: {not_chords: []}
    - skill: chord-scale
      prompt: which arpeggio fits C and Q7
      expect: {not_chords: []}
    - skill: chord-scale
      prompt: which arpeggios fit Hm G7 E7
      expect: {not_chords: []}
    - skill: chord-scale
      prompt: which arpeggios fit G7 E7 Cq7
      expect: {not_chords: []}
    - skill: chord-scale
      prompt: which arpeggios fit G7 q7 E7
      expect: {not_chords: []}
  controls:
    - skill: chord-scale
      prompt: which arpeggios fit Am F E7 G
      expect: {chords: [Am, F, E7, G], not_chords: []}
