"""Music theory: notes, chords, scales and pitch-class sets, and the scanner of music in text.

The packs work out right answers with it. Nothing here knows of prompts or of GA.
"""
