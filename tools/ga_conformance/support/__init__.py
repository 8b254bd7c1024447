"""What any program needs: files, YAML, errors, limits and safe text."""
