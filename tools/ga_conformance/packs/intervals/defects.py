"""The symptoms of the interval skill's catalogued defects."""

from collections.abc import Iterator
from itertools import product

from ga_conformance.contract.knowledge import NO_FIXES, Fixes
from ga_conformance.contract.questions import ANSWERED, Cells, Question
from ga_conformance.packs.intervals.answers import cells_of
from ga_conformance.packs.intervals.names import long_name
from ga_conformance.packs.intervals.prompts import Between, Build, Define, asked
from ga_conformance.theory.notes import Interval, Note
from ga_conformance.theory.scanner import Mention

SHARP_DROPPED = "interval-sharp-dropped"
SIGNS_UNREAD = "interval-signs-unread"
WORDS_UNREAD = "interval-words-unread"
EXAMPLES_DECLINED = "interval-examples-declined"
ABBREVIATED = "interval-quality-abbreviated"
OCTAVE_WRAP = "interval-octave-wrap"
TRIPLE_QUALITY = "interval-triple-quality"
DIRECTION_IGNORED = "interval-direction-ignored"

_UNREAD = {"sign": SIGNS_UNREAD, "word": WORDS_UNREAD}


def blame(question: Question, cells: Cells, cell: str) -> Fixes:
    wanted = asked(question.prompt or "")
    if cells.get("outcome") != ANSWERED:
        if isinstance(wanted, Between):
            styles = (wanted.lower.accidental_style, wanted.upper.accidental_style)
            return frozenset(_UNREAD[style] for style in styles if style in _UNREAD)
        return frozenset({EXAMPLES_DECLINED}) if isinstance(wanted, Build | Define) else NO_FIXES
    if not isinstance(wanted, Between):
        return NO_FIXES
    for lower, upper, misread in _pairs(wanted):
        if cells.get("notes", [str(lower), str(upper)]) != [str(lower), str(upper)]:
            continue
        if cell == "notes":
            return misread
        for causes, symptom in _namings(lower.interval_to(upper)):
            if cell in symptom and symptom[cell] == cells.get(cell):
                return misread or causes  # no other fix helps while a note is misread
    return NO_FIXES


def _pairs(wanted: Between) -> Iterator[tuple[Note, Note, Fixes]]:
    """The notes that may be taken for the lower and the upper one, and through which defects."""
    orders = [(wanted.lower, wanted.upper, NO_FIXES)]
    orders += [(wanted.upper, wanted.lower, frozenset({DIRECTION_IGNORED}))] * wanted.descending
    for first, last, turned in orders:
        for (lower, one), (upper, other) in product(_readings(first, False), _readings(last, True)):
            yield lower, upper, turned | one | other


def _readings(name: Mention, is_last: bool) -> Iterator[tuple[Note, Fixes]]:
    """The note itself, then the natural note if a defect loses its accidental."""
    yield name.note, NO_FIXES
    if name.accidental_style in _UNREAD:
        yield Note(name.note.letter), frozenset({_UNREAD[name.accidental_style]})
    elif is_last and name.note.accidental > 0:
        yield Note(name.note.letter), frozenset({SHARP_DROPPED})


def _namings(interval: Interval) -> Iterator[tuple[Fixes, Cells]]:
    """The interval's own cells, then what each defect that touches it leaves."""
    yield NO_FIXES, cells_of(interval)
    if len(interval.quality) > 1:
        yield frozenset({ABBREVIATED}), {"long_name": long_name(str(interval), abbreviated=True)}
    plain = Interval.parse(f"P{interval.number}") or Interval.parse(f"M{interval.number}")
    if plain and not 0 <= interval.semitones < 12:
        yield frozenset({OCTAVE_WRAP}), cells_of(plain)
    elif plain and len(interval.quality) > 2:
        yield frozenset({TRIPLE_QUALITY}), cells_of(plain)
