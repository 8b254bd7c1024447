"""Hunting for prompts on which two implementations disagree."""
