# yaml-language-server: $schema=../spec.schema.json
# Questions that no example reaches. They are part of the space `variations`.
format: 1
suite: templates
title: Chords, and what goes with them
cases:
  - skill: substitution
    id: ChordSubstitution/pairs
    template: "How are {chord} and {chord} related?"
  - skill: substitution
    id: ChordSubstitution/roots
    template: "How are {note}7 and {C|C7|Fm} related?"
  - skill: substitution
    id: ChordSubstitution/from-a-triad
    template: "Are {G|Bb|F#|Gm7} and {C|Am|Cmaj7|C7} equivalent?"
  - skill: substitution
    id: ChordSubstitution/qualities
    template:
      "Is C{|m|min|dim|aug|+|7|maj7|m7|m7b5|dim7} the same as {D|Dm7|Ddim|Daug|Dmaj7|Ddim7}?"
  - skill: substitution
    id: ChordSubstitution/substitutes
    template: "What could I play instead of D{|m|dim|aug|7|maj7|m7|m7b5|dim7}?"
  - skill: substitution
    id: ChordSubstitution/keywords
    template:
      "{substitut|reharmoni|alternative chord|swap chord|replace chord|tritone|same|related|\
      equivalent|Instead Of|something} {Gmin|G+|g7|H7|G7, Db7 and C}"

  - skill: voice-leading
    id: VoiceLeading/from
    template: "Lead the voices from {chord} to {C|G7}"
  - skill: voice-leading
    id: VoiceLeading/to
    template: "Lead the voices from {Am|Dm9} to {chord}"
  - skill: voice-leading
    id: VoiceLeading/roots
    template: "Lead the voices from {note} to {note}7"
  - skill: voice-leading
    id: VoiceLeading/symbols
    template:
      "Lead the voices from D{maj|major|M|min|minor|-|°|o|M7|ma7|major7|Δ|Δ7|min7|-7|dom7|ø|ø7|\
      min7b5|°7|o7|sus|maj6|min6|69|6/9|min9|min11|min13|alt|7+5|aug7|madd9|add11|mMaj7|no3|xyz|\
      8} to G"
  - skill: voice-leading
    id: VoiceLeading/links
    template: "voices {C|Bb|B|b♭|F♯m|B°} {to|→|->|>|and} {E7|E♭|Bm|F♯7}"
  - skill: voice-leading
    id: VoiceLeading/in-flats
    template: "Lead the voices from E to A, {in flats|in FLATS|in sharps}"

  - skill: vector
    id: IntervalClassVector/chords
    template: "ICV of {chord}"
  - skill: vector
    id: IntervalClassVector/symbols
    template:
      "ICV of D{maj|major|M|min|minor|-|°|o|M7|ma7|major7|Δ|Δ7|min7|-7|dom7|ø|ø7|min7b5|°7|o7|\
      sus|maj6|min6|69|6/9|min9|min11|min13|alt|7+5|aug7|madd9|add11|mMaj7|no3|xyz|8}"
  - skill: vector
    id: IntervalClassVector/roots
    template: "ICV for {note}m7"
  - skill: vector
    id: IntervalClassVector/signs
    template: "{icv|interval vector|intervalclassvector|interval-class-vector} {F♯m|B♭7|bbm|C7♭9}"
  - skill: vector
    id: IntervalClassVector/scales
    template: "ICV of the {mode}{| scale}"
  - skill: vector
    id: IntervalClassVector/keys
    template:
      "Interval vector of the {major|minor|pentatonic|wholetone|Major|natural  minor}{| scale}"
  - skill: vector
    id: IntervalClassVector/sets
    template: "ICV of {set}"
  - skill: vector
    id: IntervalClassVector/brackets
    template: "vector {(0,4,7)|[0, 4, 7]|[ 0 ,4 ]|0,4,7|[0,0]|[11,12]|[1,99,3]|[0 4 7]|of nothing}"

  - skill: outside-note
    id: OutsideNotes/degrees
    template:
      "Is {C|Db|D|Eb|E|F|F#|G|Ab|A|Bb|B} outside over C{|m|7|maj7|m7|dim|aug|m7b5|7alt|sus4|13}?"
  - skill: outside-note
    id: OutsideNotes/chords
    template: "Why does {note} clash against {chord}?"
  - skill: outside-note
    id: OutsideNotes/roots
    template: "Is D a tension over {note}{|m|7|dim|m7b5}?"
  - skill: outside-note
    id: OutsideNotes/symbols
    template:
      "Is F outside over D{maj|major|M|min|minor|-|°|o|M7|ma7|major7|Δ|Δ7|min7|-7|dom7|ø|ø7|\
      min7b5|°7|o7|sus|maj6|min6|69|6/9|min9|min11|min13|alt|7+5|aug7|madd9|add11|mMaj7|no3|xyz|\
      8}?"
  - skill: outside-note
    id: OutsideNotes/keywords
    template:
      "F {outside|avoid|tension|clash|clashes|dissonant|dissonance|sound bad|sounds bad|\
      sound off|sounds off|sound wrong|chord tone|why does|inside or outside|played} {over|\
      against|on|on top of|with} Cmaj7"
  - skill: outside-note
    id: OutsideNotes/articles
    template: "Is {E|C or Bb|e|Ebb} outside {over|OVER|on} {a|an|the} {Am|g7|Hm}?"

  - skill: chord-scale
    id: Improvisation/chords
    template: "Which scale do I solo with over {chord}?"
  - skill: chord-scale
    id: Improvisation/symbols
    template:
      "improvise over {D|Eb}{maj|major|M|min|minor|-|°|o|M7|ma7|major7|Δ|Δ7|min7|-7|dom7|ø|ø7|\
      min7b5|°7|o7|sus|maj6|min6|69|6/9|min9|min11|min13|alt|7+5|aug7|madd9|add11|mMaj7|no3|xyz|\
      8}"
  - skill: chord-scale
    id: Improvisation/colours
    template:
      "improvise over G{7b13|13b9|13#9|9#11|9sus4|13sus4|7sus2|maj7+11|maj7#5|maj9#11|m7#5|\
      mmaj7|minmaj7|+7|7(b9)|m(maj7)|7/B|add2|6add9|Maj7|Min7}"
  - skill: chord-scale
    id: Improvisation/runs
    template: "arpeggios for {chord} {chord}"
  - skill: chord-scale
    id: Improvisation/run-symbols
    template:
      "arpeggios for F#{maj|major|M|min|minor|-|°|o|M7|ma7|major7|Δ|Δ7|min7|-7|dom7|ø|ø7|min7b5|\
      °7|o7|sus|maj6|min6|69|6/9|min9|min11|min13|alt|7+5|aug7|madd9|add11|mMaj7|no3|xyz|8} Bb7"
  - skill: chord-scale
    id: Improvisation/run-colours
    template: "arpeggios for Am G{maj7+11|mmaj7|minmaj7|m7#5|13b9|sus2|°7}"
  - skill: chord-scale
    id: Improvisation/keywords
    template:
      "{solo|improvise|improvisation|improv|improvising|what scale|scale for|scale over|\
      scale to use|scales for|scales over|scales work|what to play over|play over|modes for|\
      modes over|modes to solo|modal choice|modal choices|which mode|which modes|what mode|\
      what modes|chord-scale|chord scale|arpeggio|arpeggios|soloist|resolo|tell me} {Dm7|D}"
  - skill: chord-scale
    id: Improvisation/words
    template: "solo over {D|Bb} {major|Major|minor|Minor|maj|min|dim|Dim|aug|Aug|sus|Sus|blues}"
  - skill: chord-scale
    id: Improvisation/no-symbol
    template:
      "solo over {a ii-V-I|the Hendrix chord|the James Bond chord|dm7|Am7 on bass|\
      Am7 on ukulele|Am7 in dorian|Am7 in harmonic minor|Am7, dreamy jazz sound|[Am7]}"

  - skill: chord
    id: chord/words
    template:
      "What notes are in a {D|Eb} {major|minor|maj|min|diminished|dim|augmented|aug|sus|sus2|\
      sus4|add9|7alt|alt|6|7|9|11|13|half diminished|half-diminished|altered dominant|major 6|\
      minor 6|major 7|minor 7|dominant 7|major 9|minor 9|dominant 9|major 11|minor 11|\
      dominant 11|major 13|minor 13|dominant 13} chord?"
  - skill: chord
    id: chord/symbols
    template: "What notes are in D{maj|min|maj6|min6|min7|min9|min11|min13|alt|sus|+}?"
  - skill: chord
    id: chord/lead-ins
    template:
      "{What is|What's|Whats|Tell me about|Describe|Spell|Spell the triad|Spell the chord|\
      Notes of} F#m"
  - skill: chord
    id: chord/from-notes
    template:
      "{Which|What} chord {is|contains|has|uses} {D F A|G B D F|C E|C E G B D F#|C C E G|E G C}?"
