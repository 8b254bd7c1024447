"""What a prompt asks about intervals."""

import re
from typing import NamedTuple

from ga_conformance.packs import kit
from ga_conformance.packs.intervals.names import LONG_NAME, SLOT, interval_of
from ga_conformance.theory.notes import Interval
from ga_conformance.theory.scanner import Mention, MentionKind
from ga_conformance.theory.scanner.outline import MARK, Outline, outline_of


class Between(NamedTuple):
    """The interval from E to G#."""

    lower: Mention
    upper: Mention
    #: Asked from the upper note down.
    descending: bool
    #: Asked with "up" or "down", so that one letter twice may be an octave apart.
    has_direction: bool

    @property
    def interval(self) -> Interval:
        return self.lower.note.interval_to(self.upper.note)


class Build(NamedTuple):
    """The note a minor third above D."""

    #: A tritone, for one, has two spellings.
    intervals: tuple[Interval, ...]
    start: Mention
    descending: bool


class Define(NamedTuple):
    """What a perfect fifth is."""

    intervals: tuple[Interval, ...]


Asked = Between | Build | Define

_OTHER_NAMES = {
    "tritone": "A4 d5",
    "octave": "P8",
    "unison": "P1",
    "fourth|4th": "P4",
    "fifth|5th": "P5",
    "whole[ -](?:step|tone)": "M2",
    "half[ -]step|(?<=a )semitone": "m2 A1",
}
#: `A4` and `d5` are left out: they are notes too.
_SHORT_NAME = re.compile(r"(?:\b(?i:an?) )?\b([PMm][1-9][0-9]?)\b")
_DOWN = r"\b(?:down|downwards?|descending|below|under|beneath|lower)\b"
_UP = r"\b(?:up|upwards?|ascending|above|over|higher|raise)\b"
_WORDS = kit.Vocabulary(
    rf"{SLOT}|&|-?>|→|{_UP}|{_DOWN}|than|from|between|by|go(?:ing)?",
    r"interval|distance|how (?:many|far)|apart|semitones|half[ -]steps|notes?|called",
    r"define|definition|mean(?:ing)?",
)
#: An interval's name beside two notes is only a guess at the answer.
_GUESS = rf"^is {MARK} (?:(?:up |down )?to {MARK} {SLOT}|{SLOT} (?:above|below) {MARK})$"


def asked(prompt: str) -> Asked | None:
    rest, named = _without_interval_names(kit.plain(prompt))
    outline = outline_of(rest)
    notes, rises, falls = outline.names, outline.has(_UP), outline.has(_DOWN)
    if not _WORDS.covers(outline.text) or (rises and falls):
        return None
    if any(note.kind is not MentionKind.NOTE for note in notes):
        return None
    if len(notes) == 2:
        return _between(outline, rises or falls) if not named or outline.has(_GUESS) else None
    if len(named) != 1 or not named[0] or len(notes) > 2:
        return None
    if not notes:
        return None if rises or falls else Define(named[0])
    # In "C is a fifth above what?", the note that is given is the other end.
    if outline.has(rf"{MARK} is {SLOT}|\bis {MARK} {SLOT}|\bto\b"):
        return None
    is_placed = rises or falls or outline.has(rf"\b(?:of|from|on) {MARK}")
    return Build(named[0], notes[0], falls) if is_placed else None


def _without_interval_names(text: str) -> tuple[str, list[tuple[Interval, ...]]]:
    found = [interval_of(words) for words in LONG_NAME.finditer(text)]
    text = LONG_NAME.sub(SLOT, text)
    found += map(Interval.parse, _SHORT_NAME.findall(text))
    text = _SHORT_NAME.sub(SLOT, text)
    named: list[tuple[Interval, ...]] = [(one,) if one else () for one in found]
    for words, spellings in _OTHER_NAMES.items():
        text, times = re.subn(rf"(?:\b(?i:an?) )?\b(?i:{words})\b", SLOT, text)
        named += [tuple(filter(None, map(Interval.parse, spellings.split())))] * times
    return text, named


def _between(outline: Outline, has_direction: bool) -> Between | None:
    first, second = outline.names
    link = re.split(MARK, outline.text)[1]
    if re.search(r"\b(?:above|over|higher than|(?<!down )from) $", link):
        return Between(second, first, False, has_direction)
    if re.search(r"\b(?:below|under|lower than|down from) $", link):
        return Between(first, second, True, has_direction)
    if not re.fullmatch(
        r",? ?(?:(?:going )?(?:up|down) )?(?:to|and|&|->|[-–—→])? ?(?:an? |the )?(?:note )?", link
    ):
        return None
    if outline.has(_DOWN):
        return Between(second, first, True, has_direction)
    return Between(first, second, False, has_direction)
