# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-word-as-root
  title: The words "a" and "am" are read as A and A minor
  description: >-
    "What makes a chord diminished" is answered with A major, and "I am learning Cmaj7" with A
    minor. In a list of notes, the article becomes the note A.
  where: >-
    The three patterns that find a root or a note, in
    Common/GA.Business.ML/Agents/Skills/ChordInfoSkill.cs
  fix: >-
    The chord that the sentence names. A question with no root is declined, or answered with a
    chord of its quality. A real A or Am is still read.
  skills: [chord]
  tickets:
    782: [chord]
  witnesses:
    - skill: chord
      prompt: what makes a chord diminished
      expect: {outcome: answered}
    - skill: chord
      prompt: what makes a chord a major seventh
      expect: {outcome: answered}
    - skill: chord
      prompt: I am learning Cmaj7, what notes are in it?
      expect: {name: Am, spelling: [A, C, E]}
    - skill: chord
      prompt: Am I right that G7 has an F?
      expect: {name: Am, spelling: [A, C, E]}
    - skill: chord
      prompt: Which chord has a C, an E and a G?
      expect: {name: Am7, spelling: [A, C, E, G]}
  controls:
    - skill: chord
      prompt: What notes are in Am?
      expect: {name: Am, spelling: [A, C, E]}
    - skill: chord
      prompt: What notes are in am7?
      expect: {name: Am7, spelling: [A, C, E, G]}
    - skill: chord
      prompt: What notes are in an A minor chord?
      expect: {name: Am, spelling: [A, C, E]}
    - skill: chord
      prompt: What chord is A C E
      expect: {name: Am, spelling: [A, C, E]}
    - skill: chord
      prompt: What chord is F A C E
      expect: {name: Fmaj7, spelling: [F, A, C, E]}
    - skill: chord
      prompt: Spell an A chord
      expect: {name: A, spelling: [A, C#, E]}
