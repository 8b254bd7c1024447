# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: capo-odd-spelling
  title: A C shape with capo 3 sounds as D#, not Eb
  description: >-
    Answers are written in sharps unless the question has a flat. The pitch is right, but D#, G#
    and A# major and Db and Gb minor are keys that no signature writes.
  where: >-
    CapoSkill.SpellPc, in Common/GA.Business.ML/Agents/Skills/CapoSkill.cs
  fix: >-
    Each chord is spelt as one of the 30 standard keys.
  skills: [capo]
  tickets:
    787: [capo]
  witnesses:
    - skill: capo
      prompt: What does a C shape sound like with capo 3
      expect: {oddly_spelt: true}
    - skill: capo
      prompt: What does a G shape sound like with capo 1
      expect: {oddly_spelt: true}
    - skill: capo
      prompt: Song is in C major, what shape with capo 2
      expect: {oddly_spelt: true}
    - skill: capo
      prompt: Song is in Eb minor, what shape with capo 2
      expect: {oddly_spelt: true}
  controls:
    - skill: capo
      prompt: What does an Em shape sound like with capo 4
      expect: {oddly_spelt: false}
    - skill: capo
      prompt: Song is in Eb major, what shape with capo 2
      expect: {oddly_spelt: false}
    - skill: capo
      prompt: What does a G shape sound like with capo 2
      expect: {oddly_spelt: false}
