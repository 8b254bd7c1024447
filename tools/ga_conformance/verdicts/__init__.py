"""From answers to verdicts: comparing, attributing to defects, and the baseline."""
