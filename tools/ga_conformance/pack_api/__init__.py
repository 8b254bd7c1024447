"""What a pack gives the engine: its skills, their cells, its questions and what it knows.

The packs and the engine both import this, and neither imports the other. `questions` has the types
that all of the program shares: a question, its answer and its failure.
"""
