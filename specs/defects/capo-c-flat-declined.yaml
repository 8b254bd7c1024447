# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: capo-c-flat-declined
  title: A song in Cb major is declined
  description: >-
    Cb major has seven flats, but the skill does not take Cb for a key.
  where: >-
    CapoSkill.RootPc, in Common/GA.Business.ML/Agents/Skills/CapoSkill.cs
  fix: >-
    Cb major takes the shapes that B major does.
  skills: [capo]
  tickets:
    787: [capo]
  witnesses:
    - skill: capo
      prompt: Song is in Cb major, what shape with capo 2
      expect: {outcome: declined}
    - skill: capo
      prompt: Song is in Cb major, what shape with capo 4
      expect: {outcome: declined}
  controls:
    - skill: capo
      prompt: Song is in B major, what shape with capo 2
      expect: {fret: 2, shape: A, sounds: B}
    - skill: capo
      prompt: Song is in C major, what shape with capo 3
      expect: {fret: 3, shape: A, sounds: C}
