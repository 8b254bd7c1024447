# yaml-language-server: $schema=../spec.schema.json
# Questions and right answers: lesson 11 of the ga-ai course (github.com/spareilleux/learn).
# Wrong answers: observed from GuitarAlchemist/ga at c781df5c, and as the lesson gives them.
# The chords are ours: any that put the key among the top candidates.
format: 1
suite: lesson-11
title: ga_key_identify gives six keys the relative of their enharmonic twin
cases:
  - skill: tool.ga_key_identify
    id: relative/B-major
    arguments: {query: C#m D#m G#m}
    expect: {matches: '\.Key: B major\n.*\n.*\.RelativeKey: G# minor'}
    known:
      defect: key-relative-of-twin
      ticket: 772
      got: {matches: '\.Key: B major\n.*\n.*\.RelativeKey: Ab minor'}
  - skill: tool.ga_key_identify
    id: relative/G#-minor
    arguments: {query: G#m C#m D#m}
    expect: {matches: '\.Key: G# minor\n.*\n.*\.RelativeKey: B major'}
    known:
      defect: key-relative-of-twin
      ticket: 772
      got: {matches: '\.Key: G# minor\n.*\n.*\.RelativeKey: Cb major'}
  - skill: tool.ga_key_identify
    id: relative/F#-major
    arguments: {query: G#m A#m D#m}
    expect: {matches: '\.Key: F# major\n.*\n.*\.RelativeKey: D# minor'}
    known:
      defect: key-relative-of-twin
      ticket: 772
      got: {matches: '\.Key: F# major\n.*\n.*\.RelativeKey: Eb minor'}
  - skill: tool.ga_key_identify
    id: relative/D#-minor
    arguments: {query: D#m G#m A#m}
    expect: {matches: '\.Key: D# minor\n.*\n.*\.RelativeKey: F# major'}
    known:
      defect: key-relative-of-twin
      ticket: 772
      got: {matches: '\.Key: D# minor\n.*\n.*\.RelativeKey: Gb major'}
  - skill: tool.ga_key_identify
    id: relative/C#-major
    arguments: {query: D#m E#m A#m}
    expect: {matches: '\.Key: C# major\n.*\n.*\.RelativeKey: A# minor'}
    known:
      defect: key-relative-of-twin
      ticket: 772
      got: {matches: '\.Key: C# major\n.*\n.*\.RelativeKey: Bb minor'}
  - skill: tool.ga_key_identify
    id: relative/A#-minor
    arguments: {query: A#m D#m E#m}
    expect: {matches: '\.Key: A# minor\n.*\n.*\.RelativeKey: C# major'}
    known:
      defect: key-relative-of-twin
      ticket: 772
      got: {matches: '\.Key: A# minor\n.*\n.*\.RelativeKey: Db major'}
