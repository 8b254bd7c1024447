# yaml-language-server: $schema=../spec.schema.json
# Questions that no example reaches. They are part of the space `variations`.
format: 1
suite: templates
title: Diagrams, tunings and capos
cases:
  - skill: FretSpanSkill
    id: FretSpan/diagrams
    template: "What is the fret span of {diagram}?"
  - skill: FretSpanSkill
    id: FretSpan/keywords
    template:
      "{stretch for|can I reach|playability of|how hard is|difficulty of|fingering for|frets of|\
      span of|STRETCH OF|name the chord} {x32010|X32010|X-3-2-0-1-0}"
  - skill: FretSpanSkill
    id: FretSpan/strings
    template:
      "span of {7-x-x-x-x-5|x-7-x-x-5-x|x-x-7-5-x-x|5-0-0-0-0-9|0-9-0-0-5-0|0-0-5-9-0-0|\
      12-x-x-x-x-x|x-x-x-x-x-99}"
  - skill: FretSpanSkill
    id: FretSpan/no-diagram
    template:
      "span of {|x3201|x320100|x-3-2-0-1|100-1-1-1-1-1|x 3 2 0 1 0|y32010|ax32010|\
      x32010 or 1-3-3-2-1-1}"

  - skill: tuning
    id: AlternateTunings/tunings
    template: "Explain {tuning} to me"
  - skill: tuning
    id: AlternateTunings/joined
    template: "{drop|open|double drop|double-drop|doubledrop}{ |-|}{d|c|g} please"
  - skill: tuning
    id: AlternateTunings/names
    template:
      "tune to {D-A-D-G-A-D|half-step-down|halfstepdown|whole-step-down|wholestepdown|\
      half-step down|whole step-down|eb  standard|drop Cb|drop C♯|standard|something new}"
  - skill: tuning
    id: AlternateTunings/by-notes
    template:
      "Which tuning is {D A D G A D|D A D G B E|D A D G B D|C G C F A D|D G D G B D|\
      D A D F# A D|D G C G C D|D G C F A D|d a d g b e|EB AB DB GB BB EB|E♭ A♭ D♭ G♭ B♭ E♭|\
      D A D G B|D A D G B E A|D, A, D, G, B, E|C A D G B D}?"
  - skill: tuning
    id: AlternateTunings/strings
    template: "Strings tuned {note} {note} {note} {note} {note} {note}"
  - skill: tuning
    id: AlternateTunings/one-string
    template: "Strings tuned {note} A D G B E"

  - skill: capo
    id: capo/keys
    template:
      "{Song in|The song is in|Key of|Key is|Key} {Eb|A minor|F# min|D maj} with capo {|on |at |\
      fret }3, what shape?"
  - skill: capo
    id: capo/capo-first
    template:
      "Capo {|on |at |fret }2, {song is in|key of|key is|key} {Bb|E minor|C# min|\
      G major}, what shape?"
  - skill: capo
    id: capo/shapes
    template:
      "{Playing a|Play an|A} {Em|Bbm|F#m|B♭|Ab} shape with capo {|on |at |\
      fret }4, what does it sound like?"
  - skill: capo
    id: capo/shape-last
    template:
      "Capo {|on |at |fret }1, playing {a|an} {Am|Eb|F#|C#m} shape, what does it sound like?"
  - skill: capo
    id: capo/roots
    template: "What does a {note}{|m} shape sound like with capo 6?"
  - skill: capo
    id: capo/frets
    template: "What does an Am shape sound like with capo {fret}?"
  - skill: capo
    id: capo/in-flats
    template: "What does a {C|G|D} shape sound like with capo 1, in flats?"
