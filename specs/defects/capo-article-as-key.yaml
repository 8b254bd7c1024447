# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: capo-article-as-key
  title: '"In a band" is read as the key of A'
  description: >-
    The article after "in" is taken for the key, and the real key is passed over.
  where: >-
    CapoSkill.SoundingToShape, in Common/GA.Business.ML/Agents/Skills/CapoSkill.cs
  fix: >-
    The article is not a key. A key in lower case still is.
  skills: [capo]
  tickets:
    787: [capo]
  witnesses:
    - skill: capo
      prompt: I'm in a band, capo 2, song is in G
      expect: {shape: G, sounds: A}
    - skill: capo
      prompt: I sing in a choir, song in D, capo 2, what shape
      expect: {shape: G, sounds: A}
  controls:
    - skill: capo
      prompt: What shape do I play in e with capo 4
      expect: {shape: C, sounds: E}
    - skill: capo
      prompt: Capo on 5, song in A
      expect: {shape: E, sounds: A}
    - skill: capo
      prompt: song in a minor, capo 5, what shape
      expect: {shape: Em, sounds: Am}
