# yaml-language-server: $schema=../spec.schema.json
# Questions that no example reaches. They are part of the space `variations`.
format: 1
suite: templates
title: Sets, expressions, moods and notes to self
cases:
  - skill: set-relation
    id: set-relation/relations
    template:
      "Are {0,1,4 and 0,3,4|0,1,4 and 1,2,5|0,1,4,6 and 0,1,3,7|0,4,8 and 0,1,2,3} {equivalent|\
      the same|equal|related}{| under transposition| under inversion| under both}?"
  - skill: set-relation
    id: set-relation/prepositions
    template:
      "Are 0,1,4 and 0,3,4 {equivalent|related} {by|via|through|up to} {transposition|inversion}?"
  - skill: set-relation
    id: set-relation/sets
    template: "Do {set} and {set} belong to the same set class?"
  - skill: set-relation
    id: set-relation/notations
    template:
      "Are {sets|pitch class sets} {[0,1,4]|0 1 4|014|0, 1, 4|7|12} and {[0,3,4]|034|\
      5} equivalent under inversion?"
  - skill: set-relation
    id: set-relation/statements
    template:
      "{Tell me if|I wonder whether|Check that} 0,1,4 and {0,3,4|1,2,5} {are equivalent|\
      are the same set class|belong to the same set class|are equal}{| under inversion}"
  - skill: set-relation
    id: set-relation/two-relations
    template:
      "Are 0,1,4 and {0,3,4|1,2,5} the same set class under {transposition|inversion} {or|and|\
      and/or} {inversion|transposition}"
  - skill: set-relation
    id: set-relation/sizes
    template:
      "Do {04|0137|02479|02468|024579|0234579|01345678|012456789|0123456789|0 2 3 4 5 7 9|\
      0, 1, 3, 4, 6, 7, 9, 10} and {0245679|0,2,4,5,7,9} belong to the same set class?"

  - skill: GrothendieckParseSkill
    id: GrothendieckParse/lead-ins
    template:
      "{parse|what does|explain|interpret|meaning of|please parse|evaluate} C ⊕ G{| mean| do?|.}"
  - skill: GrothendieckParseSkill
    id: GrothendieckParse/operators
    template:
      "parse {C|Dmin7} {⊗|⊕|×|+|^|∘|tensor|direct_sum|product|coproduct|=>|pullback|pushout} {G|\
      Ebmaj7}"
  - skill: GrothendieckParseSkill
    id: GrothendieckParse/joined
    template: "parse {C^G|C×G|C × g|F∘G|η(C)|Hom(C, G)|Hom (C,G)|hom(C, G)}"
  - skill: GrothendieckParseSkill
    id: GrothendieckParse/calls
    template:
      "parse {tensor|direct_sum|product|coproduct|compose|pullback|pushout|equalizer|\
      coequalizer}({C, G|invert,reflect|C, invert, G|C, transpose 2, G|C, rotate 1, G|\
      C, Shift, G})"
  - skill: GrothendieckParseSkill
    id: GrothendieckParse/definitions
    template:
      "parse {functor Shift: Notes -> Scales|functor Shift|natural transformation eta: F => G|\
      sheaf S on tonnetz|sheaf S on fretboard|sheaf S on circle_of_fifths|sheaf S on anything|\
      apply functor to C|functor(C)|sheaf restrict to U|define sheaf S|lim sheaf|colim sheaf|\
      limit of sheaf}"
  - skill: GrothendieckParseSkill
    id: GrothendieckParse/keywords
    template:
      "parse {Ω|Ω(C)|P(C)|power(C)|subobjects of C|C + G|glue C, G|S} {sheaf|tensor product|\
      direct-sum|subobject|power object|natural-transformation|nothing}"
  - skill: GrothendieckParseSkill
    id: GrothendieckParse/roots
    template: "parse {note} ⊗ G"
  - skill: GrothendieckParseSkill
    id: GrothendieckParse/objects
    template:
      "parse G ⊗ {C##|Cbb|Cx|C♯|D♭|Cmaj9|Cmin9|Cdom9|Cdom7|Cdim7|Caug7|Cadd9|C6/9|Cmin|Cdim|\
      Caug|Csus2|Csus4|Cm7|C major|D dorian|A harmonic minor|C whole tone|ii-V-I|bVII|\
      Forte 3-11|H|}"
  - skill: GrothendieckParseSkill
    id: GrothendieckParse/sets
    template: "parse {|PC}{set} ⊗ G"
  - skill: GrothendieckParseSkill
    id: GrothendieckParse/braces
    template: "parse {{{C, G|6:3, 5:2|6:3,}}} ⊗ G"
  - skill: GrothendieckParseSkill
    id: GrothendieckParse/brackets
    template:
      "parse C ⊗ {((((((((((((((((((((((((((((((((|(((((((((((((((((((((((((((((((((|\
      [[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[|[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[[}"
  - skill: GrothendieckParseSkill
    id: GrothendieckParse/length
    template:
      "parse C ⊗ GGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGG\
      GGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGG\
      GGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGG\
      GGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGG\
      GGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGG\
      GGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGGG{|G}"

  - skill: ProgressionMoodSkill
    id: ProgressionMood/moods
    template:
      "Make it {brighter|BRIGHTER|uplifting|happier|happy|darker|darker, not brighter|different}"

  - skill: RememberThisSkill
    id: RememberThis/lead-ins
    template:
      "{|please |can you |please can you |well, }{remember|remember that|save this|save that|\
      save:|note that|note,|note|store this:|store|don't forget|\
      dont forget that} my strings are new"
  - skill: RememberThisSkill
    id: RememberThis/kinds
    template:
      "Remember that {I prefer|my favorite is|I like|I always use|I usually use|I love|\
      I'm working on|Im focused on|right now I'm on|this week it is|currently it is|\
      we are focused on|I keep practicing|I like practicing|I own} open chords"
  - skill: RememberThisSkill
    id: RememberThis/contents
    template:
      "{Remember|Remember that|Remember: ...|Remember: ???|Remember: -- ++|Remember: one|\
      Remember: one two three four five!|Remember: café, A/B & 7|Remembered it}"
  - skill: neighbors
    id: neighbors/chord-first
    template:
      "{For |Take |}{Cmaj7|Am}{,|:| -|;|} {list the ICV neighbors|what is harmonically close}"
  - skill: delta
    id: delta/clauses
    template:
      "{harmonic distance|how far is it harmonically}{,|:| -|, roughly,} from C{,|} to Dm7"
  - skill: path
    id: path/clauses
    template: "{shortest path|harmonic route}{,|:| -|, if any,} from C{,|} to Am"
