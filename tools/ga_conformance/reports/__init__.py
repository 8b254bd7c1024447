"""The reports: a terminal's, Markdown, JUnit, GitHub's annotations, JSON and a page.

Each format has a module, and is made from one `Result`. So that they all say the same, their words
come from `conclusion`, `titles`, `examples`, `findings` and `sentences`. No report gives a verdict.
"""
