# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: tuning-minor-as-major
  title: Open D minor is answered with open D
  description: >-
    "Minor" after an open tuning is not read, so the answer has a major third.
  where: >-
    AlternateTuningsSkill.TuningPatterns, in
    Common/GA.Business.ML/Agents/Skills/AlternateTuningsSkill.cs
  fix: >-
    The minor tuning, or a refusal.
  skills: [tuning]
  tickets:
    788: [tuning]
  witnesses:
    - skill: tuning
      prompt: what is open D minor tuning
      expect: {name: open D, strings: [D, A, D, F#, A, D]}
    - skill: tuning
      prompt: what is open G minor tuning
      expect: {name: open G, strings: [D, G, D, G, B, D]}
    - skill: tuning
      prompt: how do I tune to open G min
      expect: {name: open G, strings: [D, G, D, G, B, D]}
  controls:
    - skill: tuning
      prompt: what is open D major tuning
      expect: {name: open D, strings: [D, A, D, F#, A, D]}
    - skill: tuning
      prompt: how do I tune to open G
      expect: {name: open G, strings: [D, G, D, G, B, D]}
