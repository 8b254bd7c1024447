"""The one result model that every report is made from."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from ga_conformance.contract.questions import Question
from ga_conformance.contract.space import Space
from ga_conformance.knowledge.oracles import Depth as Depth
from ga_conformance.suite.model import Defect, Ticket
from ga_conformance.texts.changes import Edit


class Verdict(StrEnum):
    PASS = "pass"
    KNOWN = "known"
    FIXED = "fixed"
    REGRESSED = "regressed"
    #: Changed, and neither a fix nor a fault can be proved.
    REVIEW = "review"
    SAME = "same"
    EXPLAINED = "explained"
    UNEXPLAINED = "unexplained"
    ERROR = "error"
    SKIPPED = "skipped"
    #: As expected, but worked out without any answer, and so never counted as compared.
    THEORY = "theory"


CHECK_VERDICTS = tuple(map(Verdict, "pass known fixed regressed review error skipped".split()))
DIFF_VERDICTS = tuple(map(Verdict, "same explained unexplained review error skipped".split()))


#: The tables of the findings that belong to no spec and no space.
OTHER_CELLS, EXAMPLE_PROMPTS = "Cells that no spec names", "Example prompts"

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


def causes_in(question: Question, defects: frozenset[str]) -> frozenset[Cause]:
    return _causes(defects, question.owner)


@cache
def _causes(defects: frozenset[str], skill: str) -> frozenset[Cause]:
    """Shared, as a fix can give the same ones to 100,000 cells."""
    return frozenset(Cause(defect, skill) for defect in defects)


@dataclass(frozen=True, slots=True)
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
    #: The skill that it counts for.
    skill: str = ""
    #: Whether `path` is one of our own specs, which a user's repository does not hold.
    bundled: bool = False
    #: False if the cell has no value to show: it failed, is not shown, or cannot be read.
    seen: bool = True
    #: Whether it would be red, had the baseline been accepted since it was added to the suite.
    is_newer: bool = False
    #: Whether it passes with another right value than the expected one.
    is_equally_right: bool = False

    @property
    def id(self) -> str:
        return f"{self.row}:{self.column}"

    @property
    def defects(self) -> list[str]:
        return sorted({cause.defect for cause in self.causes})

    @property
    def has_value(self) -> bool:
        return self.seen and self.verdict not in (Verdict.SKIPPED, Verdict.ERROR)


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
    #: At the pin.
    was: Any = None


@dataclass
class TicketItem:
    defect: Defect
    skills: dict[str, State]
    state: State
    witness: Witness | None
    side_effects: list[Witness] = field(default_factory=list)
    #: The maintainer's reason, if the state rests on their word and not on proof.
    vouched: str = ""


class TicketStatus(NamedTuple):
    #: None gathers the defects that no ticket covers.
    ticket: Ticket | None
    items: list[TicketItem]
    #: What stands in the way of closing it, besides items that are not fixed; a sentence each.
    obstacles: tuple[str, ...] = ()

    @property
    def can_be_closed(self) -> bool:
        return not self.obstacles and all(item.state is State.FIXED for item in self.items)


class Timing(NamedTuple):
    seconds: float
    implementation: str
    question: Question


@dataclass
class SpaceMap:
    """Both sides' answers over a space that has a grid, in the order of its questions.

    Each cell is stored as indexes into `values`.
    """

    space: Space
    verdicts: list[Verdict] = field(default_factory=list)
    causes: list[str] = field(default_factory=list)
    values: dict[str, int] = field(default_factory=dict)
    sides: tuple[dict[str, list[int]], dict[str, list[int]]] = field(
        default_factory=lambda: ({}, {})
    )


class TextUse(StrEnum):
    COMPARED = "compared"
    #: There is text, but no baseline or other side holds any to compare it with.
    NOT_KEPT = "not kept"
    VARIES = "varies"
    NOT_GIVEN = "not given"


@dataclass(frozen=True)
class SkillRun:
    """What a run did with one skill."""

    name: str
    depth: Depth
    ga_class: str | None = None
    #: Why it was not run, if it was not.
    left_out: str = ""
    questions: int = 0
    counts: Counter[Verdict] = field(default_factory=Counter)
    text: TextUse = TextUse.NOT_GIVEN


@dataclass(frozen=True)
class SpaceRun:
    """A space that was asked. Of its cells, only those that moved are among the findings."""

    space: Space
    counts: Counter[Verdict]
    #: For each defect, how many answers still show it.
    known: Counter[str]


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
    #: The specs' values and each example's outcome; of other cells, those that moved.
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
    maps: list[SpaceMap] = field(default_factory=list)
    #: Changes of text that no judged cell accounts for, the most urgent first.
    edits: list[Edit] = field(default_factory=list)
    #: False in a diff without --text. If true, each answer in `edits` counts as one `review`.
    edits_gate: bool = True
    #: Every skill that was run or left out.
    skills: list[SkillRun] = field(default_factory=list)
    spaces: list[SpaceRun] = field(default_factory=list)
    #: What else the run did not look at, a sentence each.
    not_looked_at: list[str] = field(default_factory=list)
    #: The defects that findings and states can name: the catalogue's, and the user's own.
    defects: dict[str, Defect] = field(default_factory=dict)
    baseline: Path | None = None
    seconds: float = 0.0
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
        failed = any(f.red and f.verdict is Verdict.ERROR for f in self.findings)
        if self.problems or failed or not (self.compared or self.command == "skills"):
            return 2
        if self.command == "tickets":  # it reports; it does not gate
            return 0
        to_review = self.edits_gate and self.edits
        return int(bool(self.stale or to_review) or any(finding.red for finding in self.findings))
