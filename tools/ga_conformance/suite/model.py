"""Specs in memory."""

import operator
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from ga_conformance.pack_api.kind import Column, Inputs
from ga_conformance.pack_api.questions import Question


class Expectation(NamedTuple):
    """One value that a row expects, and the way to work out the actual one from the answers."""

    column: str
    value: Any
    line: int
    compute: Column
    #: Whether what was computed is this value.
    matches: Callable[[Any, Any], bool] = operator.eq


class OpenBug(NamedTuple):
    """A case's `known`. Its row expects the right answer, and `got` is today's wrong one."""

    ticket: int | None
    got: tuple[Expectation, ...]
    #: The id of one of our defects. A bug without one goes by its ticket.
    name: str = ""

    @property
    def defect(self) -> str:
        return self.name or f"#{self.ticket}"


class ForeignName(NamedTuple):
    """A skill or a cell that we do not know. It is a slip unless the implementation declares it."""

    skill: str
    cell: str | None
    #: The file and the line.
    place: str


@dataclass(frozen=True, eq=False)
class Row:
    """One case of a spec, or one line of a table: what it asks and what it expects."""

    id: str
    #: What the row asks, for a reader.
    label: str
    inputs: Inputs
    expected: tuple[Expectation, ...]
    path: Path
    line: int
    #: The title of the table that it is shown in.
    table: str
    bundled: bool = False
    #: For a case, its one question.
    question: Question | None = None
    open_bug: OpenBug | None = None
    foreign: tuple[ForeignName, ...] = ()
    #: For a case that expects nothing, its questions. A baseline guards their answers.
    asks: tuple[Question, ...] = ()
    #: Another reading of the same case, for an implementation that cannot answer this one.
    other: "Row | None" = None
    #: Whether it is left out, with no fault, if the implementation lacks the skill that it asks.
    is_optional: bool = False

    @property
    def suite(self) -> str:
        return self.id.partition("/")[0]

    def expectation(self, column: str) -> Expectation:
        return next(expectation for expectation in self.expected if expectation.column == column)


@dataclass(frozen=True)
class Table:
    """Some rows of a spec, with the heading and the layout in which a lesson prints them."""

    rows: list[Row]
    heading: str | None = None
    layout: str | None = None


@dataclass(frozen=True)
class SideEffect:
    """What a fix does to callers that no ticket is about."""

    description: str
    cell: str
    questions: tuple[Question, ...]
    #: A tool whose cases show it. A run that asks them has no need of the description.
    shown_by: str = ""


@dataclass(frozen=True)
class Defect:
    """A catalogued bug of GA at the pin.

    Its witnesses are the ids of the rows that show it. Its controls are those of the rows that a
    true fix leaves alone.
    """

    id: str
    title: str
    description: str
    where: str
    fix: str
    skills: tuple[str, ...]
    #: Ticket number to the skills that it covers.
    tickets: Mapping[int, tuple[str, ...]]
    witnesses: frozenset[str]
    controls: frozenset[str]
    #: True where right fixes differ so much that other rows say nothing of its presence.
    witnesses_only: bool = False
    side_effect: SideEffect | None = None
    #: True if all that we know of it is its witnesses.
    has_only_cases: bool = False


class Ticket(NamedTuple):
    number: int
    title: str
    #: Empty for a ticket that only a user's spec names.
    url: str
    #: What else it is about, that no pack looks at.
    unseen: str = ""


@dataclass(frozen=True)
class Spec:
    """The contents of one spec file."""

    suite: str
    title: str | None
    tables: list[Table]
    defect: Defect | None = None
    tickets: list[Ticket] = field(default_factory=list)

    @property
    def rows(self) -> list[Row]:
        return [row for table in self.tables for row in table.rows]
