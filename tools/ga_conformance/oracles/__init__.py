"""What we know of each skill: how GA answered at the pin, and what is right.

An `Oracle` assesses one changed answer. It draws either on the Python reference (`modelled`) or on
a recording of the pin and the pack's theory (`recorded`). `registry` holds one for each skill,
`reasons` has the kinds of change and their reasons, and `forecasts` and `columns` work out the
values of a lesson's table. Nothing here knows of a baseline, or gives a verdict.
"""
