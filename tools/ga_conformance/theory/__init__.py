"""Pitch-class set theory and chord symbols. Nothing here knows of prompts or of GA."""
