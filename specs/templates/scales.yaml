# yaml-language-server: $schema=../spec.schema.json
# Questions that no example reaches. They are part of the space `variations`.
format: 1
suite: templates
title: Scales, modes and keys
cases:
  - skill: mode
    id: Modes/modes
    template: "Describe {mode}"
  - skill: mode
    id: Modes/names
    template:
      "What's {Locrian #6|Locrian natural 6|Ionian #5|Ionian augmented|major #5|Dorian #4|\
      Romanian|Ukrainian Dorian|Spanish Phrygian|Jewish scale|Lydian #2|ultralocrian|\
      altered bb7|jazz minor|Dorian b2|Phrygian #6|Assyrian|Lydian augmented|Lydian #5|overtone|\
      the acoustic scale|Mixolydian b6|melodic major|the Hindu scale|Locrian #2|half diminished|\
      Aeolian b5|diminished whole tone|Egyptian|suspended pentatonic|blues minor|blues major|\
      Ritusen|Man Gong|octatonic|half-whole|whole-half|half-whole diminished|\
      whole-half diminished|dominant diminished|the blues scale|the dominant scale|\
      the major scale|the minor scale|Dorian b5|Phrygian b4|Lydian b3|Mixolydian b2|Locrian bb7|\
      double harmonic|Byzantine|ultraphrygian|gypsy minor|oriental|Persian|Arabic|\
      Locrian bb3 bb7|Mixolydian augmented|Locrian n3|ultralocrian bb3|Lydian minor|\
      major Locrian|altered dominant n2|altered bb3|Iwato|Kumoi|Hon-kumoi|Chinese|\
      the augmented scale|a major triad|the Dorian chord|nothing known}?"
  - skill: mode
    id: Modes/families
    template:
      "{Modes of|Describe} {major scale|harmonic minor|melodic minor|major pentatonic|\
      whole tone|diminished|blues scale|chromatic|perfect fourth|major third|minor third|\
      major second|minor second|all interval tetrachord|harmonic major|double harmonic|\
      Neapolitan minor|Neapolitan major|dominant bebop|major bebop|Prometheus|enigmatic|\
      Hungarian major|Hirajoshi|In Sen|octatonic|augmented|hexatonic|major triad|\
      major seventh chord|minor harmonic|bebop major}"
  - skill: mode
    id: Modes/numbered
    template:
      "{dominant bebop|major bebop|Prometheus|enigmatic|Hungarian major|In Sen|\
      all interval tetrachord} mode {2|3|4|5|6|7|8}"
  - skill: mode
    id: Modes/listing
    template:
      "{modes in harmonic minor|harmonic minor modes|harmonic minor scale family|\
      harmonic minor mode family|the mode of harmonic minor}"
  - skill: mode
    id: Modes/lead-ins
    template:
      "{Whats|  tell me  about|Explain|What is} {Dorian|Dorian!|Prometheus.|\
      the major scale family|?}"
  - skill: mode
    id: Modes/overview
    template:
      "{other modes|other famous modes|non-diatonic ones|non diatonic ones|all modes|every mode|\
      all the modes|list mode families|the mode families|what modes are there|show me all|\
      more modes|different modes|additional modes|exotic modes|modes}"
  - skill: mode
    id: Modes/atonal
    template:
      "{atonal modes|atonal families|atonal scales|all atonal|list atonal|by icv|\
      by interval class vector|by Forte number|all 200|every modal family|all modal families|\
      symmetric modes|symmetric families|Messiaen modes|unnamed families|\
      with no traditional name|without a name|Forte-numbered families}"
  - skill: mode
    id: Modes/vectors
    template:
      "Families with {<0 0 0 0 0 0>|<0 0 1 1 1 0>|<0 6 0 6 0 3>|<1 1 1 1 1 1>|< 4 4 8 4 4 4 >|\
      <2 2 4 3 2 2>|<3 3 5 4 4 2>|<6 5 5 5 5 2>|<12 12 12 12 12 6>|<9 9 9 9 9 9>|<2 5 4 3 6>|\
      <2,5,4,3,6,1>}"
  - skill: mode
    id: Modes/forte
    template:
      "{Forte|atonal|pitch class set|pc set|set class|number} {3-11|4-Z15|6-35|6-Z29|7-35|8-28|\
      12-1|5-99}"

  - skill: TheoryComparisonSkill
    id: TheoryComparison/between
    template:
      "{What's the difference|The distinction|Difference} between {major|minor|\
      dorian} and {major|minor}"
  - skill: TheoryComparisonSkill
    id: TheoryComparison/compare
    template: "Compare {major|minor} {and|with|vs|versus|to} {major|minor}"
  - skill: TheoryComparisonSkill
    id: TheoryComparison/versus
    template: "{|C |F# |B♭ |Explain: }{major|minor} {vs|vs.|versus} {major|minor}"
  - skill: TheoryComparisonSkill
    id: TheoryComparison/differ
    template: "How do {major|minor} and {major|minor} differ?"

  - skill: key
    id: key/relatives
    template: "{Relative|Parallel} {minor|min} of {note} major"
  - skill: key
    id: key/relative-majors
    template: "{Relative|Parallel} {major|maj} of {note} minor"
  - skill: key
    id: key/signatures
    template:
      "{How many sharps|How many flats|How many accidentals|Key signature} {in|of|for} {Eb|\
      F# min|G maj|B♭ minor}"
  - skill: key
    id: key/signs
    template: "Parallel minor of {C♯|D♭|D♯|E♭|F♯|G♭|G♯|A♭|A♯|B♭} major"

  - skill: scale
    id: scale/keywords
    template:
      "{Notes of|Scale of|What is|What's in|Tell me|Show me|List|Play|Spell|\
      Notes of the chord} {D major|Bb min|Emaj}"

  - skill: interval
    id: interval/keywords
    template: "{Interval|Distance|How far is it} {from|between} {C|Bb} {to|and} {E|Ab}"
