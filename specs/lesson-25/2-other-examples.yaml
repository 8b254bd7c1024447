# yaml-language-server: $schema=../spec.schema.json
# Prompts and expected cells: lesson 25 of the ga-ai course (github.com/spareilleux/learn).
format: 1
suite: lesson-25
title: Other intents' examples, and whether the transpose hint claims them
tables:
  - id: other-examples
    kind: all-hints
    rows:
      - prompt: "what notes make up a G7 chord"
        class: ChordInfoSkill
        expect: {transpose hint: "no"}
      - prompt: "What are modes of limited transposition"
        class: ModesSkill
        expect: {transpose hint: "yes"}
      - prompt: "Brighten up a minor key tune"
        class: ProgressionMoodSkill
        expect: {transpose hint: "no"}
      - prompt: "All chords in the key of D"
        class: DiatonicChordsSkill
        expect: {transpose hint: "no"}
      - prompt: "Are pitch class sets 0,1,3 and 0,2,3 equivalent under transposition"
        class: SetTheoryEquivalenceSkill
        expect: {transpose hint: "yes"}
      - prompt: "Are pitch classes 0,2,4 and 1,3,5 transpositionally equivalent"
        class: SetTheoryEquivalenceSkill
        expect: {transpose hint: "yes"}
      - prompt: "best way to move from G7 to C"
        class: VoiceLeadingSkill
        expect: {transpose hint: "yes"}
      - prompt: "what does Transpose(C ⊗ G) mean"
        class: GrothendieckParseSkill
        expect: {transpose hint: "yes"}
      - prompt: "parse Transpose ∘ Invert"
        class: GrothendieckParseSkill
        expect: {transpose hint: "yes"}
      - prompt: "parse pullback(Cmaj7, Transpose, Gmaj7)"
        class: GrothendieckParseSkill
        expect: {transpose hint: "yes"}
      - prompt: "parse functor Transpose: Chords -> Chords"
        class: GrothendieckParseSkill
        expect: {transpose hint: "yes"}
      - prompt: "parse equalizer Transpose Invert"
        class: GrothendieckParseSkill
        expect: {transpose hint: "yes"}
cases:
  # This row shows a defect, whose fix only the model of `hints` can prove.
  - skill: hints
    prompt: harmonic cost to move from C to G
    expect: {intents: [skill.transpose]}
