"""From questions to verdicts: plan, observe, compare, standings, gate.

`check` compares an implementation with the pin, and `diff` with another. The steps are the same.
"""
