# yaml-language-server: $schema=../spec.schema.json
# Expected cells: observed from GuitarAlchemist/ga at c781df5c.
# The finding: lesson 26 of the ga-ai course (github.com/spareilleux/learn).
format: 1
suite: defects
defect:
  id: mode-name-cut
  title: "Lydian #6 is answered as Lydian"
  description: >-
    YAML reads an unquoted " #" as the start of a comment, so eight names end before their first
    sharp. Those modes cannot be asked for, and lists give them another mode's name.
  where: >-
    The Name of 8 modes, in Common/GA.Business.Config/Modes.yaml
  fix: >-
    Each of the names is read whole, and finds its mode.
  skills: [mode]
  tickets:
    813: [mode]
  witnesses:
    - skill: mode
      prompt: "What is Lydian #2 #6?"
      expect:
        mode: "Lydian #2"
        parent: Harmonic Minor
        degree: 6
        spelling: [C, D#, E, F#, G, A, B]
    - skill: mode
      prompt: "What is Ionian Augmented #2?"
      expect:
        mode: "Ionian #5"
        parent: Harmonic Minor
        degree: 3
        spelling: [C, D, E, F, G#, A, B]
    - skill: mode
      prompt: "What is Lydian #6?"
      expect: {mode: Lydian, parent: Major Scale, degree: 4, spelling: [C, D, E, F#, G, A, B]}
    - skill: mode
      prompt: "What is Aeolian #4?"
      expect: {mode: Aeolian, parent: Major Scale, degree: 6, spelling: [C, D, Eb, F, G, Ab, Bb]}
    - skill: mode
      prompt: "What is Ionian #2?"
      expect: {mode: Ionian, parent: Major Scale, degree: 1, spelling: [C, D, E, F, G, A, B]}
    - skill: mode
      prompt: "What is Lydian Augmented #6?"
      expect:
        mode: Lydian Augmented
        parent: Melodic Minor
        degree: 3
        spelling: [C, D, E, F#, G#, A, B]
    - skill: mode
      prompt: "What is Lydian Dominant #5?"
      expect:
        mode: Lydian Dominant
        parent: Melodic Minor
        degree: 4
        spelling: [C, D, E, F#, G, A, Bb]
  controls:
    - skill: mode
      prompt: What is Lydian?
      expect: {mode: Lydian, parent: Major Scale, degree: 4, spelling: [C, D, E, F#, G, A, B]}
    - skill: mode
      prompt: "What is Lydian #2?"
      expect:
        mode: "Lydian #2"
        parent: Harmonic Minor
        degree: 6
        spelling: [C, D#, E, F#, G, A, B]
    - skill: mode
      prompt: What is Ionian Augmented?
      expect:
        mode: "Ionian #5"
        parent: Harmonic Minor
        degree: 3
        spelling: [C, D, E, F, G#, A, B]
    - skill: mode
      prompt: What is Lydian Dominant?
      expect:
        mode: Lydian Dominant
        parent: Melodic Minor
        degree: 4
        spelling: [C, D, E, F#, G, A, Bb]
