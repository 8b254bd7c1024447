"""The `accept` command: it turns a run into a new baseline.

`new_baseline` settles the defects and the specs' values, and leaves the rest to `answers`,
`probes`, `asked` and `regressions`. `losses` refuses to write over answers that were lost.
`pending` shares out a new baseline among a run's items, so that `accept --last` can take some.
"""
