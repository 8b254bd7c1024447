# Written by `ga-conformance accept`. Review it like code.
format: 1
suite_version: 1
fixed:
  zero-delta: [delta, set-delta]
partly_fixed:
skipped:
changes:
  - reason: "two decimals"
    cells:
      "stored/delta/C-to-G7:cost": 1.80
end: baseline
