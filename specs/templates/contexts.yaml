# yaml-language-server: $schema=../spec.schema.json
# Questions among other words and signs, which a new guard or limit could turn away.
format: 1
suite: templates
title: Questions in a context
cases:
  - skill: interval
    id: interval/contexts
    template:
      "What is the interval between C and E {in this chord|in that scale|in this key|\
      in this mode|in the progression|in this tuning|for a song|for a solo|on my guitar}?"
  - skill: chord
    id: chord/contexts
    template:
      "What notes are in Dm7 {in this chord|in that scale|in this key|\
      in this mode|in the progression|in this tuning|for a song|for a solo|on my guitar}?"
  - skill: scale
    id: scale/contexts
    template:
      "What notes are in G major {in this chord|in that scale|in this key|\
      in this mode|in the progression|in this tuning|for a song|for a solo|on my guitar}?"
  - skill: key
    id: key/contexts
    template:
      "What is the relative minor of D major {in this chord|in that scale|in this key|\
      in this mode|in the progression|in this tuning|for a song|for a solo|on my guitar}?"
  - skill: capo
    id: capo/contexts
    template:
      "Song in E with capo 2, what shape {in this chord|in that scale|in this key|\
      in this mode|in the progression|in this tuning|for a song|for a solo|on my guitar}?"
  - skill: set-relation
    id: set-relation/contexts
    template:
      "Are 0,1,4 and 0,3,4 the same set class {in this chord|in that scale|in this key|\
      in this mode|in the progression|in this tuning|for a song|for a solo|on my guitar}?"
  - skill: tuning
    id: AlternateTunings/contexts
    template:
      "What is drop D tuning {in this chord|in that scale|in this key|\
      in this mode|in the progression|in this tuning|for a song|for a solo|on my guitar}?"
  - skill: substitution
    id: ChordSubstitution/contexts
    template:
      "What can I substitute for G7 {in this chord|in that scale|in this key|\
      in this mode|in the progression|in this tuning|for a song|for a solo|on my guitar}?"
  - skill: chord-scale
    id: Improvisation/contexts
    template:
      "What can I play over Am7 {in this chord|in that scale|in this key|\
      in this mode|in the progression|in this tuning|for a song|for a solo|on my guitar}?"
  - skill: vector
    id: IntervalClassVector/contexts
    template:
      "What is the interval vector of Cmaj7 {in this chord|in that scale|in this key|\
      in this mode|in the progression|in this tuning|for a song|for a solo|on my guitar}?"
  - skill: mode
    id: Modes/contexts
    template:
      "What is D dorian {in this chord|in that scale|in this key|\
      in this mode|in the progression|in this tuning|for a song|for a solo|on my guitar}?"
  - skill: outside-note
    id: OutsideNotes/contexts
    template:
      "Why does F sound outside over Cmaj7 {in this chord|in that scale|in this key|\
      in this mode|in the progression|in this tuning|for a song|for a solo|on my guitar}?"
  - skill: voice-leading
    id: VoiceLeading/contexts
    template:
      "Voice leading from C to F {in this chord|in that scale|in this key|\
      in this mode|in the progression|in this tuning|for a song|for a solo|on my guitar}?"
  - skill: FretSpanSkill
    id: FretSpan/contexts
    template:
      "What is the fret span of x32010 {in this chord|in that scale|in this key|\
      in this mode|in the progression|in this tuning|for a song|for a solo|on my guitar}?"
  - skill: TheoryComparisonSkill
    id: TheoryComparison/contexts
    template:
      "What is the difference between major and minor {in this chord|in that scale|in this key|\
      in this mode|in the progression|in this tuning|for a song|for a solo|on my guitar}?"

  - skill: interval
    id: interval/long
    template:
      "Sorry to go on, but this week my teacher gave me some homework, and two hours later it \
      still makes no sense to me, so before my next lesson here is my question. What is the interval between C and E?"
  - skill: chord
    id: chord/long
    template:
      "Sorry to go on, but this week my teacher gave me some homework, and two hours later it \
      still makes no sense to me, so before my next lesson here is my question. What notes are in Dm7?"
  - skill: scale
    id: scale/long
    template:
      "Sorry to go on, but this week my teacher gave me some homework, and two hours later it \
      still makes no sense to me, so before my next lesson here is my question. What notes are in G major?"
  - skill: key
    id: key/long
    template:
      "Sorry to go on, but this week my teacher gave me some homework, and two hours later it \
      still makes no sense to me, so before my next lesson here is my question. What is the relative minor of D major?"
  - skill: capo
    id: capo/long
    template:
      "Sorry to go on, but this week my teacher gave me some homework, and two hours later it \
      still makes no sense to me, so before my next lesson here is my question. Song in E with capo 2, what shape?"
  - skill: set-relation
    id: set-relation/long
    template:
      "Sorry to go on, but this week my teacher gave me some homework, and two hours later it \
      still makes no sense to me, so before my next lesson here is my question. Are 0,1,4 and 0,3,4 the same set class?"
  - skill: tuning
    id: AlternateTunings/long
    template:
      "Sorry to go on, but this week my teacher gave me some homework, and two hours later it \
      still makes no sense to me, so before my next lesson here is my question. What is drop D tuning?"
  - skill: substitution
    id: ChordSubstitution/long
    template:
      "Sorry to go on, but this week my teacher gave me some homework, and two hours later it \
      still makes no sense to me, so before my next lesson here is my question. What can I substitute for G7?"
  - skill: chord-scale
    id: Improvisation/long
    template:
      "Sorry to go on, but this week my teacher gave me some homework, and two hours later it \
      still makes no sense to me, so before my next lesson here is my question. What can I play over Am7?"
  - skill: vector
    id: IntervalClassVector/long
    template:
      "Sorry to go on, but this week my teacher gave me some homework, and two hours later it \
      still makes no sense to me, so before my next lesson here is my question. What is the interval vector of Cmaj7?"
  - skill: mode
    id: Modes/long
    template:
      "Sorry to go on, but this week my teacher gave me some homework, and two hours later it \
      still makes no sense to me, so before my next lesson here is my question. What is D dorian?"
  - skill: outside-note
    id: OutsideNotes/long
    template:
      "Sorry to go on, but this week my teacher gave me some homework, and two hours later it \
      still makes no sense to me, so before my next lesson here is my question. Why does F sound outside over Cmaj7?"
  - skill: voice-leading
    id: VoiceLeading/long
    template:
      "Sorry to go on, but this week my teacher gave me some homework, and two hours later it \
      still makes no sense to me, so before my next lesson here is my question. Voice leading from C to F?"
  - skill: FretSpanSkill
    id: FretSpan/long
    template:
      "Sorry to go on, but this week my teacher gave me some homework, and two hours later it \
      still makes no sense to me, so before my next lesson here is my question. What is the fret span of x32010?"
  - skill: TheoryComparisonSkill
    id: TheoryComparison/long
    template:
      "Sorry to go on, but this week my teacher gave me some homework, and two hours later it \
      still makes no sense to me, so before my next lesson here is my question. What is the difference between major and minor?"

  - skill: interval
    id: interval/punctuation
    template: "Interval from E to G#{;|:|...|…|—|/}{| thanks}"
  - skill: chord
    id: chord/punctuation
    template: "What chord is D F# A C#{;|:|...|…|—|/}{| thanks}"
  - skill: key
    id: key/punctuation
    template: "Relative minor of F#{;|:|...|…|—|/}{| thanks}"
  - skill: capo
    id: capo/punctuation
    template: "Capo 2, what shape for a song in F#{;|:|...|…|—|/}{| thanks}"
