"""The baseline: what has been accepted about an implementation, and how it is stored.

`model` has the types. `read` and `write` are the ways in and out: they leave the YAML file to
`parse` and `render`, and the folder beside it to `answer_files`. `asked` says what a baseline
asked, `regressions` sums up what it accepts for the worse, `votes` lets two branches change what
routing holds, and `patch` splits a new baseline into differences for `accept --last`.
`masks` and `noise` take out of a text what varies from run to run, before it is stored or compared.
"""
