"""The ways in which people write one scale: its notes as a run, and its name with a root."""

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from ga_conformance.theory.modes import NAMES, Mode, key_of, meanings
from ga_conformance.theory.notes import Note, parse_notes

_NAMES_BY_KEY = {key_of(name): name for name in NAMES}


class NamedScale(NamedTuple):
    root: Note | None
    #: Each that the name may mean: "the diminished scale" is two.
    modes: tuple[Mode, ...]


def one_octave(notes: Sequence[Note]) -> list[Note]:
    """Return a run as a scale upwards from its tonic, without the tonic again at its end.

    A run that closes on the tonic has descended if its steps downwards add up to one octave.
    """
    if len(notes) < 3 or notes[-1] != notes[0]:
        return list(notes)
    fall = sum((high.pitch_class - low.pitch_class) % 12 for high, low in pairwise(notes))
    has_descended = fall == 12 and len(notes) > 3
    upwards = list(reversed(notes)) if has_descended else list(notes)
    return upwards[:-1]


def scale_spelt(names: Iterable[str] | None) -> list[Note]:
    """Return the scale that some note names run through, or no notes if one is no note."""
    return one_octave(parse_notes(names))


@lru_cache(maxsize=4096)
def scale_called(text: str) -> NamedScale:
    """Read a whole name, such as `Dorian`, `C major` or `G altered (super Locrian) scale`."""
    first_word, _, rest = text.strip().removeprefix("the ").partition(" ")
    root = Note.parse(first_word)
    name = rest if root else f"{first_word} {rest}"
    modes = _modes_called(name)
    if not modes and (
        glossed := re.fullmatch(r"(?P<name>.+?) ?\((?P<gloss>.+)\)(?: scale)?", name)
    ):
        others = {mode.notes for mode in _modes_called(glossed["gloss"])}
        modes = tuple(mode for mode in _modes_called(glossed["name"]) if mode.notes in others)
    return NamedScale(root, modes)


def _modes_called(name: str) -> tuple[Mode, ...]:
    key = re.sub(" (?:scale|mode)$", "", key_of(name.replace("/", " ")))
    return meanings(_NAMES_BY_KEY.get(key) or _NAMES_BY_KEY.get(f"{key} scale"))
