"""The engine: it asks an implementation, and gives each change its verdict.

Every command goes the same way: question, answer, change, finding, item. `plan` chooses the
questions and `answers` asks them. `compare` and its neighbours make a `Change` of each cell that
differs, `standings` says from those how far each defect is fixed, `rules` makes each `Finding`, and
`grouping` gathers the findings into items. docs/architecture.md names the job of each file.
"""
