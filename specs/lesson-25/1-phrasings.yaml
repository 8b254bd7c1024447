# yaml-language-server: $schema=../spec.schema.json
# Prompts and expected cells: lesson 25 of the ga-ai course (github.com/spareilleux/learn).
format: 1
suite: lesson-25
title: The hints that a transposition gets
tables:
  - id: phrasings
    kind: all-hints
    rows:
      - prompt: "transpose this progression down a half step"
        class: TransposeSkill
        expect: {hints: "skill.transpose"}
      - prompt: "transpose this progression up a whole step"
        class: TransposeSkill
        expect: {hints: "skill.transpose"}
      - prompt: "transpose C-Am-F-G to G major"
        class: TransposeSkill
        expect: {hints: "skill.transpose"}
      - prompt: "shift this progression up a half step"
        class: TransposeSkill
        expect: {hints: "skill.transpose"}
      - prompt: "bring D minor down to A minor"
        class: TransposeSkill
        expect: {hints: "skill.transpose"}
      - prompt: "Transpose Cmaj7 up a perfect fourth"
        class: TransposeSkill
        expect: {hints: "skill.interval, skill.transpose"}
      - prompt: "Move this F chord down a minor third"
        class: TransposeSkill
        expect: {hints: "skill.interval, skill.transpose"}
      - prompt: "What's Dm7 up a whole step?"
        class: TransposeSkill
        expect: {hints: "none"}
      - prompt: "Transpose G7 to Eb"
        class: TransposeSkill
        expect: {hints: "skill.transpose"}
      - prompt: "Shift Am7 up a fifth"
        class: TransposeSkill
        expect: {hints: "skill.transpose"}
      - prompt: "raise the key by two semitones"
        class: TransposeSkill
        expect: {hints: "none"}
      - prompt: "lower the key by a half step"
        class: TransposeSkill
        expect: {hints: "none"}
      - prompt: "transposing the chorus down a tone"
        class: TransposeSkill
        expect: {hints: "skill.transpose"}
      - prompt: "Cmaj7 in the key of G"
        class: TransposeSkill
        expect: {hints: "none"}
      - prompt: "Transpose C E G to D"
        class: TransposeSkill
        expect: {hints: "skill.transpose"}
      - prompt: "Transpose C major to E"
        class: TransposeSkill
        expect: {hints: "skill.transpose"}
      - prompt: "Transpose this progression to capo 3"
        class: TransposeSkill
        expect: {hints: "skill.capo, skill.transpose"}
      - prompt: "Transpose A minor to C minor"
        class: TransposeSkill
        expect: {hints: "skill.transpose"}
      - prompt: "Transpose Dm7 down a half step"
        class: TransposeSkill
        expect: {hints: "skill.transpose"}
      - prompt: "Move Am up two frets"
        class: TransposeSkill
        expect: {hints: "skill.transpose"}
      - prompt: "Shift the song to the key of E"
        class: TransposeSkill
        expect: {hints: "none"}
      - prompt: "Put Cmaj7 in the key of A"
        class: TransposeSkill
        expect: {hints: "none"}
      - prompt: "Raise Bb7 by a minor third"
        class: TransposeSkill
        expect: {hints: "skill.interval"}
      - prompt: "Lower G by a tritone"
        class: TransposeSkill
        expect: {hints: "skill.interval"}
      - prompt: "Play this song a whole step down"
        class: TransposeSkill
        expect: {hints: "skill.alternatetunings"}
      - prompt: "Take F#m up a fourth"
        class: TransposeSkill
        expect: {hints: "none"}
