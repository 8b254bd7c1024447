"""A small spec, baseline and list of prompts."""

SPEC = """\
format: 1
cases:
  - skill: delta
    prompt: harmonic distance from Cmaj7 to G7
    expect:
      cost: "3.60"
      can_handle: false
      arrow: "â†’"
  - skill: path
    prompt: shortest path from C to F#
    expect: {chords: [C, F]}
"""
BASELINE = """\
format: 1
suite_version: 1
changes:
  - reason: "no"
    cells:
      "mine/delta/C-to-G7:cost": "1.80"
      "mine/delta/C-to-G7:arrow": "â†’"
end: baseline
"""
PROMPTS = "harmonic distance from C to G\nshortest path from Dm7 to G7\nICV neighbors of Am\n"
