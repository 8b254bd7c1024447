# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: capo-phrasings-declined
  title: Declines "for B major", "in Em" and a C7 shape
  description: >-
    A key must follow "in" or "key", a minor key must be written in words, and a shape must be a
    plain triad. One of the skill's own example prompts is declined. "In C#m" is not declined, but
    answered for C# major.
  where: >-
    SoundingToShape and ShapeToSounding, in Common/GA.Business.ML/Agents/Skills/CapoSkill.cs
  fix: >-
    The skill answers these phrasings, and a chord keeps its quality.
  skills: [capo]
  tickets:
    787: [capo]
  witnesses:
    - skill: capo
      prompt: What chord shape for B major with capo 4
      expect: {outcome: declined}
    - skill: capo
      prompt: what shape for F with capo 3
      expect: {outcome: declined}
    - skill: capo
      prompt: song in Em, capo 2, what shape
      expect: {outcome: declined}
    - skill: capo
      prompt: I play a C7 shape with capo 3, what does it sound like
      expect: {outcome: declined}
    - skill: capo
      prompt: what does a Cmaj7 shape sound like with capo 2
      expect: {outcome: declined}
    - skill: capo
      prompt: capo 2, Dsus4 shape, what chord do I hear
      expect: {outcome: declined}
  controls:
    - skill: capo
      prompt: song in E minor, capo 2, what shape
      expect: {fret: 2, shape: Dm, sounds: Em}
    - skill: capo
      prompt: which strings last longest
      expect: {outcome: declined}
