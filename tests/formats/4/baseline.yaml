# Written by `ga-conformance accept`. Review it like code.
format: 4
suite_version: 3
not_asked:
  - capo
skills:
  ModesSkill:
    gone: "it is retired"
    skipped: [everything]
  claims:
    answers:
      "of CapoSkill":
        spaces: e772bd501444eef1

      "of ModesSkill":
        votes: b057037273631ffe

  delta:
    text: kept
    suites: [stored]
    answers:
      listed: 32c126332319c2a4

      notes: 892279b0c64537b6

    defects:
      capital-m-as-minor: open

      chromatic-both-ways: open

      garbled-arrow: open

      quality-word-dropped: open

      symbol-cut-short: open

      unknown-quality-as-major: open

      unread-chord-symbols: open

      unread-examples: open

      word-as-chord: open

      wrong-chords-picked: open

      zero-delta: open

    reviewed:
      "stored/delta/Dm-to-G7:gloss": spicier
    regressions:
      - reason: intended
        answers: 1
        asked: "C to G7"
        cell: cost
        was: 1.80
        now: 1.50
    changes:
      - reason: intended
        cells:
          "stored/delta/C-to-G7:cost": {asked: "C to G7", was: 1.80, now: 1.50}
  delta.examples:
    answers:
      listed: 3bb6ae248dcecd69

      notes: c4e6a4e50ae29690

  hints:
    defects:
      cost-hinted-as-transpose: open

  intents.about:
    answers:
      "of CapoSkill":
        listed: 0a19b61f70604d4e

  neighbors:
    answers:
      spaces: ed0ef3d495f9765c

    defects:
      capital-m-as-minor: open

      neighbors-by-bitmask:
        vouched: "it ranks by shared notes"

      quality-word-dropped: open

      symbol-cut-short: open

      unknown-quality-as-major: open

      unread-chord-symbols: open

      unread-examples: open

      word-as-chord: open

      wrong-chords-picked: open

    regressions:
      - reason: "three will do"
        answers: 1
        asked: "ICV neighbors of C"
        cell: count
        was: 8
        now: 3
  path:
    text: kept
    suites: [stored]
    answers:
      listed: 407c6b89e28a2046

      notes: 6accc833003bcae2

      probes: 2f1954f776525014

    defects:
      "#900":
        partly_fixed:
          "stored/sharp:chords": "[\"C\", \"F#\"]"
          "stored/sharp:contains": "[\"F#\"]"

      capital-m-as-minor: open

      isolated-chords: open

      quality-word-dropped: open

      sets-counted-as-steps: open

      size-locked-path: open

      symbol-cut-short: open

      unknown-quality-as-major: open

      unnamed-sets: open

      unread-chord-symbols: open

      unread-examples: open

      word-as-chord: open

      wrong-chords-picked: open

  set-delta:
    defects:
      aggregate-vector: open

      zero-delta:
        undone:
          reason: "a search needs it"
          answers: 12
          asked: "{0,4,7} {2,7,11}"
          cell: l1
          was: 0
          now: 1

  set-nearby:
    answers:
      asked: 9520b518666d191e

  set-vector:
    defects:
      aggregate-vector: fixed

end: baseline
