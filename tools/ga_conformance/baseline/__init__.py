"""The baseline: what has been accepted, and its files."""
