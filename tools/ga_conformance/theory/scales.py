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
    """A scale upwards from its tonic. A run that closes on the tonic may also have descended."""
    if len(notes) < 3 or notes[-1] != notes[0]:
        return list(notes)
    fall = sum((high.pitch_class - low.pitch_class) % 12 for high, low in pairwise(notes))
    return list(notes[:0:-1] if fall == 12 and len(notes) > 3 else notes[:-1])


def scale_spelt(names: Iterable[str] | None) -> list[Note]:
    """The scale that a list of note names runs through; no notes if one of them is no note."""
    return one_octave(parse_notes(names))


@lru_cache(maxsize=4096)
def scale_called(text: str) -> NamedScale:
    """Read a whole name, such as `Dorian`, `C major` or `G altered (super Locrian) scale`."""
    first_word, _, rest = text.strip().removeprefix("the ").partition(" ")
    root = Note.parse(first_word)
    name = rest if root else f"{first_word} {rest}"
    modes = _modes_called(name)
    if not modes and (glossed := re.fullmatch(r"(.+?) ?\((.+)\)(?: scale)?", name)):
        others = {mode.notes for mode in _modes_called(glossed[2])}
        modes = tuple(mode for mode in _modes_called(glossed[1]) if mode.notes in others)
    return NamedScale(root, modes)


def _modes_called(name: str) -> tuple[Mode, ...]:
    key = re.sub(" (?:scale|mode)$", "", key_of(name.replace("/", " ")))
    return meanings(_NAMES_BY_KEY.get(key) or _NAMES_BY_KEY.get(f"{key} scale"))
