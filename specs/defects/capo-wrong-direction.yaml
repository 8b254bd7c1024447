# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: capo-wrong-direction
  title: Asked what sounds, it answers with a shape
  description: >-
    Any key after "in" is taken for the sounding key, whatever the question asks. One of the
    skill's own example prompts is answered backwards.
  where: >-
    CapoSkill.ExecuteAsync, in Common/GA.Business.ML/Agents/Skills/CapoSkill.cs
  fix: >-
    A question about what is heard takes the key for the shape, and raises it.
  skills: [capo]
  tickets:
    787: [capo]
  witnesses:
    - skill: capo
      prompt: What's the sounding key if I play in G with capo on 5
      expect: {shape: D, sounds: G}
    - skill: capo
      prompt: Playing in D with capo 2, what key does it sound in?
      expect: {shape: C, sounds: D}
  controls:
    - skill: capo
      prompt: What shape do I play in E with capo 4
      expect: {shape: C, sounds: E}
    - skill: capo
      prompt: What shape do I play to sound in E with capo 4
      expect: {shape: C, sounds: E}
    - skill: capo
      prompt: Capo on 5, song in A
      expect: {shape: E, sounds: A}
