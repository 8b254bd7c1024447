"""What the answers show of one cell, before controls and the baseline have their say."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ga_conformance.baseline.model import topic_of
from ga_conformance.contract.questions import UNREAD, Question
from ga_conformance.knowledge.columns import Read
from ga_conformance.knowledge.oracle import Cause, Change
from ga_conformance.suite.model import Row
from ga_conformance.suite.suite import WHOLE_ANSWERS
from ga_conformance.support.text import plain

#: In place of a cell's name: all that could not be read of an answer, or an answer that failed.
UNREAD_CELLS, ANSWER = "unread cells", "answer"
CANNOT_BE_READ = "(cannot be read)"

Causes = frozenset[Cause]


class CellId(NamedTuple):
    skill: str
    name: str
    #: Under a spec's column that reads several questions, the one at fault.
    question: Question | None = None
    #: The spec row that expects it, if one does.
    row: Row | None = None
    table: str = ""
    #: The suite version from which it has been judged.
    since: int = WHOLE_ANSWERS
    #: Whether `check`, and so `accept`, asks its question.
    in_check: bool = True

    def __str__(self) -> str:
        return f"{self.row.id if self.row else self.question or self.skill}:{self.name}"


class Basis(NamedTuple):
    """What a spec's value is worked out from."""

    reads: Sequence[Read] = ()
    #: The defects whose fix, alone, changes it.
    fixable_by: Causes = frozenset()
    #: The changed cells of answers that it speaks for. A total speaks for none.
    speaks_for: tuple[tuple[Question | None, str], ...] = ()
    #: Whether an answer under it changed to another right one.
    has_alternative: bool = False


class Observation(NamedTuple):
    cell: CellId
    change: Change
    #: At the pin or on the other side, and in the implementation under test.
    was: Any = None
    now: Any = None
    #: The defects that make it wrong if it is known, or that explain it if it looks fixed.
    causes: Causes = frozenset()
    #: The defects that it proves to be still there. If it is fixed, only the other side is.
    still_there: Causes = frozenset()
    #: What it is grouped by in a report, if not by a defect.
    topic: str = ""
    note: str = ""
    #: For a missing cell: whether a spec or the baseline asks for it.
    is_due: bool = False
    basis: Basis = Basis()

    @property
    def is_there(self) -> bool:
        return self.change not in (Change.MISSING, Change.FAILED)

    @property
    def is_unread(self) -> bool:
        return self.cell.name == UNREAD_CELLS or self.now is UNREAD or self.was is UNREAD

    @property
    def has_value(self) -> bool:
        return self.is_there and not self.is_unread

    @property
    def is_unexplained(self) -> bool:
        """Whether a baseline must hold its very value to let it through."""
        return self.change in (Change.WRONG, Change.UNPROVED)

    @property
    def value(self) -> str:
        """As a baseline holds it."""
        return CANNOT_BE_READ if self.now is UNREAD else plain(self.now)


def unreadable(question: Question) -> str:
    return f"{question.skill}: text that cannot be read"


def unread_cells(answer: CellId, names: list[str]) -> Observation:
    """One observation for all that cannot be read of an answer."""
    assert answer.question is not None
    note = f"cannot be read from the answer: {', '.join(names)}"
    cell, topic = answer._replace(name=UNREAD_CELLS), unreadable(answer.question)
    return Observation(cell, Change.UNPROVED, now=names, topic=topic, note=note)


def missing(cell: CellId, note: str, is_due: bool) -> Observation:
    topic = topic_of(cell.skill, cell.name)
    return Observation(cell, Change.MISSING, topic=topic, note=note, is_due=is_due)
