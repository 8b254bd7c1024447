"""A whole run's result, with a type for each command."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from ga_conformance.baseline.model import TextUse
from ga_conformance.contract.questions import Question
from ga_conformance.contract.space import Space
from ga_conformance.contract.survey import Overview
from ga_conformance.knowledge.oracles import Depth
from ga_conformance.results.details import Details
from ga_conformance.results.findings import Finding, Verdict
from ga_conformance.results.tickets import State, TicketStatus, combined
from ga_conformance.suite.model import Defect
from ga_conformance.texts.changes import Edit


class Timing(NamedTuple):
    seconds: float
    implementation: str
    question: Question


class Participant(NamedTuple):
    name: str
    #: What it called itself in its greeting.
    introduced_as: str
    meta: dict[str, Any]


@dataclass
class SpaceMap:
    """Both sides' answers over a space that has a grid. Each cell is indexes into `values`."""

    space: Space
    verdicts: list[Verdict] = field(default_factory=list)
    causes: list[str] = field(default_factory=list)
    values: dict[str, int] = field(default_factory=dict)
    sides: Sequence[dict[str, list[int]]] = field(default_factory=lambda: ({}, {}))


@dataclass
class SkillRun:
    """What a run did with one skill."""

    name: str
    depth: Depth
    ga_class: str | None = None
    #: Why it was not run, if it was not.
    left_out: str = ""
    #: Whether a reader would expect it to run: it was asked for, or a GA had it at the pin.
    is_missed: bool = False
    questions: int = 0
    #: It runs, but there was nothing to ask it.
    untested: bool = False
    counts: Counter[Verdict] = field(default_factory=Counter)
    text: TextUse = TextUse.NOT_GIVEN


class SpaceRun(NamedTuple):
    """A space that was asked. Of its cells, only those that moved are among the findings."""

    space: Space
    counts: Counter[Verdict]
    #: For each defect, how many answers still show it.
    known: Counter[str]


def _verdicts(names: str) -> tuple[Verdict, ...]:
    return tuple(map(Verdict, names.split()))


@dataclass
class Result:
    command: ClassVar[str] = "check"
    verdicts: ClassVar[tuple[Verdict, ...]] = _verdicts(
        "pass known fixed regressed review error skipped"
    )
    #: What its participants are called, if there are two.
    sides: ClassVar[tuple[str, ...]] = ()
    #: Whether a red finding makes the exit status 1.
    gates: ClassVar[bool] = True

    suite_version: int
    participants: list[Participant] = field(default_factory=list)
    counts: Counter[Verdict] = field(default_factory=Counter)
    #: The specs' values and each example's outcome; of other cells, those that moved.
    findings: list[Finding] = field(default_factory=list)
    space: str = "specs"
    #: The participant that the states and tickets are about.
    subject: int = 0
    states: dict[str, dict[str, State]] = field(default_factory=dict)
    tickets: list[TicketStatus] = field(default_factory=list)
    #: Baseline entries that are no longer true.
    stale: list[str] = field(default_factory=list)
    #: Why the run could not be made or judged in full, apart from cells in error.
    problems: list[str] = field(default_factory=list)
    notices: list[str] = field(default_factory=list)
    slowest: list[Timing] = field(default_factory=list)
    maps: list[SpaceMap] = field(default_factory=list)
    #: Changes of text that no judged cell accounts for, the most urgent first.
    edits: Sequence[Edit] = ()
    #: False in a diff without --text. If true, each answer in `edits` counts as one `review`.
    edits_gate: bool = True
    #: Every skill that was run or left out.
    skills: list[SkillRun] = field(default_factory=list)
    spaces: list[SpaceRun] = field(default_factory=list)
    overviews: list[Overview] = field(default_factory=list)
    #: For each skill whose text can no longer be read, a sentence that says so.
    lost_checks: dict[str, str] = field(default_factory=dict)
    #: What else the run did not look at, a sentence each: by design, and unusually.
    limits: list[str] = field(default_factory=list)
    gaps: list[str] = field(default_factory=list)
    details: Details = field(default_factory=Details, compare=False)
    #: The defects that findings and states can name: the catalogue's, and the user's own.
    defects: dict[str, Defect] = field(default_factory=dict)
    baseline: Path | None = None
    seconds: float = 0.0
    #: (why, command) for a red run.
    next_steps: list[tuple[str, str]] = field(default_factory=list)

    @property
    def compared(self) -> int:
        unseen = (Verdict.ERROR, Verdict.SKIPPED)
        return sum(self.counts[verdict] for verdict in self.verdicts if verdict not in unseen)

    @property
    def is_empty(self) -> bool:
        return not self.compared

    @property
    def red_edits(self) -> Sequence[Edit]:
        return self.edits if self.edits_gate and self.gates else ()

    def state_of(self, defect: str) -> State:
        return combined(self.states[defect].values())

    @property
    def exit_status(self) -> int:
        red = {finding.verdict for finding in self.findings if finding.red}
        if self.problems or Verdict.ERROR in red or self.is_empty:
            return 2
        return int(self.gates and bool(red or self.stale or self.red_edits))


class DiffResult(Result):
    command, sides = "diff", ("A", "B")
    verdicts = _verdicts("same explained unexplained review error skipped")


class TicketsResult(Result):
    command, gates = "tickets", False


class SkillsResult(Result):
    command = "skills"

    @property
    def is_empty(self) -> bool:
        """It is worth listing skills that have no examples."""
        return False
