# yaml-language-server: $schema=../spec.schema.json
# Questions with a word from another skill's topic, which a new guard could turn away.
format: 1
since: 3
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
  - skill: AlternateTuningsSkill
    id: AlternateTunings/contexts
    template:
      "What is drop D tuning {in this chord|in that scale|in this key|\
      in this mode|in the progression|in this tuning|for a song|for a solo|on my guitar}?"
  - skill: ChordSubstitutionSkill
    id: ChordSubstitution/contexts
    template:
      "What can I substitute for G7 {in this chord|in that scale|in this key|\
      in this mode|in the progression|in this tuning|for a song|for a solo|on my guitar}?"
  - skill: ImprovisationSkill
    id: Improvisation/contexts
    template:
      "What can I play over Am7 {in this chord|in that scale|in this key|\
      in this mode|in the progression|in this tuning|for a song|for a solo|on my guitar}?"
  - skill: IntervalClassVectorSkill
    id: IntervalClassVector/contexts
    template:
      "What is the interval vector of Cmaj7 {in this chord|in that scale|in this key|\
      in this mode|in the progression|in this tuning|for a song|for a solo|on my guitar}?"
  - skill: ModesSkill
    id: Modes/contexts
    template:
      "What is D dorian {in this chord|in that scale|in this key|\
      in this mode|in the progression|in this tuning|for a song|for a solo|on my guitar}?"
  - skill: OutsideNotesSkill
    id: OutsideNotes/contexts
    template:
      "Why does F sound outside over Cmaj7 {in this chord|in that scale|in this key|\
      in this mode|in the progression|in this tuning|for a song|for a solo|on my guitar}?"
  - skill: VoiceLeadingSkill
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
