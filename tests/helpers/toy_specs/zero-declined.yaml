format: 1
suite: toy
defect:
  id: zero-declined
  title: Refuses zero
  description: Zero is taken for no number at all.
  where: DoubleSkill
  fix: An answer.
  skills: [double]
  witnesses:
    - {id: zero, skill: double, prompt: double 0, expect: {outcome: declined}}
  controls:
    - {id: word, skill: double, prompt: double trouble, expect: {outcome: declined}}
