# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: voice-leading-capital-m-as-minor
  title: CM7 is led as Cm7
  description: >-
    A capital M means major, but is read as m. The heading repeats the symbol, so only the notes
    show it.
  where: >-
    VoiceLeadingSkill.BuildChord, in Common/GA.Business.ML/Agents/Skills/VoiceLeadingSkill.cs
  fix: >-
    M, M6, M7 and M9 have a major third, in either chord.
  skills: [voice-leading]
  tickets: {789: [voice-leading]}
  witnesses:
    - skill: voice-leading
      prompt: voice leading CM7 to FM7
      expect: {sets: [[0, 3, 7, 10], [0, 3, 5, 8]]}
    - skill: voice-leading
      prompt: voice leading G7 to CM7
      expect: {sets: [[2, 5, 7, 11], [0, 3, 7, 10]]}
    - skill: voice-leading
      prompt: voice leading DM to G
      expect: {sets: [[2, 5, 9], [2, 7, 11]]}
    - skill: voice-leading
      prompt: voice leading CM6 to G7
      expect: {sets: [[0, 3, 7, 9], [2, 5, 7, 11]]}
    - skill: voice-leading
      prompt: voice leading G9 to CM9
      expect: {sets: [[2, 5, 7, 9, 11], [0, 2, 3, 7, 10]]}
  controls:
    - skill: voice-leading
      prompt: voice leading Cm7 to Fm7
      expect: {sets: [[0, 3, 7, 10], [0, 3, 5, 8]]}
    - skill: voice-leading
      prompt: voice leading CMaj7 to FMin7
      expect: {sets: [[0, 4, 7, 11], [0, 3, 5, 8]]}
