# yaml-language-server: $schema=../spec.schema.json
# Questions that no example reaches. They are part of the space `variations`.
format: 1
suite: templates
title: A mode's name, as people write it
cases:
  - skill: mode
    id: Modes/pentatonic
    template:
      "{What is|How many notes are in} {the minor pentatonic|the pentatonic minor|A minor pentatonic|\
      Em pentatonic|the minor-pentatonic}{| scale}?"
  - skill: mode
    id: Modes/signs
    template:
      "What is {Dorian ♭2|Dorian flat 2|Dorian ♯4|Lydian sharp 2|Mixolydian ♭6|Locrian ♮6|\
      Locrian ♭♭7|Lydian ♯6|Phrygian flat 4|Ionian ♯5}?"
  - skill: mode
    id: Modes/endings
    template:
      "Describe the {jazz minor|Roma minor|melodic major|ultralocrian|ultraphrygian|major Locrian|\
      Hungarian major|Lydian-dominant|whole-tone|half whole} {scale|mode}"
  - skill: mode
    id: Modes/formulas
    template: "What is the formula of the {mode} scale?"
