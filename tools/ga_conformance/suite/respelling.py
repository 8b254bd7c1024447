"""Tell whether two texts differ only in how they spell the same pitches, as A# and Bb do."""

import re
from functools import lru_cache

from ga_conformance.theory.notes import Note

#: A note's name, alone or as the root of a chord symbol.
_NOTE = re.compile(r"(?<![\w#])[A-G](?:[#♯]+|[b♭]+)?(?=m|dim|aug|sus|add|alt|[^a-z]|$)")
_SHARP, _FLAT = re.compile(r"\b[A-G][#♯]"), re.compile(r"\b[A-G][b♭]")


@lru_cache(maxsize=256)
def _pitch_of(name: str) -> str:
    note = Note.parse(name)
    return name if note is None else f"<{note.pitch_class}>"


def _by_pitch(text: str) -> str:
    return _NOTE.sub(lambda match: _pitch_of(match[0]), text)


def is_respelling(old: str, new: str) -> bool:
    return old != new and _by_pitch(old) == _by_pitch(new)


def sharps_made_flats(old: str, new: str) -> int:
    """Count the sharps that a respelling has turned into flats. The reverse counts as negative."""
    sharps_lost = len(_SHARP.findall(old)) - len(_SHARP.findall(new))
    flats_gained = len(_FLAT.findall(new)) - len(_FLAT.findall(old))
    if sharps_lost > 0 and flats_gained > 0:
        return min(sharps_lost, flats_gained)
    if sharps_lost < 0 and flats_gained < 0:
        return max(sharps_lost, flats_gained)
    return 0
