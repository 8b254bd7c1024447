# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-bare-root-declined
  title: Refuses "the notes in G"
  description: >-
    A major chord that is written as its root alone is read only before "chord" or "triad".
  where: >-
    CompactChordRegex, in Common/GA.Business.ML/Agents/Skills/ChordInfoSkill.cs
  fix: >-
    The notes of the major chord.
  skills: [chord]
  witnesses:
    - skill: chord
      prompt: What notes are in G?
      expect: {outcome: declined}
    - skill: chord
      prompt: Spell Eb
      expect: {outcome: declined}
  controls:
    - skill: chord
      prompt: What notes are in the G chord?
      expect: {name: G, spelling: [G, B, D]}
    - skill: chord
      prompt: which strings last longest
      expect: {outcome: declined}
