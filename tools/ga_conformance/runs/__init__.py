"""One module for each command that judges, and the last step that they share: the result."""
