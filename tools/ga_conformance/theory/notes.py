"""Spelled notes, and the intervals between them: F# is not Gb, and C to F# is not C to Gb."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

LETTERS = "CDEFGAB"
#: Semitones above C for each letter, which are also the sizes of the major and perfect intervals.
_NATURALS = (0, 2, 4, 5, 7, 9, 11)
_PITCH_OF = dict(zip(LETTERS, _NATURALS, strict=True))
_BY_FIFTHS = "FCGDAEB"
_SIGNS = {"#": 1, "♯": 1, "𝄪": 2, "x": 2, "b": -1, "♭": -1, "𝄫": -2, "♮": 0}
_NOTE = re.compile(r"([A-Ga-g])([#♯𝄪x]*|[b♭𝄫]+|♮)")
_INTERVAL = re.compile(r"(P|M|m|A+|d+)([1-9][0-9]?)")


class Interval(NamedTuple):
    """An interval upwards. It may be compound: a major ninth is `Interval(9, 14)`."""

    #: 1 for a unison, 3 for a third.
    number: int
    #: Negative for a diminished unison, and not reduced: an augmented seventh has 12.
    semitones: int

    @classmethod
    def parse(cls, name: str) -> "Interval | None":
        """Read a short name such as `M3`, `P5`, `A11` or `dd2`."""
        parts = _INTERVAL.fullmatch(name)
        if parts is None:
            return None
        quality, number = parts[1], int(parts[2])
        if quality in "PMm" and (quality == "P") != _is_perfect(number):
            return None
        lowered = quality.count("d")
        if quality[0] in "md" and not _is_perfect(number):  # from major down to minor first
            lowered += 1
        return cls(number, _plain_size(number) + quality.count("A") - lowered)

    @property
    def quality(self) -> str:
        """`P`, `M`, `m`, or as many `A` or `d` as it takes."""
        excess = self.semitones - _plain_size(self.number)
        if excess > 0:
            return "A" * excess
        if _is_perfect(self.number):
            return "P" if excess == 0 else "d" * -excess
        if excess == 0:
            return "M"
        return "m" if excess == -1 else "d" * (-excess - 1)

    def __str__(self) -> str:
        return f"{self.quality}{self.number}"


class Note(NamedTuple):
    """A note name without an octave. It prints in ASCII, as `F#`, `Bbb` or `C##`."""

    letter: str
    #: Sharps; negative for flats.
    accidental: int = 0

    @classmethod
    @lru_cache(maxsize=1024)
    def parse(cls, name: str) -> "Note | None":
        """Read a letter of either case and its signs, in ASCII or Unicode."""
        parts = _NOTE.fullmatch(name)
        if parts is None:
            return None
        return cls(parts[1].upper(), sum(_SIGNS[sign] for sign in parts[2]))

    @classmethod
    def at_fifths(cls, fifths: int) -> "Note":
        accidental, place = divmod(fifths + 1, 7)
        return cls(_BY_FIFTHS[place], accidental)

    @property
    def fifths(self) -> int:
        """Its place on the line of fifths: 0 for C, 1 for G, -2 for Bb."""
        return _BY_FIFTHS.index(self.letter) - 1 + 7 * self.accidental

    @property
    def pitch_class(self) -> int:
        return (_PITCH_OF[self.letter] + self.accidental) % 12

    def up(self, interval: Interval) -> "Note":
        return self._moved(interval.number - 1, interval.semitones)

    def down(self, interval: Interval) -> "Note":
        return self._moved(1 - interval.number, -interval.semitones)

    def interval_to(self, upper: "Note") -> Interval:
        """Return the simple interval up to a note, by letters: C to Cb is a diminished unison."""
        steps = (LETTERS.index(upper.letter) - LETTERS.index(self.letter)) % 7
        return Interval(steps + 1, self._span(steps) + upper.accidental - self.accidental)

    def _moved(self, steps: int, semitones: int) -> "Note":
        letter = LETTERS[(LETTERS.index(self.letter) + steps) % 7]
        return Note(letter, self.accidental + semitones - self._span(steps))

    def _span(self, steps: int) -> int:
        """Count the semitones from this letter's natural note to the one that many letters up."""
        start = LETTERS.index(self.letter)
        return _plain_size(start + steps + 1) - _NATURALS[start]

    def __str__(self) -> str:
        return self.letter + "#" * self.accidental + "b" * -self.accidental


#: The 21 names with at most one sign: Cb, C, C#, Db and so on.
NOTE_NAMES = tuple(Note(letter, accidental) for letter in LETTERS for accidental in (-1, 0, 1))


def parse_notes(names: Iterable[str] | None) -> list[Note]:
    """Read a list of notes, in ASCII or Unicode. Return none at all if one name is no note."""
    notes = list(map(Note.parse, names or ()))
    return [] if None in notes else list(filter(None, notes))


def _is_perfect(number: int) -> bool:
    return (number - 1) % 7 in (0, 3, 4)


def _plain_size(number: int) -> int:
    """Return the semitones in the major or perfect interval with this number."""
    octaves, steps = divmod(number - 1, 7)
    return 12 * octaves + _NATURALS[steps]
