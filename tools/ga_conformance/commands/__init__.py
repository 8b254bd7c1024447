"""What each command does between reading its options and printing its report.

`check`, `diff`, `tickets`, `score`, `skills`, `ask`, `fuzz` and `accept` each put their own
questions through the engine. `concluding` and `coverage` fill in what their results share, and
`closing` says whether a ticket can be closed. The options are in `cli`.
"""
