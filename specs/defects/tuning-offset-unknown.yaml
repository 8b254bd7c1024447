# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: tuning-offset-unknown
  title: A string tuned to Cb has no distance from standard
  description: >-
    Cb, Fb, E# and B# are not known as pitches, so their rows show a question mark.
  where: >-
    AlternateTuningsSkill.PcLookup, in
    Common/GA.Business.ML/Agents/Skills/AlternateTuningsSkill.cs
  fix: >-
    They are measured as B, E, F and C are.
  skills: [tuning]
  witnesses:
    - skill: tuning
      prompt: what tuning is Cb A D G B E
      expect: {offsets: [null, 0, 0, 0, 0, 0]}
    - skill: tuning
      prompt: what tuning is C G D A Fb G
      expect: {offsets: [-4, -2, 0, 2, null, 3]}
  controls:
    - skill: tuning
      prompt: what tuning is B A D G B E
      expect: {offsets: [-5, 0, 0, 0, 0, 0]}
    - skill: tuning
      prompt: what tuning is C G D A E G
      expect: {offsets: [-4, -2, 0, 2, 5, 3]}
