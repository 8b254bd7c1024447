"""What any program needs: files, YAML, errors, limits, progress and safe text.

Nothing here knows of music, of GA or of the rest of this program.
"""
