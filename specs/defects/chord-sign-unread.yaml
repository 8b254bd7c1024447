# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: chord-sign-unread
  title: "♭ and ♯ are not read: B♭7 is refused, and C E G B♭ is Cmaj7"
  description: >-
    After a root, the sign makes the skill refuse. In a list of notes or after a 7, it is
    dropped, and another chord is given.
  where: >-
    The three patterns that find a root or a note, in
    Common/GA.Business.ML/Agents/Skills/ChordInfoSkill.cs
  fix: >-
    The same answer as with b and #.
  skills: [chord]
  tickets:
    757: [chord]
  witnesses:
    - skill: chord
      prompt: What notes are in B♭7?
      expect: {outcome: declined}
    - skill: chord
      prompt: What notes are in F♯m7?
      expect: {outcome: declined}
    - skill: chord
      prompt: What notes are in an E♭ major chord?
      expect: {outcome: declined}
    - skill: chord
      prompt: What notes are in C7♭9?
      expect: {name: C7, spelling: [C, E, G, Bb]}
    - skill: chord
      prompt: What chord is C E G B♭
      expect: {name: Cmaj7, spelling: [C, E, G, B]}
    - skill: chord
      prompt: What chord is D F♯ A
      expect: {name: Dm, spelling: [D, F, A]}
    - skill: chord
      prompt: What chord is E♭ G B♭
      expect: {name: Em, spelling: [E, G, B]}
  controls:
    - skill: chord
      prompt: What notes are in Bb7?
      expect: {name: Bb7, spelling: [Bb, D, F, Ab]}
    - skill: chord
      prompt: What notes are in B7?
      expect: {name: B7, spelling: [B, D#, F#, A]}
    - skill: chord
      prompt: What notes are in an Eb major chord?
      expect: {name: Eb, spelling: [Eb, G, Bb]}
    - skill: chord
      prompt: What chord is C E G B
      expect: {name: Cmaj7, spelling: [C, E, G, B]}
