"""Degrees above a chord's root, as `b3`, `5` or `#11`, and the ways to write them."""

import re

from ga_conformance.theory.notes import Interval
from ga_conformance.theory.scanner.words import COUNT, ORDINAL, number

INTERVALS = {"bb7": Interval(7, 9)} | {
    f"{sign}{size}": Interval(size, steps + shift)
    for size, steps in {1: 0, 2: 2, 3: 4, 4: 5, 5: 7, 6: 9, 7: 11, 9: 14, 11: 17, 13: 21}.items()
    for sign, shift in {"": 0, "b": -1, "#": 1}.items()
}
SEMITONES = {name: interval.semitones % 12 for name, interval in INTERVALS.items()}
_FLAT, _SHARP = "b|♭|flat|flatted|minor|diminished", "#|♯|sharp|raised|augmented"
_SIGN = f"bb|{_FLAT}|{_SHARP}|♮|natural|major|perfect"
#: A degree in an outline, with no group of its own.
DEGREE = rf"(?:root|(?:(?:{_SIGN})[ -]?)?(?!one)(?:{ORDINAL}|{COUNT}))\b"


def degree_of(written: str) -> str | None:
    """Of a match of `DEGREE`. "The third" and "the seventh" may be major or minor."""
    word, count = re.findall(rf"({_SIGN}|)[ -]?([^\Wb]+)$", written.replace("root", "1"))[0]
    sign = "b" if word in _FLAT.split("|") else "#" if word in _SHARP.split("|") else ""
    name = "bb7" if re.match("(?:bb|diminished )(?:7|sev)", written) else f"{sign}{number(count)}"
    return name if name in INTERVALS and (word or count.isdigit() or name not in "37") else None
