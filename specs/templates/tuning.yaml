# yaml-language-server: $schema=../spec.schema.json
format: 1
suite: templates
title: Tunings near the named ones, and names with more after them
cases:
  - skill: tuning
    id: AlternateTunings/neighbours
    note: Tunings that differ from a named one in one string, or only in its spelling.
    template: "Name the tuning {D|C} {A|G} {D|C} {G|Gb|F} {B|A|Cb} {E|D|C}"
  - skill: tuning
    id: AlternateTunings/sharps
    template: "Name the tuning {Eb|D#|E♭} {Ab|G♯} {Db|C#} {Gb|F#} {Bb|A#} {Eb|D#|E♭}"
  - skill: tuning
    id: AlternateTunings/signed-names
    template: "What is {drop|double drop|open} {C|D|G}{#|♯|b|♭| sharp| flat} tuning?"
  - skill: tuning
    id: AlternateTunings/minor-names
    template: "Tune to open{ |-}{D|G}{m|min| min| minor|-minor| major}"
