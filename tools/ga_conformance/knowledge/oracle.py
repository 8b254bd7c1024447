"""The questions that the engine can put to our knowledge of a skill, at any depth."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from ga_conformance.contract.knowledge import NO_FIXES, Fixes
from ga_conformance.contract.questions import Cells, Question

#: Gives the cells of another answer of the same implementation.
AskMore = Callable[[Question], Cells]
#: Each wrong cell, with the defects that account for it.
Faults = Mapping[str, Fixes]


class Change(Enum):
    """What became of one cell."""

    SAME = auto()
    #: The same, and wrong through a known defect.
    KNOWN = auto()
    #: A wrong value became right.
    FIXED = auto()
    #: A right value became another right one.
    ALTERNATIVE = auto()
    WRONG = auto()
    #: It changed, or can no longer be read, and we can prove nothing.
    UNPROVED = auto()
    #: The implementation does not show it.
    MISSING = auto()
    #: There was no answer at all.
    FAILED = auto()


class Cause(NamedTuple):
    """A defect, in one skill."""

    defect: str
    skill: str


@cache
def causes_in(skill: str, defects: Fixes) -> frozenset[Cause]:
    """Shared, as a fix can give the same ones to 100,000 cells."""
    return frozenset(Cause(defect, skill) for defect in defects)


class Proof(NamedTuple):
    change: Change
    #: For what looks like a fix, the defects that it mends.
    fixes: Fixes = NO_FIXES
    note: str = ""


class Assessment(NamedTuple):
    #: Each cell that differs from the pin.
    changed: Mapping[str, Proof]
    #: Each cell that is as wrong as at the pin, with the defects that make it so.
    known: Mapping[str, Fixes]
    #: The defects that the answer proves to be still there.
    present: Fixes


NOTHING_TO_SAY = Assessment({}, {}, NO_FIXES)


def beside_a_fault(changed: Mapping[str, Proof]) -> dict[str, Proof]:
    """Nothing is fixed in an answer that rests on a fault: it may be right by accident."""
    return {
        name: proof._replace(change=Change.UNPROVED) if proof.change is Change.FIXED else proof
        for name, proof in changed.items()
    }


class Oracle(ABC):
    #: Every defect that it knows.
    defects: Fixes

    @abstractmethod
    def pinned(self, question: Question) -> Cells | None:
        """GA's answer at the pin, or None if that is not known."""

    @abstractmethod
    def open(self, question: Question) -> Fixes:
        """The defects whose fix, alone, might move the answer."""

    @abstractmethod
    def mended(self, question: Question, fixes: Fixes) -> Cells:
        """The answer at the pin, which must be known, with these defects fixed."""

    @abstractmethod
    def assess(
        self, question: Question, cells: Cells, shown: Collection[str], ask: AskMore
    ) -> Assessment:
        """Only the cells in `shown` are looked at. Of those, a refusal lacks most."""

    @abstractmethod
    def faults(
        self, question: Question, cells: Cells, shown: Collection[str], found: Assessment
    ) -> Faults | None:
        """The wrong cells of an assessed answer. None if it is proved neither wrong nor right."""

    @abstractmethod
    def right_cells(self, question: Question, cells: Cells) -> Cells:
        """A right value for each cell that has one. Some follow from the answer's other cells."""

    def point(self, question: Question) -> frozenset[str] | None:
        """The cells that this question is for, if not those of the skill's `point`."""
        return None

    def can_move(self, fix: str, cell: str) -> bool:
        return True


def differing(pinned: Cells, cells: Cells, shown: Collection[str]) -> list[str]:
    return (
        []
        if pinned is cells or pinned == cells
        else [n for n in shown if cells.get(n) != pinned.get(n)]
    )
