# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: tuning-enharmonic-unnamed
  title: D A D Gb A D is not named open D
  description: >-
    Notes are matched with a tuning by their spelling, and not by their pitch.
  where: >-
    AlternateTuningsSkill.NotesMatch, in
    Common/GA.Business.ML/Agents/Skills/AlternateTuningsSkill.cs
  fix: >-
    Notes with the pitches of a tuning get its name.
  skills: [tuning]
  tickets:
    788: [tuning]
  witnesses:
    - skill: tuning
      prompt: what tuning is D A D Gb A D
      expect: {name: null}
    - skill: tuning
      prompt: what tuning is D G D G Cb D
      expect: {name: null}
    - skill: tuning
      prompt: what tuning is D A D G B Fb
      expect: {name: null}
  controls:
    - skill: tuning
      prompt: what tuning is D G D G B D
      expect: {name: open G, strings: [D, G, D, G, B, D]}
    - skill: tuning
      prompt: what tuning is D A D G Bb E
      expect: {name: null, strings: [D, A, D, G, Bb, E]}
