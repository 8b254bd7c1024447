"""The answers that `accept` keeps, in a folder beside the baseline."""
