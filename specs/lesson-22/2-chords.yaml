# yaml-language-server: $schema=../spec.schema.json
# Prompts and expected cells: lesson 22 of the ga-ai course (github.com/spareilleux/learn).
format: 1
suite: lesson-22
title: The chords the skill reads, after "ICV neighbors of", at the pin
tables:
  - id: chords
    kind: single-readings
    heading: chord      its notes          read as          notes built        right
    layout: '{chord:10} {its notes:18} {read as:16} {notes built:18} {right}'
    rows:
      - id: C
        chord: C
        expect:
          its notes: C E G
          read as: C
          notes built: C E G
          right: yes
      - id: Cm
        chord: Cm
        expect:
          its notes: C D# G
          read as: Cm
          notes built: C D# G
          right: yes
      - id: Cmaj7
        chord: Cmaj7
        expect:
          its notes: C E G B
          read as: Cmaj7
          notes built: C E G B
          right: yes
      - id: CM7
        chord: CM7
        expect:
          its notes: C E G B
          read as: CM7
          notes built: C D# G A#
          right: no
      - id: Cmin7
        chord: Cmin7
        expect:
          its notes: C D# G A#
          read as: Cmin7
          notes built: C D# G A#
          right: yes
      - id: Cdom7
        chord: Cdom7
        expect:
          its notes: C E G A#
          read as: Cdom7
          notes built: C E G
          right: no
      - id: Cm7b5
        chord: Cm7b5
        expect:
          its notes: C D# F# A#
          read as: Cm7b5
          notes built: C D# F# A#
          right: yes
      - id: Cø7
        chord: Cø7
        expect:
          its notes: C D# F# A#
          read as: declined
          notes built: '-'
          right: no
      - id: Cdim
        chord: Cdim
        expect:
          its notes: C D# F#
          read as: Cdim
          notes built: C D# F#
          right: yes
      - id: C°
        chord: C°
        expect:
          its notes: C D# F#
          read as: C
          notes built: C E G
          right: no
      - id: Cdim7
        chord: Cdim7
        expect:
          its notes: C D# F# A
          read as: Cdim7
          notes built: C D# F# A
          right: yes
      - id: C°7
        chord: C°7
        expect:
          its notes: C D# F# A
          read as: C°
          notes built: C D# F#
          right: no
      - id: Caug
        chord: Caug
        expect:
          its notes: C E G#
          read as: Caug
          notes built: C E G#
          right: yes
      - id: C+
        chord: C+
        expect:
          its notes: C E G#
          read as: C
          notes built: C E G
          right: no
      - id: Cadd9
        chord: Cadd9
        expect:
          its notes: C D E G
          read as: Cadd9
          notes built: C E G
          right: no
      - id: C7sus4
        chord: C7sus4
        expect:
          its notes: C F G A#
          read as: declined
          notes built: '-'
          right: no
      - id: C7b9
        chord: C7b9
        expect:
          its notes: C C# E G A#
          read as: C7b9
          notes built: C E G
          right: no
      - id: C7#9
        chord: C7#9
        expect:
          its notes: C D# E G A#
          read as: C7#9
          notes built: C E G
          right: no
      - id: Cm11
        chord: Cm11
        expect:
          its notes: C D D# F G A#
          read as: Cm11
          notes built: C E G
          right: no
      - id: C13
        chord: C13
        expect:
          its notes: C D E G A A#
          read as: C13
          notes built: C E G
          right: no
      - id: CmMaj7
        chord: CmMaj7
        expect:
          its notes: C D# G B
          read as: declined
          notes built: '-'
          right: no
      - id: C5
        chord: C5
        expect:
          its notes: C G
          read as: C5
          notes built: C E G
          right: no
      - id: F#m7b5
        chord: F#m7b5
        expect:
          its notes: C E F# A
          read as: F#m7b5
          notes built: C E F# A
          right: yes
      - id: B♭7
        chord: B♭7
        expect:
          its notes: D F G# A#
          read as: B♭7
          notes built: D F G# A#
          right: yes
      - id: C-minor
        chord: C minor
        expect:
          its notes: C D# G
          read as: C
          notes built: C E G
          right: no
      - id: A-minor
        chord: A minor
        expect:
          its notes: C E A
          read as: A
          notes built: C# E A
          right: no
      - id: a-Cmaj7
        chord: a Cmaj7
        expect:
          its notes: C E G B
          read as: a
          notes built: C# E A
          right: no

  - id: chord-totals
    kind: reading-totals
    layout: 'chords {count}: built right {built right}'
    rows:
      - id: built-right
        chords:
          [C, Cm, Cmaj7, CM7, Cmin7, Cdom7, Cm7b5, Cø7, Cdim, C°, Cdim7, C°7, Caug, C+, Cadd9,
           C7sus4, C7b9, C7#9, Cm11, C13, CmMaj7, C5, F#m7b5, B♭7, C minor, A minor, a Cmaj7]
        expect:
          count: 27
          built right: 10
