# yaml-language-server: $schema=../spec.schema.json
# Prompts: lesson 14 of the ga-ai course (github.com/spareilleux/learn), and GA's own examples.
# Expected cells: observed from GuitarAlchemist/ga at c781df5c, and as the lesson prints them.
format: 1
suite: lesson-14
title: ChordSubstitutionSkill's example prompts, and what it reads as a chord
cases:
  - skill: substitution
    prompt: Tritone substitution for G7
    expect: {chords: [G7], substitutes: [Dm7b5, Ab7, F7, D7, Ebm7b5], can_handle: true}
  - skill: substitution
    prompt: What can I substitute for Cmaj7 in a ii-V-I?
    expect: {chords: [Cmaj7], substitutes: [Dbmaj7, Abmaj7, Fmaj7, Dmaj7, Amaj7], can_handle: false}
  - skill: substitution
    prompt: Reharmonize Dm7 in a jazz context
    expect: {chords: [Dm7], substitutes: [Fm7, F#m7, Am7, Ebm7, Cm7], can_handle: false}
  - skill: substitution
    prompt: Alternative chord for F major in C
    expect: {chords: [F, C], relations: [set-class], can_handle: true}
  - skill: substitution
    prompt: What's the secondary dominant of Am?
    expect: {chords: [Am], substitutes: [Cm, C, Ab, Dbm, Fm], can_handle: false}
  - skill: substitution
    prompt: Show me a backdoor dominant for C major
    expect: {chords: [C], substitutes: [Cm, Ab, Dbm, Fm, Db], can_handle: false}
  - skill: substitution
    prompt: Alternative chord for Cmaj7
    expect: {chords: [Cmaj7], substitutes: [Dbmaj7, Abmaj7, Fmaj7, Dmaj7, Amaj7], can_handle: true}
  - skill: substitution
    prompt: What can replace Dm7?
    expect: {chords: [Dm7], substitutes: [Fm7, F#m7, Am7, Ebm7, Cm7], can_handle: false}
  - skill: substitution
    prompt: Swap chord for G7
    expect: {chords: [G7], substitutes: [Dm7b5, Ab7, F7, D7, Ebm7b5], can_handle: true}
  - skill: substitution
    prompt: Modal interchange substitutes for C major
    expect: {chords: [C], substitutes: [Cm, Ab, Dbm, Fm, Db], can_handle: false}
  - skill: substitution
    prompt: Borrow a chord from parallel minor
    expect: {outcome: declined, can_handle: false}
  - skill: substitution
    prompt: Modal interchange options in F major
    expect: {chords: [F], substitutes: [Cm, C, Ab, Dbm, Fm], can_handle: false}
  - skill: substitution
    prompt: A substitute for G7?
    expect: {chords: [A, G7], relations: [], can_handle: false}
  - skill: substitution
    prompt: Substitute for B♭7
    expect: {chords: [B], substitutes: [Cm, C, Ab, Dbm, Fm], can_handle: false}
  - skill: substitution
    prompt: Substitute for Cmin7
    expect: {outcome: declined, can_handle: false}
  - skill: substitution
    prompt: Suggest substitutions for G7 in a ii-V-I
    expect: {chords: [G7], substitutes: [Dm7b5, Ab7, F7, D7, Ebm7b5], can_handle: false}
