"""The questions that the engine can put to our knowledge of a skill, at any depth."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from enum import Enum, auto
from typing import NamedTuple

from ga_conformance.contract.knowledge import NO_FIXES, Fixes
from ga_conformance.contract.questions import Cells, Question

#: Gives the cells of another answer of the same implementation.
AskMore = Callable[[Question], Cells]


class Proof(Enum):
    #: A wrong value became right.
    FIXED = auto()
    #: A right value became another right one.
    EQUALLY_RIGHT = auto()
    WRONG = auto()
    NONE = auto()


class Change(NamedTuple):
    proof: Proof
    #: For a fix, the defects that it mends.
    fixes: Fixes = NO_FIXES
    note: str = ""


class Assessment(NamedTuple):
    #: Each cell that differs from the pin.
    changed: Mapping[str, Change]
    #: Each cell that is as wrong as at the pin, with the defects that make it so.
    known: Mapping[str, Fixes]
    #: The defects that the answer proves to be still there.
    present: Fixes


NOTHING_TO_SAY = Assessment({}, {}, NO_FIXES)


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

    def can_move(self, fix: str, cell: str) -> bool:
        return True


def differing(pinned: Cells, cells: Cells, shown: Collection[str]) -> list[str]:
    return (
        []
        if pinned is cells or pinned == cells
        else [n for n in shown if cells.get(n) != pinned.get(n)]
    )
