"""What each command found. Every report is made from these types alone.

`result` has a run's `Result`, with a subclass for each command that needs one. The other modules
hold its parts, and `judgement` is what `ask` found.
"""
