"""Probes, which are compared with an earlier answer and never with the pin's.

The earlier answer is the baseline's, or the other side's in a diff. A probe that has none proves
nothing, as GA at the pin is wrong on much gibberish in ways that no defect describes. Probes say
nothing of a defect's standing, and do not alter the items of the ordinary questions.

`asking` chooses and asks them, `comparing` makes the changes of one, and `sorting` finds those
their items.
"""
