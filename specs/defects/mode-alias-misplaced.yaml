# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
# The finding: lesson 26 of the ga-ai course (github.com/spareilleux/learn).
format: 1
suite: defects
defect:
  id: mode-alias-misplaced
  title: The minor pentatonic is called Blues Minor, mode 3
  description: >-
    Four alternate names are on the wrong mode. The minor pentatonic gets the right notes only
    because those of mode 3 are miswritten, so mending the notes alone spoils it. The lesson names
    that one; we found the other three.
  where: >-
    AlternateNames, in Common/GA.Business.Config/Modes.yaml
  fix: >-
    Minor Pentatonic is mode 5 and Man Gong mode 3, Dominant Diminished starts with a half step,
    and Lydian Augmented #2 is not Lydian #2. That needs their notes and names mended too.
  skills: [mode]
  tickets:
    813: [mode]
  witnesses:
    - skill: mode
      prompt: What is Minor Pentatonic?
      expect: {mode: Blues Minor, degree: 3, spelling: [C, Eb, F, G, Bb]}
    - skill: mode
      prompt: What is Man Gong?
      expect: {mode: Minor Pentatonic, degree: 5, spelling: [C, D, F, G, A]}
    - skill: mode
      prompt: What is Dominant Diminished?
      expect: {mode: Diminished (Whole-Half), degree: 2, spelling: [C, D, Eb, F, Gb, Ab, A, B]}
    - skill: mode
      prompt: "What is Lydian Augmented #2?"
      expect: {mode: "Lydian #2", degree: 6, spelling: [C, D#, E, F#, G, A, B]}
  controls:
    - skill: mode
      prompt: What is Egyptian?
      expect: {mode: Egyptian, degree: 2, spelling: [C, D, F, G, Bb]}
    - skill: mode
      prompt: What is Whole-Half Diminished?
      expect: {mode: Diminished (Whole-Half), degree: 2, spelling: [C, D, Eb, F, Gb, Ab, A, B]}
    - skill: mode
      prompt: "What is Lydian #2?"
      expect: {mode: "Lydian #2", degree: 6, spelling: [C, D#, E, F#, G, A, B]}
