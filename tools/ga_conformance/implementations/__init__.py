"""Whatever answers questions: the reference, GA, a recording or another program."""
