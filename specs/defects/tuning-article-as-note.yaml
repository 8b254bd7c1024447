# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
format: 1
suite: defects
defect:
  id: tuning-article-as-note
  title: The word "a" is read as the lowest string
  description: >-
    The first six letters that could be notes are taken, so an article pushes the real ones up a
    string.
  where: >-
    AlternateTuningsSkill.TryParseSixNoteTuning, in
    Common/GA.Business.ML/Agents/Skills/AlternateTuningsSkill.cs
  fix: >-
    The article is not a note. An A in the list still is, in lower case too.
  skills: [tuning]
  witnesses:
    - skill: tuning
      prompt: what is a D A D G B E tuning
      expect: {name: null, strings: [A, D, A, D, G, B]}
    - skill: tuning
      prompt: give me a name for C G C F A D
      expect: {name: null, strings: [A, C, G, C, F, A]}
  controls:
    - skill: tuning
      prompt: what tuning is d a d g b e
      expect: {name: drop D, strings: [D, A, D, G, B, E]}
    - skill: tuning
      prompt: what tuning is A E A D G B
      expect: {strings: [A, E, A, D, G, B]}
