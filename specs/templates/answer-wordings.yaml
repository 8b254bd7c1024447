# yaml-language-server: $schema=../spec.schema.json
# People ask again in the words that they were answered in. These are part of the space `variations`.
format: 1
suite: templates
title: Questions in the words of each skill's own answers
cases:
  - skill: capo
    id: capo/on-a-fret
    template:
      "{Song in Eb|Song in B minor|Key of A} with {|a }capo {on fret 3|at fret 3|on the 2nd fret|\
      on 5th fret|on the second fret|at the 1st fret}, what shape?"
  - skill: capo
    id: capo/sounds-as
    template:
      "{A D|An Em|A Bb} shape with a capo {on fret 7|on the 2nd fret|on the 3rd fret|on 4} \
      {sounds as what|is what chord}?"
  - skill: capo
    id: capo/to-sound-in
    template:
      "With a capo {on fret 4|on the 2nd fret|on 4}, what shape do I {play|finger} to sound in \
      {F major|F# minor}?"
  - skill: capo
    id: capo/fret-first
    template: "Capo {on fret 3|on the 2nd fret}, {song in G, what shape|C shape, what does it sound like}?"

  - skill: chord
    id: chord/contains
    template:
      "{What does the|Which notes does the|What are the intervals of the|What is the root of the} \
      {D minor|Eb dominant 7|F# diminished} chord{| contain}?"
  - skill: chord
    id: chord/contains-notes
    template: "{Which|What} chord contains {A, C, and E|Bb, D, F, and Ab|D, F#, and A}?"

  - skill: chord-scale
    id: Improvisation/over-each-chord
    template:
      "Over {A – Cmaj9|Dm7 – G7 – Cmaj7|Bm7b5}, {which arpeggio do I play|what scale do I play|\
      what is the arpeggio and scale for each chord}?"

  - skill: interval
    id: interval/from-to-is
    template: "From {C|F#|Bb} to {D|Ab} is {what interval|how many semitones}?"
  - skill: interval
    id: interval/above
    template: "What interval is {E|Bb} {above|below} {C|F#}?"
  - skill: interval
    id: interval/lower-and-upper
    template: "What is the interval with lower note {A|Eb} and upper note {E|G}?"

  - skill: key
    id: key/has
    template: "{B major|Bb major|F# minor} has how many {sharps|flats|sharps or flats}?"
  - skill: key
    id: key/does-have
    template: "How many {sharps|flats|sharps or flats} does {E major|G minor} have?"
  - skill: key
    id: key/is-what
    template: "The {relative|parallel} {major of D minor|minor of Ab major} is what?"

  - skill: scale
    id: scale/has-notes
    template: "The {A major|F# minor|Eb major} scale has {which notes|what key signature}?"
  - skill: scale
    id: scale/does-have
    template: "{Which|What} notes does the {D major|Bb minor} scale have?"

  - skill: mode
    id: Modes/of-a-family
    template: "What is mode {2|5|7} of the {Major Scale|Harmonic Minor|Melodic Minor} family?"
  - skill: mode
    id: Modes/on-a-root
    template:
      "What {are the notes|is the formula|are the characteristic intervals} of \
      {Locrian|Lydian dominant}{| on C| on D}?"

  - skill: outside-note
    id: OutsideNotes/relations
    template:
      "Is {A|F|Eb} over {C major 7|D minor 7|G dominant 7} {an available tension|a chord tone|\
      an avoid note|a non-chord tone}?"

  - skill: set-relation
    id: set-relation/related-by
    template:
      "Are {0,1,4 and 0,3,4|0,4,7 and 2,6,9|0,1,4,6 and 0,1,3,7} {related by transposition|\
      related by inversion|related by transposition or inversion|Z-related|T-equivalent|\
      equivalent under TnI}?"
  - skill: set-relation
    id: set-relation/share
    template:
      "Do {0,1,4 and 0,3,4|0,1,4,6 and 0,1,3,7} {share a prime form|share an ICV|\
      have the same Forte prime form|belong to the same set class}?"

  - skill: substitution
    id: ChordSubstitution/functions
    template:
      "Is {A7|Db7} a {secondary dominant of|tritone substitution for|backdoor dominant of} {Dm7|G7}?"
  - skill: substitution
    id: ChordSubstitution/relationship
    template: "{Relationship analysis of|What is the substitution relationship of} {A|G7} → {Dm7|Db7}"
  - skill: substitution
    id: ChordSubstitution/harmonic
    template: "Harmonic substitutions for {Cmaj7|F#m|Bb7}{|, ranked by ICV distance}"

  - skill: tuning
    id: AlternateTunings/low-to-high
    template:
      "What tuning is {D – A – D – G – A – D|C – G – C – F – A – D|E–A–D–G–B–E}{|, low → high|\
      , low to high}?"
  - skill: tuning
    id: AlternateTunings/from-standard
    template:
      "{What is the change from standard in|Why use} {Drop D|Open G|Half-step down (Eb standard)|\
      Whole-step down (D standard)} tuning?"

  - skill: vector
    id: IntervalClassVector/of-a-set
    template:
      "{ICV|Interval-class vector} of the pitch-class set {[0, 1, 4, 6]|(0, 4, 7)|0, 3, 6, 9}"
  - skill: vector
    id: IntervalClassVector/classes
    template: "How many of each interval class appear in {Cmaj7|F#m|the dorian mode}?"

  - skill: voice-leading
    id: VoiceLeading/total-motion
    template:
      "{Smoothest voice leading|What is the total motion of|What is the semitone movement of} \
      {G7|F#m} → {Cmaj7|Bb}"

  - skill: delta
    id: delta/norms
    template:
      "{Grothendieck delta|L1 norm of|L2 norm of|Harmonic cost of|\
      Signed change in interval-class content from} {C → G7|Dm7 to Bb}"
  - skill: neighbors
    id: neighbors/within
    template:
      "{ICV neighbors of|Pitch-class sets near} {Dm7|Bb}{ within L1 = 2|, sorted by harmonic cost}"
  - skill: path
    id: path/steps
    template: "{Shortest harmonic path|Shortest BFS route} {Cdim → Ddim|C → F}{| (max 5 steps)}"
