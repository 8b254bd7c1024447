# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: key-name-cut-short
  title: '"B flat major" and "Bm" are read as B major'
  description: >-
    Reading stops at "flat" or "sharp" written as a word, and at the m of a minor key. The answer
    is for another key.
  where: >-
    The five patterns in Common/GA.Business.ML/Agents/Skills/RelativeKeySkill.cs
  fix: >-
    The answer is for the key that was named.
  skills: [key]
  witnesses:
    - skill: key
      prompt: How many flats in B flat major?
      expect: {key: B major, signature: 5}
    - skill: key
      prompt: What is the relative minor of F sharp major?
      expect: {key: F major, signature: -1, relative: D minor}
    - skill: key
      prompt: Key signature of Bm
      expect: {key: B major, signature: 5}
  controls:
    - skill: key
      prompt: Key signature of B
      expect: {key: B major, signature: 5}
    - skill: key
      prompt: How many flats in B♭ major?
      expect: {key: Bb major, signature: -2}
    - skill: key
      prompt: Relative major of F#m
      expect: {key: F# minor, signature: 3, relative: A major}
