"""What a run found. The engine makes these, and every report is made from them alone."""
