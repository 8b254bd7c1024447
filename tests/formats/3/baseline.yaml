# Written by `ga-conformance accept`. Review it like code.
format: 3
suite_version: 2
skills:
  ModesSkill:
    gone: "it is retired"
    skipped: [everything]
  delta:
    text: kept
    suites: [stored]
    answers:
      listed: 2dceadf7ae625040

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
    changes:
      - reason: intended
        cells:
          "stored/delta/C-to-G7:cost": 1.50
  hints:
    defects:
      cost-hinted-as-transpose: open

  neighbors:
    answers:
      spaces: 6f9946b7d88dc233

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

  path:
    text: kept
    suites: [stored]
    answers:
      listed: cc82dc3de7e1b2c1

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

      zero-delta: open

  set-vector:
    defects:
      aggregate-vector: fixed

end: baseline
