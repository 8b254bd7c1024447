"""A change: what became of one cell, before the rules give it a verdict.

A change is made once and never altered. `compare` and `cells` make those of an answer's cells,
`spec_values` those of the specs, `surveys` those of routing, `text.comparing` those of text, and
`gaps` those of what is not there.
"""

from collections.abc import Sequence
from enum import Enum, auto
from pathlib import Path
from typing import Any, NamedTuple

from ga_conformance.oracles.columns import Read
from ga_conformance.oracles.oracle import Cause
from ga_conformance.oracles.reasons import ChangeKind, Reason
from ga_conformance.pack_api.questions import UNREAD, Failure, Question
from ga_conformance.suite.model import Row
from ga_conformance.support.text import plain

#: These stand in place of a cell's name: for all that could not be read of an answer, for an answer
#: that failed, and for its text.
UNREAD_CELLS, WHOLE_ANSWER, WHOLE_TEXT = "unread cells", "answer", "text"
CANNOT_BE_READ = "(cannot be read)"
#: The headings in a report of the cells that belong to no spec and no space.
OTHER_CELLS, EXAMPLE_PROMPTS = "Cells that no spec names", "Example prompts"

Causes = frozenset[Cause]
NO_CAUSES: Causes = frozenset()


class Origin(Enum):
    """Who asks a question. Only what the suite asks can be newer than a baseline."""

    #: One of our specs or spaces.
    SUITE = auto()
    #: It is an example prompt that the skill had at the pin, or the list of them.
    EXAMPLE = auto()
    #: It is an example prompt that the skill has gained since.
    NEW_EXAMPLE = auto()
    #: One of the user's own specs or prompt lists.
    USER = auto()
    #: The user asked for it in this run, with `diff --over` or `diff --prompts`.
    COMMAND_LINE = auto()
    #: It is a probe. Its change is measured from its earlier answer, and not from the pin's.
    PROBE = auto()


class Place(NamedTuple):
    """Where a change is: one cell of an answer, or one value that a spec expects."""

    skill: str
    cell: str
    #: For a spec's value that reads several questions, this is the one at fault, if any.
    question: Question | None = None
    #: The spec row that expects it, if one does.
    row: Row | None = None
    #: The heading that a report shows it under: a spec's table, or a space's name.
    table: str = ""
    origin: Origin = Origin.SUITE
    #: Whether `check`, and so `accept`, asks its question.
    in_check: bool = True
    #: The file and the line of the prompt list that asks it, in a diff.
    listed_at: tuple[Path, int] | None = None

    @property
    def is_an_example(self) -> bool:
        return self.origin in (Origin.EXAMPLE, Origin.NEW_EXAMPLE)

    @property
    def is_a_probe(self) -> bool:
        return self.origin is Origin.PROBE

    def __str__(self) -> str:
        return f"{self.row.id if self.row else self.question or self.skill}:{self.cell}"


class Basis(NamedTuple):
    """What a spec's value is worked out from."""

    reads: Sequence[Read] = ()
    #: The defects whose fix, alone, changes it.
    fixable_by: Causes = NO_CAUSES
    #: The changed cells under it, which need not then be reported apart. A total lists none.
    speaks_for: tuple[tuple[Question | None, str], ...] = ()
    #: Whether an answer under it changed to another right one.
    has_alternative: bool = False
    #: The worst of the changed cells under it.
    worst_cell: "Change | None" = None


class Change(NamedTuple):
    """What became of one cell, with the causes and the reason as far as they are known."""

    place: Place
    kind: ChangeKind
    #: The value at the pin or on the other side, and that of the implementation under test.
    was: Any = None
    now: Any = None
    #: If it is known, the defects that make it wrong. If it looks fixed, those that it mends.
    causes: Causes = NO_CAUSES
    #: The defects that it proves to be still there. If it is fixed, only the other side is.
    still_there: Causes = NO_CAUSES
    #: If it is unproved, the known defects that spoil its new value.
    spoilt_by: Causes = NO_CAUSES
    reason: Reason | None = None
    #: The names or the words that go with the reason.
    detail: str = ""
    #: What it shares with changes like it: a survey's topic, the cause of a failure, or a missing
    #: cell's name in the baseline.
    topic: str = ""
    #: For a missing cell: whether a spec or the baseline asks for it.
    is_due: bool = False
    basis: Basis = Basis()

    @property
    def is_there(self) -> bool:
        return self.kind not in (ChangeKind.MISSING, ChangeKind.FAILED)

    @property
    def is_unread(self) -> bool:
        return self.reason is Reason.UNREADABLE

    @property
    def is_of_text(self) -> bool:
        return self.reason in (Reason.TEXT_CHANGED, Reason.TEXT_REPLACED)

    @property
    def has_value(self) -> bool:
        return self.is_there and not self.is_unread

    @property
    def is_unexplained(self) -> bool:
        """Whether no fix accounts for it, so that a baseline must hold its very value."""
        return self.kind in (ChangeKind.WRONG, ChangeKind.UNPROVED)

    @property
    def value(self) -> str:
        """The new value, as a baseline holds it."""
        return CANNOT_BE_READ if self.now is UNREAD else plain(self.now)


def unread_cells(answer_place: Place, names: list[str]) -> Change:
    """Make one change of all the cells that cannot be read from an answer's text."""
    return Change(
        answer_place._replace(cell=UNREAD_CELLS),
        ChangeKind.UNPROVED,
        now=names,
        reason=Reason.UNREADABLE,
        detail=", ".join(names),
    )


def failed(place: Place, failure: Failure, who: str) -> Change:
    """Make the change of a question to which the implementation `who` gave no answer."""
    detail = f"{who}, asked {place.question}: {failure}"
    return Change(
        place, ChangeKind.FAILED, reason=Reason.NO_ANSWER, detail=detail, topic=failure.cause
    )
