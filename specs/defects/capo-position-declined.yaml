# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: capo-position-declined
  title: Cannot say where to put the capo
  description: >-
    The skill needs a fret in the question, so it declines to find one that gives a key with open
    shapes.
  where: >-
    CapoSkill.ExecuteAsync, in Common/GA.Business.ML/Agents/Skills/CapoSkill.cs
  fix: >-
    The skill names a fret, and an open shape that sounds in the key there.
  skills: [capo]
  tickets:
    787: [capo]
  witnesses:
    - skill: capo
      prompt: Where should I put the capo to play in Eb with open chords?
      expect: {outcome: declined}
    - skill: capo
      prompt: Where should I put the capo to play in F# with open chords?
      expect: {outcome: declined}
    - skill: capo
      prompt: Where should I put the capo to play in Bb with open chords?
      expect: {outcome: declined}
  controls:
    - skill: capo
      prompt: Capo on 3, song in G, what shape
      expect: {fret: 3, shape: E, sounds: G}
    - skill: capo
      prompt: which strings last longest
      expect: {outcome: declined}
