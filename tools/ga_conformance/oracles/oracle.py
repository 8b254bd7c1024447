"""The questions that the engine can put to our knowledge of a skill, and what comes back."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Mapping
from functools import cache
from typing import NamedTuple

from ga_conformance.oracles.reasons import ChangeKind, Reason
from ga_conformance.pack_api.knowledge import NO_FIXES, Fixes
from ga_conformance.pack_api.questions import Cells, Question

#: Gives the cells of another answer of the same implementation.
AskMore = Callable[[Question], Cells]
#: Each wrong cell, with the defects that account for it.
Faults = Mapping[str, Fixes]


class Cause(NamedTuple):
    """A defect, in one skill."""

    defect: str
    skill: str


@cache
def causes_in(skill: str, defects: Fixes) -> frozenset[Cause]:
    """Pair each defect with the skill. The set is shared, as 100,000 cells may have the same."""
    return frozenset(Cause(defect, skill) for defect in defects)


class Proof(NamedTuple):
    """What an oracle can prove of one cell that differs from the pin's."""

    kind: ChangeKind
    #: For what looks like a fix, the defects that it mends.
    fixes: Fixes = NO_FIXES
    reason: Reason | None = None
    detail: str = ""
    #: The known defects that spoil the new value.
    spoilt_by: Fixes = NO_FIXES


class Assessment(NamedTuple):
    """How one answer stands to the pin's answer and to the right one."""

    #: Each cell that differs from the pin.
    changed: Mapping[str, Proof]
    #: Each cell that is as wrong as at the pin, with the defects that make it so.
    known: Mapping[str, Fixes]
    #: The defects that the answer proves to be still there.
    present: Fixes


NOTHING_TO_SAY = Assessment({}, {}, NO_FIXES)


def beside_a_fault(changed: Mapping[str, Proof]) -> dict[str, Proof]:
    """Leave every fix among these unproved, as an answer with a fault may be right by accident."""
    proofs = dict(changed)
    for name, proof in changed.items():
        if proof.kind is ChangeKind.FIXED:
            proofs[name] = Proof(ChangeKind.UNPROVED, proof.fixes, Reason.BESIDE_A_FAULT)
    return proofs


class Oracle(ABC):
    """What we know of one pack's skills: GA's answers at the pin, and the right ones.

    `Modelled` works both out from the Python reference. `Recorded` looks the first up in the
    recording, and takes the second from the pack's theory, if it has one.
    """

    #: Every defect that it knows.
    defects: Fixes

    @abstractmethod
    def pinned(self, question: Question) -> Cells | None:
        """Return GA's answer at the pin, or None if that is not known."""

    @abstractmethod
    def open_defects(self, question: Question) -> Fixes:
        """Return the defects whose fix, alone, might change the pin's answer."""

    @abstractmethod
    def faults_at_the_pin(self, question: Question) -> Faults:
        """Return the wrong cells of the pin's answer, with the defects that account for each."""

    @abstractmethod
    def mended(self, question: Question, fixes: Fixes) -> Cells:
        """Return the answer at the pin, which must be known, with these defects fixed."""

    @abstractmethod
    def assess(
        self, question: Question, cells: Cells, shown: Collection[str], ask: AskMore
    ) -> Assessment:
        """Compare the cells named in `shown` with the pin's, and prove what can be proved."""

    @abstractmethod
    def faults(
        self, question: Question, cells: Cells, shown: Collection[str], assessment: Assessment
    ) -> Faults | None:
        """Return the wrong cells of an answer, or None if it is proved neither wrong nor right."""

    @abstractmethod
    def right_cells(self, question: Question, cells: Cells) -> Cells:
        """Return a right value for each cell that has one. Some follow from the other cells."""

    @abstractmethod
    def knows_right_value(self, question: Question, cell: str) -> bool:
        """Whether we read the question to its last word, and theory settles this cell."""

    def point(self, question: Question) -> frozenset[str] | None:
        """Return the cells that this question is for, if not those of the skill's `point`."""
        return None

    def can_move(self, fix: str, cell: str) -> bool:
        return True


def differing(pinned: Cells, cells: Cells, shown: Collection[str]) -> list[str]:
    """Return those of the shown cells whose values are not the pinned ones."""
    if pinned is cells or pinned == cells:
        return []
    return [name for name in shown if cells.get(name) != pinned.get(name)]
