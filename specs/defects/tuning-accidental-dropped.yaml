# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: tuning-accidental-dropped
  title: D A D F# A D loses its sharp
  description: >-
    In a list of notes, #, ♯ and ♭ are left out. Open D gets no name, and Eb standard written in
    sharps is called D standard.
  where: >-
    AlternateTuningsSkill.TryParseSixNoteTuning, in
    Common/GA.Business.ML/Agents/Skills/AlternateTuningsSkill.cs
  fix: >-
    Each note keeps its sign, before a blank or a hyphen and at the end of the prompt.
  skills: [tuning]
  tickets:
    788: [tuning]
  witnesses:
    - skill: tuning
      prompt: what tuning is D A D F# A D
      expect: {name: null, strings: [D, A, D, F, A, D]}
    - skill: tuning
      prompt: what tuning is D-A-D-F♯-A-D
      expect: {name: null, strings: [D, A, D, F, A, D]}
    - skill: tuning
      prompt: what tuning is E♭ A♭ D♭ G♭ B♭ E♭
      expect: {name: null, strings: [E, A, D, G, B, E]}
    - skill: tuning
      prompt: what tuning is b f# b e g# c#
      expect: {name: null, strings: [B, F, B, E, G, C]}
  controls:
    - skill: tuning
      prompt: what tuning is Eb Ab Db Gb Bb Eb
      expect: {name: Eb standard, strings: [Eb, Ab, Db, Gb, Bb, Eb]}
    - skill: tuning
      prompt: what tuning is D G C F A D
      expect: {name: D standard, strings: [D, G, C, F, A, D]}
    - skill: tuning
      prompt: what tuning is D A D F A D
      expect: {strings: [D, A, D, F, A, D]}
