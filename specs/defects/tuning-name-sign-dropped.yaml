# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: tuning-name-sign-dropped
  title: Drop C♯ is answered with drop C
  description: >-
    A #, ♯ or ♭ after the note of a name is left out. Only drop C# is refused.
  where: >-
    AlternateTuningsSkill.TuningPatterns, in
    Common/GA.Business.ML/Agents/Skills/AlternateTuningsSkill.cs
  fix: >-
    The tuning that was named, or a refusal.
  skills: [tuning]
  tickets:
    788: [tuning]
  witnesses:
    - skill: tuning
      prompt: what is drop C♯ tuning
      expect: {name: drop C, strings: [C, G, C, F, A, D]}
    - skill: tuning
      prompt: what is drop D♭ tuning
      expect: {name: drop D, strings: [D, A, D, G, B, E]}
    - skill: tuning
      prompt: what is open D# tuning
      expect: {name: open D, strings: [D, A, D, F#, A, D]}
    - skill: tuning
      prompt: what is open G♭ tuning
      expect: {name: open G, strings: [D, G, D, G, B, D]}
    - skill: tuning
      prompt: what is double drop D♭ tuning
      expect: {name: double drop D, strings: [D, A, D, G, B, D]}
  controls:
    - skill: tuning
      prompt: what is drop C tuning
      expect: {name: drop C, strings: [C, G, C, F, A, D]}
    - skill: tuning
      prompt: tune to drop D
      expect: {name: drop D, strings: [D, A, D, G, B, E]}
    - skill: tuning
      prompt: what is Eb standard tuning
      expect: {name: Eb standard, strings: [Eb, Ab, Db, Gb, Bb, Eb]}
