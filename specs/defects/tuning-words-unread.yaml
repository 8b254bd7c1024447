# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: tuning-words-unread
  title: '"Drop C sharp" is answered with drop C'
  description: >-
    "Sharp" and "flat" are not read as words, in a name or in a list of notes. "E flat standard"
    is declined.
  where: >-
    AlternateTuningsSkill.ExecuteAsync, in
    Common/GA.Business.ML/Agents/Skills/AlternateTuningsSkill.cs
  fix: >-
    The notes keep their accidentals. A name that the skill does not know may be refused.
  skills: [tuning]
  witnesses:
    - skill: tuning
      prompt: how do I tune to drop C sharp
      expect: {name: drop C, strings: [C, G, C, F, A, D]}
    - skill: tuning
      prompt: what is open D flat tuning
      expect: {name: open D, strings: [D, A, D, F#, A, D]}
    - skill: tuning
      prompt: what tuning is E flat A flat D flat G flat B flat E flat
      expect: {name: null, strings: [E, A, D, G, B, E]}
    - skill: tuning
      prompt: what is E flat standard tuning
      expect: {outcome: declined}
  controls:
    - skill: tuning
      prompt: how do I tune to drop C
      expect: {name: drop C, strings: [C, G, C, F, A, D]}
    - skill: tuning
      prompt: what tuning is Eb Ab Db Gb Bb Eb
      expect: {name: Eb standard, strings: [Eb, Ab, Db, Gb, Bb, Eb]}
