"""The one result model that every report is made from."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple

from ga_conformance.questions import Question
from ga_conformance.suite.model import Defect, Ticket


class Verdict(StrEnum):
    PASS = "pass"
    KNOWN = "known"
    FIXED = "fixed"
    REGRESSED = "regressed"
    SAME = "same"
    EXPLAINED = "explained"
    UNEXPLAINED = "unexplained"
    ERROR = "error"
    SKIPPED = "skipped"
    #: As expected, but worked out without any answer, and so never counted as compared.
    THEORY = "theory"


CHECK_VERDICTS = tuple(map(Verdict, ("pass", "known", "fixed", "regressed", "error", "skipped")))
DIFF_VERDICTS = tuple(map(Verdict, ("same", "explained", "unexplained", "error", "skipped")))


#: Verdicts that no fix accounts for.
WRONG = (Verdict.ERROR, Verdict.REGRESSED, Verdict.UNEXPLAINED)


class State(StrEnum):
    PRESENT = "present"
    FIXED = "fixed"
    PARTLY_FIXED = "partly-fixed"
    CHANGED = "changed"
    UNKNOWN = "unknown"


class Cause(NamedTuple):
    """A defect, in one skill."""

    defect: str
    skill: str


@dataclass(slots=True)
class Finding:
    """One cell and its verdict. In a diff, `expected` is A's value and `actual` is B's."""

    row: str
    column: str
    verdict: Verdict
    expected: Any = None
    actual: Any = None
    #: What the row asks.
    label: str = ""
    causes: frozenset[Cause] = frozenset()
    #: What findings without a defect are grouped by: the answer cell at fault, or the fault.
    topic: str = ""
    note: str = ""
    red: bool = False
    path: Path | None = None
    line: int = 0
    table: str = ""
    #: The question at fault, for asking again.
    question: Question | None = None

    @property
    def id(self) -> str:
        return f"{self.row}:{self.column}"

    @property
    def defects(self) -> list[str]:
        return sorted({cause.defect for cause in self.causes})

    @property
    def has_value(self) -> bool:
        return self.verdict not in (Verdict.SKIPPED, Verdict.ERROR)


class Participant(NamedTuple):
    name: str
    #: What it called itself in its greeting.
    introduced_as: str
    meta: dict[str, Any]


class Witness(NamedTuple):
    asked: str
    cell: str
    got: Any
    should_be: Any


@dataclass
class TicketItem:
    defect: Defect
    skills: dict[str, State]
    state: State
    witness: Witness | None
    side_effects: list[Witness] = field(default_factory=list)


class TicketStatus(NamedTuple):
    #: None gathers the defects that no ticket covers.
    ticket: Ticket | None
    items: list[TicketItem]

    @property
    def can_be_closed(self) -> bool:
        return all(item.state is State.FIXED for item in self.items)


class Timing(NamedTuple):
    seconds: float
    implementation: str
    question: Question


@dataclass
class PairMap:
    """One skill's answers over the pair space, each cell stored as indexes into `values`."""

    skill: str
    verdicts: list[Verdict] = field(default_factory=list)
    causes: list[str] = field(default_factory=list)
    values: dict[str, int] = field(default_factory=dict)
    sides: tuple[dict[str, list[int]], dict[str, list[int]]] = field(
        default_factory=lambda: ({}, {})
    )


def combined(states: list[State]) -> State:
    """Only what is seen to be fixed everywhere is fixed."""
    found = set(states)
    if State.CHANGED in found:
        return State.CHANGED
    if found & {State.FIXED, State.PARTLY_FIXED}:
        return State.FIXED if found == {State.FIXED} else State.PARTLY_FIXED
    return State.PRESENT if State.PRESENT in found else State.UNKNOWN


States = dict[str, dict[str, State]]


@dataclass
class Result:
    command: str
    participants: list[Participant]
    counts: Counter[Verdict] = field(default_factory=Counter)
    #: Every spec cell. Over a space or a prompt list, only the cells that are not `same`.
    findings: list[Finding] = field(default_factory=list)
    space: str = "specs"
    #: The participant that the states and tickets are about.
    subject: int = 0
    states: States = field(default_factory=dict)
    tickets: list[TicketStatus] = field(default_factory=list)
    #: Baseline entries that are no longer true.
    stale: list[str] = field(default_factory=list)
    #: Why the run could not be made or judged in full, apart from cells in error.
    problems: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    slowest: list[Timing] = field(default_factory=list)
    maps: list[PairMap] = field(default_factory=list)
    #: (why, command) for a red run.
    next_steps: list[tuple[str, str]] = field(default_factory=list)

    @property
    def verdicts(self) -> tuple[Verdict, ...]:
        return DIFF_VERDICTS if self.command == "diff" else CHECK_VERDICTS

    @property
    def compared(self) -> int:
        unseen = (Verdict.ERROR, Verdict.SKIPPED)
        return sum(self.counts[verdict] for verdict in self.verdicts if verdict not in unseen)

    def state_of(self, defect: str) -> State:
        return combined(list(self.states[defect].values()))

    @property
    def exit_status(self) -> int:
        if self.problems or self.counts[Verdict.ERROR] or not self.compared:
            return 2
        return int(bool(self.stale) or any(finding.red for finding in self.findings))
