format: 1
suite: toy
tickets:
  - {number: 1, title: The ten is lost, url: "https://example.org/1"}
defect:
  id: no-carry
  title: Loses the ten
  description: Only the last digit of the result is given.
  where: DoubleSkill
  fix: The whole result.
  skills: [double]
  tickets:
    1: [double]
  witnesses:
    - {id: five, skill: double, prompt: double 5, expect: {twice: 0}}
    - {id: fifty-one, skill: double, prompt: double 51, expect: {twice: 2}}
  controls:
    - {id: two, skill: double, prompt: double 2, expect: {twice: 4}}
tables:
  - id: totals
    kind: doubles
    rows:
      - {id: digits, expect: {right: 4}}
