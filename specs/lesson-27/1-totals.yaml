# yaml-language-server: $schema=../spec.schema.json
# Expected totals: lesson 27 of the ga-ai course (github.com/spareilleux/learn).
format: 1
suite: lesson-27
title: The notes and chords that OutsideNotesSkill reads, and how it spells a chord
tables:
  - id: notes
    kind: outside-note-totals
    heading: written    read  misread  declined
    layout: '{of:10} {note read:5} {misread:8} {declined}'
    rows:
      - id: natural
        of: natural
        notes: [C, D, E, F, G, A, B]
        chords: [Cmaj7]
        expect: {note read: 7, misread: 0, declined: 0}
      - id: sharp
        of: '#'
        notes: [C#, D#, E#, F#, G#, A#, B#]
        chords: [Cmaj7]
        expect: {note read: 7, misread: 0, declined: 0}
      - id: flat
        of: b
        notes: [Cb, Db, Eb, Fb, Gb, Ab, Bb]
        chords: [Cmaj7]
        expect: {note read: 7, misread: 0, declined: 0}
      - id: sharp-sign
        of: ♯
        notes: [C♯, D♯, E♯, F♯, G♯, A♯, B♯]
        chords: [Cmaj7]
        expect: {note read: 0, misread: 7, declined: 0}
      - id: flat-sign
        of: ♭
        notes: [C♭, D♭, E♭, F♭, G♭, A♭, B♭]
        chords: [Cmaj7]
        expect: {note read: 0, misread: 7, declined: 0}
      - id: lower-case
        of: lower case
        notes: [c, d, e, f, g, a, b]
        chords: [Cmaj7]
        expect: {note read: 0, misread: 0, declined: 7}
  - id: chords
    kind: outside-note-totals
    heading: chords                   read
    layout: '{of:24} {chord read}'
    rows:
      - id: known
        of: 40 in GA's vocabulary
        notes: [F]
        chords: [C, CM, Cm, Cmin, C-, Cdim, C°, Co, Caug, C+, Csus4, Csus2, C6, Cm6, C7, Cdom7,
          Cmaj7, CM7, Cma7, CΔ7, CΔ, Cm7, Cmin7, C-7, Cmi7, Cm7b5, Cm7♭5, Cø, Cø7, C-7b5,
          Cdim7, C°7, Co7, C7b9, C7#9, C7♯9, C7alt, C9, Cmaj9, Cm9]
        expect: {chord read: 27}
      - id: unknown
        of: 5 that it lacks
        notes: [F]
        chords: [C7sus4, CmMaj7, Cm(maj7), C7#11, Cmaj7#11]
        expect: {chord read: 0}
  - id: spelling
    kind: outside-note-totals
    heading: on 12 roots      spelt
    layout: '{of:16} {spelt}'
    rows:
      - id: major
        of: major
        notes: [F]
        chords: [C, Db, D, Eb, E, F, F#, G, Ab, A, Bb, B]
        expect: {spelt: 11}
      - id: minor
        of: minor
        notes: [F]
        chords: [Cm, Dbm, Dm, Ebm, Em, Fm, F#m, Gm, Abm, Am, Bbm, Bm]
        expect: {spelt: 8}
      - id: dominant-7
        of: dominant 7
        notes: [F]
        chords: [C7, Db7, D7, Eb7, E7, F7, F#7, G7, Ab7, A7, Bb7, B7]
        expect: {spelt: 9}
      - id: major-7
        of: major 7
        notes: [F]
        chords: [Cmaj7, Dbmaj7, Dmaj7, Ebmaj7, Emaj7, Fmaj7, F#maj7, Gmaj7, Abmaj7, Amaj7,
          Bbmaj7, Bmaj7]
        expect: {spelt: 11}
      - id: minor-7
        of: minor 7
        notes: [F]
        chords: [Cm7, Dbm7, Dm7, Ebm7, Em7, Fm7, F#m7, Gm7, Abm7, Am7, Bbm7, Bm7]
        expect: {spelt: 8}
      - id: half-diminished
        of: half-diminished
        notes: [F]
        chords: [Cm7b5, Dbm7b5, Dm7b5, Ebm7b5, Em7b5, Fm7b5, F#m7b5, Gm7b5, Abm7b5, Am7b5,
          Bbm7b5, Bm7b5]
        expect: {spelt: 6}
      - id: diminished-7
        of: diminished 7
        notes: [F]
        chords: [Cdim7, Dbdim7, Ddim7, Ebdim7, Edim7, Fdim7, F#dim7, Gdim7, Abdim7, Adim7,
          Bbdim7, Bdim7]
        expect: {spelt: 3}
      - id: augmented
        of: augmented
        notes: [F]
        chords: [Caug, Dbaug, Daug, Ebaug, Eaug, Faug, F#aug, Gaug, Abaug, Aaug, Bbaug, Baug]
        expect: {spelt: 6}
