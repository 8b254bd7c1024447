"""Routing is a matter of judgement, but a hint that was plainly right may not be lost."""

import re

from ga_conformance.pack_api.questions import Cells
from ga_conformance.packs.icv.model import hints

_ASKS_FOR_A_MEASURE = re.compile(
    r"(?i)\b(?:cost|distan|far\b|gap|delta|path|route|step.by.step|l1\b|effort|expensive|differen"
    r"|harmonic|how (?:much|many|hard|big|close))"
)
_NAMES_AN_INTERVAL = re.compile(
    r"(?i)\b(?:tritone|unison|second|third|fourth|fifth|sixth|seventh|octave)\b"
    r"(?![- ](?:chord|sub|arpeggio|voicing))"
)
_NAMES_A_CHORD = re.compile(
    r"\b[A-G][#b♯♭]?(?: flat| sharp)? (?i:major|minor|augmented|diminished)"
)
_OF_THE_THREE_SKILLS = {hints.DELTA, hints.NEIGHBORS, hints.PATH}


def _right_hints(prompt: str) -> set[str]:
    """Hints compete, so only one that is left without a rival is plainly right."""
    found = hints.hinted_at_the_pin(prompt)
    if found & _OF_THE_THREE_SKILLS:
        found -= {hints.VECTOR, hints.INTERVAL}
    if "transpos" not in prompt.lower() and _ASKS_FOR_A_MEASURE.search(prompt):
        found.discard(hints.TRANSPOSE)
    if hints.TRANSPOSE in found or _NAMES_A_CHORD.search(prompt):
        found.discard(hints.INTERVAL)
    if not _NAMES_AN_INTERVAL.search(prompt):
        found.discard(hints.INTERVAL)
    return found if len(found) == 1 else set()


def loses_a_right_hint(prompt: str, cells: Cells) -> bool:
    if "intents" not in cells:
        return False
    boosts = dict(zip(cells["intents"], cells.get("boosts", ()), strict=False))
    boosted = {intent for intent in cells["intents"] if boosts.get(intent, hints.BOOST) > 0}
    return not _right_hints(prompt) <= boosted
