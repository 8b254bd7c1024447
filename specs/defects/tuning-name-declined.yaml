# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: tuning-name-declined
  title: Declines "E♭ standard" and "down a half step"
  description: >-
    A tuning that the skill knows is declined when its name has ♭ or an enharmonic root, other
    words for the step, or two blanks in a row.
  where: >-
    AlternateTuningsSkill.TuningPatterns, in
    Common/GA.Business.ML/Agents/Skills/AlternateTuningsSkill.cs
  fix: >-
    The same answer as for the usual name.
  skills: [tuning]
  witnesses:
    - skill: tuning
      prompt: what is E♭ standard tuning
      expect: {outcome: declined}
    - skill: tuning
      prompt: what is D# standard tuning
      expect: {outcome: declined}
    - skill: tuning
      prompt: how do I tune down a half step
      expect: {outcome: declined}
    - skill: tuning
      prompt: how do I tune down a full step
      expect: {outcome: declined}
    - skill: tuning
      prompt: "what is drop  D tuning"
      expect: {outcome: declined}
  controls:
    - skill: tuning
      prompt: what's half step down tuning
      expect: {name: Eb standard, strings: [Eb, Ab, Db, Gb, Bb, Eb]}
    - skill: tuning
      prompt: which strings last longest
      expect: {outcome: declined}
