# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: capo-fret-words-declined
  title: Declines "capo on fret 3" and "on the 2nd fret"
  description: >-
    The fret's number must follow "capo" with at most one word between them, though the skill's own
    answers put two there.
  where: >-
    SoundingToShape and ShapeToSounding, in Common/GA.Business.ML/Agents/Skills/CapoSkill.cs
  fix: >-
    The same answer as for "capo 3".
  skills: [capo]
  witnesses:
    - skill: capo
      prompt: What shape do I play in E with capo on fret 3
      expect: {outcome: declined}
    - skill: capo
      prompt: What does a G shape sound like with a capo on the 2nd fret
      expect: {outcome: declined}
  controls:
    - skill: capo
      prompt: What shape do I play in E with capo on 3
      expect: {fret: 3, shape: "C#", sounds: E}
    - skill: capo
      prompt: which strings last longest
      expect: {outcome: declined}
