"""The space of all pairs of note names, and lesson 9's totals over it."""

from collections.abc import Mapping
from itertools import product

from ga_conformance.contract.kind import Column, Inputs, Kind
from ga_conformance.contract.questions import Cells, Question
from ga_conformance.contract.space import Grid, Space
from ga_conformance.packs.intervals.answers import right
from ga_conformance.packs.kit.former import graded
from ga_conformance.theory.notes import NOTE_NAMES

_NAMES = [str(note) for note in NOTE_NAMES]
NOTE_PAIRS = Space(
    "note-pairs",
    "every ordered pair of 21 note names",
    "interval",
    lambda: [
        Question("interval", f"What is the interval from {lower} to {upper}?")
        for lower, upper in product(_NAMES, _NAMES)
    ],
    over="intervals",
    grid=Grid(_NAMES, _NAMES),
)

_CELLS = ("notes", "name", "semitones", "long_name")


def _grade(question: Question, got: Cells) -> str:
    answer = right(question)
    if answer is None or None in got.values():
        return "wrong"
    wrong = [cell for cell in _CELLS if not answer.also_right[cell](answer.cells, got)]
    if "notes" in wrong:
        return "misread"
    return "abbreviated" if wrong == ["long_name"] else "wrong" if wrong else "right"


def _totals(_: Inputs) -> Mapping[str, Column]:
    return graded(NOTE_PAIRS, _CELLS, _grade, ("right", "misread", "abbreviated", "wrong"))


KINDS = {"interval-totals": Kind({}, _totals)}
