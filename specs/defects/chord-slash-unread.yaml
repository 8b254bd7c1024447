# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-slash-unread
  title: Refuses C/E
  description: >-
    A major triad over a bass note is not read.
  where: >-
    CompactChordRegex, in Common/GA.Business.ML/Agents/Skills/ChordInfoSkill.cs
  fix: >-
    The chord's notes, root first, and its bass in its name.
  skills: [chord]
  witnesses:
    - skill: chord
      prompt: What notes are in C/E?
      expect: {outcome: declined}
    - skill: chord
      prompt: What notes are in G/B?
      expect: {outcome: declined}
    - skill: chord
      prompt: What notes are in D/F#?
      expect: {outcome: declined}
  controls:
    - skill: chord
      prompt: What notes are in Cmaj?
      expect: {name: C, spelling: [C, E, G]}
    - skill: chord
      prompt: What notes are in Em?
      expect: {name: Em, spelling: [E, G, B]}
