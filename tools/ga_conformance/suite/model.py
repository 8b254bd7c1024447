"""Specs in memory."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, Protocol

from ga_conformance.questions import Question
from ga_conformance.shapes import Shape


class Ask(Protocol):
    """A column's only way to the answers. A cell that a refusal lacks is None."""

    def __call__(self, question: Question, cell: str) -> Any: ...

    def each(self, questions: Sequence[Question], cell: str) -> list[Any]: ...


#: Computes one cell of a row from the answers and the theory.
Column = Callable[[Ask], Any]
Inputs = Mapping[str, Any]


@dataclass(frozen=True)
class Kind:
    """A kind of table: what its rows are given, and how each of its columns is worked out."""

    inputs: Mapping[str, Shape]
    columns: Callable[[Inputs], Mapping[str, Column]]


class Expectation(NamedTuple):
    column: str
    value: Any
    line: int
    compute: Column


@dataclass(frozen=True, eq=False)
class Row:
    id: str
    #: What the row asks, for a reader.
    label: str
    inputs: Inputs
    expected: tuple[Expectation, ...]
    path: Path
    line: int
    #: The title of the table that it is shown in.
    table: str
    #: The suite version that added it.
    since: int = 1

    @property
    def suite(self) -> str:
        return self.id.partition("/")[0]


@dataclass(frozen=True)
class Table:
    rows: list[Row]
    heading: str | None = None
    layout: str | None = None


@dataclass(frozen=True)
class SideEffect:
    """What a fix does to callers that no ticket is about."""

    description: str
    cell: str
    questions: tuple[Question, ...]


@dataclass(frozen=True)
class Defect:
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
    since: int = 1


class Ticket(NamedTuple):
    number: int
    title: str
    url: str


@dataclass(frozen=True)
class Spec:
    """One file."""

    suite: str
    title: str | None
    tables: list[Table]
    defect: Defect | None = None
    tickets: list[Ticket] = field(default_factory=list)

    @property
    def rows(self) -> list[Row]:
        return [row for table in self.tables for row in table.rows]
