"""How the lessons write values."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from ga_conformance.pack_api.kind import Ask, Column
from ga_conformance.pack_api.questions import Question
from ga_conformance.theory.forte import forte_number
from ga_conformance.theory.sets import NOTE_NAMES, mask_of, vector_of

NOTHING = "-"


def note_names(notes: Iterable[int]) -> str:
    return " ".join(NOTE_NAMES[note] for note in notes)


def vector(counts: Iterable[int]) -> str:
    return f"<{' '.join(map(str, counts))}>"


def joined(values: Iterable[object], separator: str) -> str:
    return separator.join(map(str, values))


def yes_no(truth: object) -> str:
    return "yes" if truth else "no"


def reading(ask: Ask, question: Question, prefix: str = "") -> str:
    """The chords as read, or how the skill refused."""
    chords = ask(question, "chords")
    return str(ask(question, "outcome")) if chords is None else prefix + " → ".join(chords)


def from_cell(question: Question, cell: str, write: Callable[[Any], object] = str) -> Column:
    return lambda ask: NOTHING if (value := ask(question, cell)) is None else str(write(value))


def listed_set(question: Question, cell: str, index: int) -> dict[str, Column]:
    """The columns that describe one of the sets in a cell."""

    def column(write: Callable[[Sequence[int]], str]) -> Column:
        return from_cell(question, cell, lambda s: write(s[index]) if index < len(s) else NOTHING)

    return {
        "set": column(lambda notes: "{" + joined(notes, ",") + "}"),
        "notes": column(note_names),
        "Forte": column(lambda notes: forte_number(mask_of(notes))),
        "vector": column(lambda notes: vector(vector_of(mask_of(notes)))),
    }
