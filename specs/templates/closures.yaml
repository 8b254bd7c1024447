# yaml-language-server: $schema=../spec.schema.json
# Calls of the closures that compute theory in memory. The others may reach files or the network,
# and are never named here.
format: 1
suite: templates
title: The domain closures behind ga_dsl_eval
cases:
  - skill: tool.ga_dsl_eval
    id: parse/chords
    arguments:
      closureName: domain.parseChord
      args: {symbol: "{chord}"}
  - skill: tool.ga_dsl_eval
    id: parse/odd
    arguments:
      closureName: domain.parseChord
      args:
        symbol: "{C/E|Am7/G|F#m7b5/C|Ebb|F##m|C°|Cø7|CΔ7|CM7|C-7|Csus|C6/9|C7(b9,#11)|C7omit5|H|}"
  - skill: tool.ga_dsl_eval
    id: transpose/chords
    arguments:
      closureName: domain.transposeChord
      args: {symbol: "{chord}", semitones: "{2|-5}"}
  - skill: tool.ga_dsl_eval
    id: transpose/distances
    arguments:
      closureName: domain.transposeChord
      args: {symbol: "{E|F|Bm}", semitones: "{0|1|2|3|4|5|6|7|8|9|10|11|12|14|-1|-13}"}
  - skill: tool.ga_dsl_eval
    id: transpose/odd
    arguments:
      closureName: domain.transposeChord
      args: {symbol: "{Ebb|F##m|B°|H}", semitones: "{1|+1|one|1.5}"}
  - skill: tool.ga_dsl_eval
    id: diatonic/keys
    arguments:
      closureName: domain.diatonicChords
      args: {root: "{note}", scale: "{major|minor}"}
  - skill: tool.ga_dsl_eval
    id: diatonic/odd
    arguments:
      closureName: domain.diatonicChords
      args: {root: "{e|bb|H}", scale: "{aeolian|natural minor|MINOR|dorian}"}
  - skill: tool.ga_dsl_eval
    id: intervals/chords
    arguments:
      closureName: domain.chordIntervals
      args: {symbol: "{chord}"}
  - skill: tool.ga_dsl_eval
    id: intervals/odd
    arguments:
      closureName: domain.chordIntervals
      args: {symbol: "{Cdom7|Csus|C°|H}"}
  - skill: tool.ga_dsl_eval
    id: relative/keys
    arguments:
      closureName: domain.relativeKey
      args: {root: "{note}", scale: "{major|minor}"}
  - skill: tool.ga_dsl_eval
    id: relative/odd
    arguments:
      closureName: domain.relativeKey
      args: {root: "{e|bb}", scale: "{aeolian|natural minor|MINOR|dorian}"}
  - skill: tool.ga_dsl_eval
    id: analyze/roots
    arguments:
      closureName: domain.analyzeProgression
      args: {chords: "{C F G|Am Dm F} {note}"}
  - skill: tool.ga_dsl_eval
    id: analyze/odd
    arguments:
      closureName: domain.analyzeProgression
      args:
        chords: "{C Am F G|D A Bm G|C,F,G|C H G|C Dm Em F G Am Bdim|Cm Ddim Eb Fm Gm Ab Bb|H|}"
  - skill: tool.ga_dsl_eval
    id: complete/roots
    arguments:
      closureName: domain.progressionCompletion
      args: {chords: "{note}{|m}"}
  - skill: tool.ga_dsl_eval
    id: complete/keys
    arguments:
      closureName: domain.progressionCompletion
      args: {chords: "{C G Am|Am F G|Em D C|Dm,Bb,C|Fm Db Eb|C#m A B|C H|H|}"}
  - skill: tool.ga_dsl_eval
    id: query/keys
    arguments:
      closureName: domain.queryChords
      args:
        key: "{note}"
        scale: "{major|minor}"
        quality: any
        hasInterval: P1
        degree: "{IV|vii°}"
  - skill: tool.ga_dsl_eval
    id: query/filters
    arguments:
      closureName: domain.queryChords
      args:
        key: C
        scale: "{major|aeolian}"
        quality: "{major|minor|diminished|augmented|dominant}"
        hasInterval: "{P5|m3|TT|X}"
        degree: "{i|ii°|vii°}"
  - skill: tool.ga_dsl_eval
    id: project/chords
    arguments:
      closureName: domain.projectChord
      args: {symbol: "{chord}", fields: root quality components bass intervals pc}
  - skill: tool.ga_dsl_eval
    id: project/odd
    arguments:
      closureName: domain.projectChord
      args: {symbol: "{C/E|Ebb7omit5|H}", fields: "{bass,PC|components root|colour|}"}
  - skill: tool.ga_dsl_eval
    id: common/chords
    arguments:
      closureName: domain.commonTones
      args: {chord1: "{chord}", chord2: "{Am7|F}"}
  - skill: tool.ga_dsl_eval
    id: common/second
    arguments:
      closureName: domain.commonTones
      args: {chord1: G9, chord2: "{chord}"}
  - skill: tool.ga_dsl_eval
    id: common/odd
    arguments:
      closureName: domain.commonTones
      args: {chord1: "{C|H}", chord2: "{F#|H}"}
  - skill: tool.ga_dsl_eval
    id: substitutions/chords
    arguments:
      closureName: domain.chordSubstitutions
      args: {symbol: "{chord}", key: C, scale: major}
  - skill: tool.ga_dsl_eval
    id: substitutions/keys
    arguments:
      closureName: domain.chordSubstitutions
      args: {symbol: "{G7|Am}", key: "{note}", scale: minor}
  - skill: tool.ga_dsl_eval
    id: substitutions/odd
    arguments:
      closureName: domain.chordSubstitutions
      args: {symbol: "{F#7|H}", key: "{B|bb}", scale: "{major|aeolian}"}
  - skill: tool.ga_dsl_eval
    id: eval/unknown
    arguments:
      closureName: domain.nothing
      args: {}
  - skill: tool.ga_dsl_eval
    id: eval/missing
    arguments:
      closureName: domain.transposeChord
      args: {symbol: C}
