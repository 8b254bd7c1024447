# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: cost-hinted-as-transpose
  title: "\"harmonic cost to move from C to G\" boosts skill.transpose"
  description: >-
    The transpose hint fires on "move ... to" and a capital letter, so one of the delta skill's
    own examples is nudged towards another skill.
  where: >-
    The transpose rule in Common/GA.Business.ML/Agents/Intents/DefaultRoutingHintProvider.cs
  fix: >-
    A question about harmonic cost does not boost skill.transpose, while a request to move or
    transpose music still does.
  skills: [hints]
  tickets:
    809: [hints]
  witnesses:
    - skill: hints
      prompt: harmonic cost to move from C to G
      expect: {intents: [skill.transpose]}
    - skill: hints
      prompt: what is the harmonic cost to move from Am to F
      expect: {intents: [skill.transpose]}
    - skill: hints
      prompt: what is the harmonic cost of a move from C to G
      expect: {intents: [skill.transpose]}
    - skill: hints
      prompt: how much does it cost harmonically to shift from D to A
      expect: {intents: [skill.transpose]}
    - skill: hints
      prompt: if I move from Em to C, what is the harmonic cost
      expect: {intents: [skill.transpose]}
  controls:
    - skill: hints
      prompt: move this progression to G
      expect: {intents: [skill.transpose]}
    - skill: hints
      prompt: move the riff up
      expect: {intents: [skill.transpose]}
    - skill: hints
      prompt: transpose C to G
      expect: {intents: [skill.transpose]}
    - skill: hints
      prompt: move this song from C to G
      expect: {intents: [skill.transpose]}
