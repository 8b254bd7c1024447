# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: key-theoretical-as-natural
  title: D# major is given an empty signature
  description: >-
    A key past seven accidentals is given an empty signature. Its parallel minor's is counted from
    that, so G# minor is said to have 3 flats.
  where: >-
    MajorSharpsFlats and MinorSharpsFlats, in
    Common/GA.Business.ML/Agents/Skills/RelativeKeySkill.cs
  fix: >-
    The skill gives the true count, or that of the key's usual spelling, or declines.
  skills: [key]
  tickets:
    769: [key]
  witnesses:
    - skill: key
      prompt: How many sharps in D# major?
      expect: {signature: 0}
    - skill: key
      prompt: How many sharps in G# major?
      expect: {signature: 0}
    - skill: key
      prompt: How many sharps in A# major?
      expect: {signature: 0}
    - skill: key
      prompt: How many sharps in Db minor?
      expect: {signature: 0}
    - skill: key
      prompt: How many sharps in Gb minor?
      expect: {signature: 0}
    - skill: key
      prompt: What is the parallel minor of G# major?
      expect: {signature: 0, misstatements: [3 flats for G# minor]}
  controls:
    - skill: key
      prompt: How many sharps in C major?
      expect: {signature: 0}
    - skill: key
      prompt: How many sharps in A minor?
      expect: {signature: 0}
    - skill: key
      prompt: How many sharps in C# major?
      expect: {signature: 7}
    - skill: key
      prompt: How many sharps in D# minor?
      expect: {signature: 6}
