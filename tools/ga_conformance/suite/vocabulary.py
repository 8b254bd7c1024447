"""The values that are put into questions. Each list has its boundaries, and some just past them.

Recordings and baselines hold the questions made from these: a change is a new suite version.
"""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle

from ga_conformance.theory.scanner.words import CHURCH_MODES

_LETTERS = "CDEFGAB"
NOTES = [letter + accidental for accidental in ("", "#", "b") for letter in _LETTERS]
_COMMON_QUALITIES = ("", "m", "7", "maj7", "m7")
_OTHER_QUALITIES = """dim aug + 5 6 m6 sus2 sus4 7sus4 add9 dim7 m7b5 9 m9 maj9 11 m11 maj11
    13 m13 maj13 7b5 7#5 7b9 7#9 7#11 maj7#11 7alt""".split()
#: Every root and every quality, but not every pair: a skill that refuses one would hide the other.
CHORDS = [
    *map("".join, zip(NOTES, cycle(_COMMON_QUALITIES))),
    *map("".join, zip(cycle(_LETTERS), _OTHER_QUALITIES)),
]
KEYS = [f"{note} {mode}" for mode in ("major", "minor") for note in NOTES]
MODES = [
    *CHURCH_MODES,
    *(f"{kind} minor" for kind in ("natural", "harmonic", "melodic", "Hungarian")),
    *(f"{kind} pentatonic" for kind in ("major", "minor")),
    *("lydian dominant", "phrygian dominant", "harmonic major", "super locrian"),
    *("whole tone", "blues", "chromatic", "diminished", "altered"),
]
FRETS = "0 1 2 5 7 11 12 13 24".split()
TUNINGS = [
    *(f"drop {note}" for note in ("D", "C", "C#", "Db", "B")),
    *(f"open {note}" for note in "GDEC"),
    *("double drop D", "half step down", "whole step down", "Eb standard", "D standard"),
    *("DADGAD", "DGCGCD", "EADGBE", "E A D G B E", "Eb Ab Db Gb Bb Eb", "C G D A E G"),
]
SETS = [
    f"{{{notes}}}"
    for notes in """0 0,6 0,11 0,1,4 0,3,4 0,4,7 0,3,7 0,4,8 7,4,0 0,0,4,7 9,10,11 0,4,12 0,1,4,6
    0,1,3,7 0,3,6,9 0,2,4,7,9 0,2,4,6,8,10 0,2,4,5,7,9,11 0,1,2,3,4,5,6,7,8,9,10,11""".split()
]
#: Each span from 0 to 6 frets, and more; open and muted strings; both notations.
DIAGRAMS = """x02220 022100 x32010 x13331 1x3214 x32x51 1xxx56 x1x4x7 999999 000000 xxxxxx xxxxx1
    x-3-2-0-1-0 8-10-10-9-8-8 x-12-14-14-13-12 10-x-x-x-x-14 1-x-x-x-x-24 0-0-0-0-0-0""".split()

#: By the name of a template's slot.
SLOTS = {
    "note": NOTES,
    "chord": CHORDS,
    "key": KEYS,
    "mode": MODES,
    "fret": FRETS,
    "tuning": TUNINGS,
    "set": SETS,
    "diagram": DIAGRAMS,
}


def shuffled(values: Iterable[str], seed: str) -> list[str]:
    """Shuffle the values by a hash, as `random.shuffle` may differ between versions of Python."""

    def rank(value: str) -> bytes:
        return hashlib.sha256(f"{seed}\n{value}".encode(errors="replace")).digest()

    return sorted(values, key=rank)


def covering(slots: Sequence[Sequence[str]], seed: str) -> Iterator[tuple[str, ...]]:
    """Yield a value for each slot, as few times as give each slot each of its values.

    The seed decides which values go together.
    """
    orders = [shuffled(values, f"{seed}\n{place}") for place, values in enumerate(slots)]
    for turn in range(max(map(len, orders), default=1)):
        yield tuple(values[turn % len(values)] for values in orders)
