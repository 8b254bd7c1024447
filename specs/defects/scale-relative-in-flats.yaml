# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: scale-relative-in-flats
  title: The relative minor of B major is Ab minor
  description: >-
    The relative key is found by its pitch classes, and a key in flats comes first. The six keys
    with five to seven sharps get a relative with another signature.
  where: >-
    KeyNaming.RelativeKeyName, in Common/GA.Business.ML/Agents/KeyNaming.cs
  fix: >-
    The relative key has the same signature: G# minor for B major, and still Ab minor for Cb
    major.
  skills: [scale]
  tickets:
    769: [scale]
  witnesses:
    - skill: scale
      prompt: What notes are in B major?
      expect: {relative: Ab minor}
    - skill: scale
      prompt: What notes are in F# major?
      expect: {relative: Eb minor}
    - skill: scale
      prompt: What notes are in C# major?
      expect: {relative: Bb minor}
    - skill: scale
      prompt: What notes are in G# minor?
      expect: {relative: Cb major}
    - skill: scale
      prompt: What notes are in D# minor?
      expect: {relative: Gb major}
    - skill: scale
      prompt: What notes are in A# minor?
      expect: {relative: Db major}
  controls:
    - skill: scale
      prompt: What notes are in Cb major?
      expect: {relative: Ab minor}
    - skill: scale
      prompt: What notes are in Eb minor?
      expect: {relative: Gb major}
    - skill: scale
      prompt: What notes are in C major?
      expect: {relative: A minor}
