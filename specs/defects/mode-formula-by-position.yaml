# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
# The finding: lesson 26 of the ga-ai course (github.com/spareilleux/learn).
format: 1
suite: defects
defect:
  id: mode-formula-by-position
  title: "The major pentatonic's formula is 1 2 3 ##4 ##5"
  description: >-
    The nth note is called degree n, whatever its letter, which is right only for seven notes. A
    sign of more than two sharps or flats is left out, so that C F is 1 2.
  where: >-
    ComputeFormulaFromNotes, in Common/GA.Business.ML/Agents/Skills/ModesSkill.cs
  fix: >-
    Each degree names its note as musicians write it: 1 2 3 5 6. A scale of seven notes may keep
    each degree once.
  skills: [mode]
  tickets:
    765: [mode]
  witnesses:
    - skill: mode
      prompt: What is Major Pentatonic?
      expect: {formula: ["1", "2", "3", "##4", "##5"]}
    - skill: mode
      prompt: What is Minor Pentatonic?
      expect: {formula: ["1", "#2", "#3", "##4", "5"]}
    - skill: mode
      prompt: What is Hirajoshi?
      expect: {formula: ["1", "2", b3, "##4", "#5"]}
    - skill: mode
      prompt: What is Blues Scale?
      expect: {formula: ["1", "#2", "#3", "#4", "5", "#6"]}
    - skill: mode
      prompt: What is Prometheus?
      expect: {formula: ["1", "2", "3", "#4", "##5", "#6"]}
    - skill: mode
      prompt: What is Dominant Bebop?
      expect: {formula: ["1", "2", "3", "4", "5", "6", b7, b8]}
    - skill: mode
      prompt: What is Half-Whole Diminished?
      expect: {formula: ["1", b2, b3, b4, b5, bb6, bb7, bb8]}
    - skill: mode
      prompt: What is Chromatic?
      expect: {formula: ["1", b2, bb3, bb4, "5", "6", "7", "8", "9", "10", "11", "12"]}
    - skill: mode
      prompt: What is Perfect Fourth?
      expect: {formula: ["1", "2"]}
    - skill: mode
      prompt: What is Minor Third?
      expect: {formula: ["1", "#2"]}
  controls:
    - skill: mode
      prompt: What is Lydian?
      expect: {formula: ["1", "2", "3", "#4", "5", "6", "7"]}
    - skill: mode
      prompt: What is Altered?
      expect: {formula: ["1", b2, b3, b4, b5, b6, b7]}
    - skill: mode
      prompt: What is Hungarian Major?
      expect: {formula: ["1", "#2", "3", "#4", "5", "6", b7]}
    - skill: mode
      prompt: What is Locrian bb7?
      expect: {formula: ["1", b2, b3, "4", b5, b6, bb7]}
    - skill: mode
      prompt: What is Minor Second?
      expect: {formula: ["1", b2]}
