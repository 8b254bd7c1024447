# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: tuning-double-ignored
  title: Double drop C is answered with drop C
  description: >-
    "Double" is read only before drop D, so the top string stays a whole step too high.
  where: >-
    AlternateTuningsSkill.TuningPatterns, in
    Common/GA.Business.ML/Agents/Skills/AlternateTuningsSkill.cs
  fix: >-
    C G C F A C, or a refusal.
  skills: [tuning]
  witnesses:
    - skill: tuning
      prompt: what is double drop C tuning
      expect: {name: drop C, strings: [C, G, C, F, A, D]}
    - skill: tuning
      prompt: tune to double-drop-C
      expect: {name: drop C, strings: [C, G, C, F, A, D]}
  controls:
    - skill: tuning
      prompt: what is double drop D tuning
      expect: {name: double drop D, strings: [D, A, D, G, B, D]}
    - skill: tuning
      prompt: what is drop C tuning
      expect: {name: drop C, strings: [C, G, C, F, A, D]}
