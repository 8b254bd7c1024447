"""Intervals in words."""

import re

from ga_conformance.theory.notes import Interval
from ga_conformance.theory.scanner.words import ORDINAL, ORDINALS, number

_QUALITIES = {"P": "perfect", "M": "major", "m": "minor", "A": "augmented", "d": "diminished"}
_LETTER_OF = {word[:3]: letter for letter, word in _QUALITIES.items()}
_TIMES = {1: "", 2: "doubly ", 3: "triply ", 4: "quadruply ", 5: "quintuply "}
_TIMES_OF = {"twi": 2, "thr": 3} | {word[:3]: times for times, word in _TIMES.items()}
_NUMBERS = {"unison": 1, "prime": 1, "octave": 8}

#: Stands for an interval's name, with its article, while the notes around it are read.
SLOT = "¤"
_ARTICLE = r"(?:\b(?:an?|An|AN) |(?<!(?i:to) )(?<!(?i:and) )\bA )?"
LONG_NAME = re.compile(
    rf"{_ARTICLE}\b(?:(?P<letters>AA+|dd+)|(?ai:"
    r"(?:(?P<times>(?:doubl|tripl|quadrupl|quintupl)[ey]|twice|thrice)[ -])?"
    r"(?P<quality>perfect|maj(?:or)?|min(?:or)?|aug(?:mented)?|dim(?:inished)?)))"
    rf"[ -](?ai:(?P<number>{ORDINAL}|unison|prime|octave))\b"
)


def interval_of(words: re.Match[str]) -> Interval | None:
    """What a match of `LONG_NAME` names. There is no "major fifth"."""
    return Interval.parse(short_name_of(words))


def short_name_of(words: re.Match[str]) -> str:
    size = words["number"].lower()
    times = _TIMES_OF[(words["times"] or "")[:3].lower()]
    quality = words["letters"] or _LETTER_OF[words["quality"][:3].lower()] * times
    return f"{quality}{_NUMBERS.get(size) or number(size)}"


def long_name(short_name: str, abbreviated: bool = False) -> str:
    """`AA4` is a "doubly augmented fourth", or an "AA fourth" if abbreviated."""
    quality = short_name.rstrip("0123456789")
    size = int(short_name[len(quality) :])
    if not abbreviated:
        quality = _TIMES.get(len(quality), f"{len(quality)} times ") + _QUALITIES[quality[0]]
    ordinals = dict(enumerate(ORDINALS, 1)) | {1: "unison", 8: "octave"}
    return f"{quality} {ordinals.get(size, f'{size}th')}"


def is_long_name(words: str, interval: Interval) -> bool:
    """Whether these words name it, as "Major 3rd" and "octave" do. "AA fourth" is not in words."""
    if words.lower() in _NUMBERS:
        words = f"perfect {words}"
    found = LONG_NAME.fullmatch(words)
    if found is None:
        return words == long_name(str(interval))
    return not found["letters"] and interval_of(found) == interval
