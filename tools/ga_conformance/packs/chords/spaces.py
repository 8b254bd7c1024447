"""Lesson 15's 588 chords, asked by their symbols and by their notes."""

from collections.abc import Iterator
from functools import cache

from ga_conformance.contract.questions import Question
from ga_conformance.contract.space import Grid, Space
from ga_conformance.theory.notes import NOTE_NAMES
from ga_conformance.theory.spelling import SpelledChord, spelled_chord

SKILL = "chord"
ROOTS = tuple(map(str, NOTE_NAMES))
QUALITIES = tuple(
    """maj m dim aug sus2 sus4 add9 6 m6 7 maj7 m7 dim7 m7b5 7b5 7#5 7b9 7#9 7alt
    9 maj9 m9 11 maj11 m11 13 maj13 m13""".split()
)
#: The 19 that GA names from their notes at the pin, by their usual suffixes.
NAMED_FROM_NOTES = frozenset(["", *QUALITIES[1:16], "9", "maj9", "m9"])


def _symbols() -> Iterator[str]:
    return (root + quality for quality in QUALITIES for root in ROOTS)


@cache
def chords() -> list[SpelledChord]:
    """In the order of both spaces' questions."""
    return list(filter(None, map(spelled_chord, _symbols())))


SYMBOLS = Space(
    "chord-symbols",
    "the notes of 28 qualities on 21 roots",
    SKILL,
    lambda: [Question(SKILL, f"What notes are in {symbol}?") for symbol in _symbols()],
    over="chords",
    grid=Grid(QUALITIES, ROOTS),
)
NOTES = Space(
    "chord-notes",
    "the names of the same 588 chords, from their notes",
    SKILL,
    lambda: [Question(SKILL, f"What chord is {' '.join(map(str, c.notes))}") for c in chords()],
    over="chords",
    grid=Grid(QUALITIES, ROOTS),
)
SPACES = (SYMBOLS, NOTES)
