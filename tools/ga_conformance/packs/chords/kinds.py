"""Lesson 15's totals."""

from collections.abc import Mapping
from functools import cache

from ga_conformance.contract.kind import Ask, Column, Inputs, Kind
from ga_conformance.contract.questions import Question
from ga_conformance.packs.chords.spaces import NAMED_FROM_NOTES, NOTES, SYMBOLS, chords
from ga_conformance.support import shapes
from ga_conformance.theory.spelling import SpelledChord

_GROUPS = (
    "a quality it names, single accidentals",
    "a quality it names, a double or triple accidental",
    "a quality it doesn't name, 3 to 5 notes",
    "6 or 7 notes",
)


def _spelling_totals(row: Inputs) -> Mapping[str, Column]:
    def spellings(ask: Ask) -> list[list[str]]:
        return [spelling or [] for spelling in ask.each(SYMBOLS, "spelling")]

    def as_in_the_textbook(ask: Ask) -> int:
        pairs = zip(spellings(ask), chords(), strict=True)
        return sum(spelling == list(map(str, chord.notes)) for spelling, chord in pairs)

    return {
        "chords": lambda ask: str(len(chords())),
        "as the textbook": lambda ask: str(as_in_the_textbook(ask)),
        "with a double or triple accidental": lambda ask: str(
            sum(any(len(note) > 2 for note in spelling) for spelling in spellings(ask))
        ),
    }


@cache
def _group(chord: SpelledChord) -> str:
    if len(chord.notes) > 5:
        return _GROUPS[3]
    if chord.suffix not in NAMED_FROM_NOTES:
        return _GROUPS[2]
    return _GROUPS[any(abs(note.accidental) > 1 for note in chord.notes)]


def _naming_totals(row: Inputs) -> Mapping[str, Column]:
    def members() -> list[tuple[Question, SpelledChord]]:
        pairs = zip(NOTES.questions, chords(), strict=True)
        return [(question, chord) for question, chord in pairs if _group(chord) == row["group"]]

    def results(ask: Ask) -> list[str]:
        questions, meant = zip(*members(), strict=True)
        return [
            "not named" if not name else "named back" if name == chord.name else "as another chord"
            for name, chord in zip(ask.each(questions, "name"), meant, strict=True)
        ]

    def count(result: str) -> Column:
        return lambda ask: str(results(ask).count(result))

    return {
        "chords": lambda ask: str(len(members())),
        **{result: count(result) for result in ("named back", "as another chord", "not named")},
    }


KINDS = {
    "chord-spelling-totals": Kind({}, _spelling_totals),
    "chord-naming-totals": Kind({"group": shapes.one_of(*_GROUPS)}, _naming_totals),
}
