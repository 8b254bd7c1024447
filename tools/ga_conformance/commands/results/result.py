"""A whole run's result, with a type for each command."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from ga_conformance.baseline.model import TextUse
from ga_conformance.commands.results.details import Details
from ga_conformance.commands.results.maps import SpaceMap
from ga_conformance.commands.results.tickets import TicketStatus
from ga_conformance.engine.answers import Timing
from ga_conformance.engine.findings import Finding, Verdict
from ga_conformance.engine.items import Item
from ga_conformance.engine.standings import Standing, State, combined
from ga_conformance.engine.text.changes import TextChange
from ga_conformance.oracles.registry import Depth
from ga_conformance.pack_api.questions import Question
from ga_conformance.pack_api.space import Space
from ga_conformance.pack_api.survey import Overview
from ga_conformance.suite.model import Defect


class Participant(NamedTuple):
    name: str
    #: What it called itself in its greeting.
    introduced_as: str
    meta: dict[str, Any]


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


class ChangedCode(NamedTuple):
    """Code that has changed, though the run saw no answer change because of it."""

    #: A skill's name or, if it was not run, that of a class whose steps we only copy.
    owner: str
    members: list[str]
    was_run: bool


@dataclass
class Result:
    """All that one run of `check` found. Every report is made from this alone."""

    command: ClassVar[str] = "check"
    verdicts: ClassVar[tuple[Verdict, ...]] = (
        Verdict.PASS,
        Verdict.KNOWN,
        Verdict.FIXED,
        Verdict.REGRESSED,
        Verdict.REVIEW,
        Verdict.ERROR,
        Verdict.SKIPPED,
    )
    #: What its participants are called, if there are two.
    sides: ClassVar[tuple[str, ...]] = ()
    #: Whether it is a gate, and so has a colour.
    gates: ClassVar[bool] = True

    suite_version: int
    participants: list[Participant] = field(default_factory=list)
    #: How many cells have each verdict. A text that is up for review counts as one.
    counts: Counter[Verdict] = field(default_factory=Counter)
    #: Of the specs' values and each example's outcome; of other cells, those that moved.
    findings: list[Finding] = field(default_factory=list)
    #: Of the texts that differ in more than their cells explain.
    text_findings: list[Finding] = field(default_factory=list)
    #: Both versions of every text that differs. The old one is the baseline's or the other side's.
    texts: Mapping[Question, TextChange] = field(default_factory=dict)
    items: list[Item] = field(default_factory=list)
    #: What was asked: `specs`, `prompts`, or a name that `--over` takes.
    space: str = "specs"
    #: The participant under test, which the standings and the tickets are about.
    subject: int = 0
    #: By defect, and then by skill.
    standings: dict[str, dict[str, Standing]] = field(default_factory=dict)
    tickets: list[TicketStatus] = field(default_factory=list)
    #: Why the run could not be made or judged in full, apart from cells in error.
    problems: list[str] = field(default_factory=list)
    #: What a reader would not expect this run to have left out, a sentence each.
    warnings: list[str] = field(default_factory=list)
    #: The skills that those warnings are about.
    warned_of: set[str] = field(default_factory=set)
    #: What it left out by design.
    limits: list[str] = field(default_factory=list)
    #: What a program has to say.
    notices: list[str] = field(default_factory=list)
    #: How the run was made, such as with which cache. Few readers need these.
    footnotes: list[str] = field(default_factory=list)
    slowest: list[Timing] = field(default_factory=list)
    maps: list[SpaceMap] = field(default_factory=list)
    #: Every skill that was run or left out.
    skills: list[SkillRun] = field(default_factory=list)
    #: The skills that were asked only their examples, as their code has not changed.
    skipped_skills: list[str] = field(default_factory=list)
    changed_code: list[ChangedCode] = field(default_factory=list)
    spaces: list[SpaceRun] = field(default_factory=list)
    overviews: list[Overview] = field(default_factory=list)
    details: Details = field(default_factory=Details, compare=False)
    #: The defects that findings and standings can name: the catalogue's, and the user's own.
    defects: dict[str, Defect] = field(default_factory=dict)
    baseline: Path | None = None
    seconds: float = 0.0
    #: For a red run, some commands, each after a sentence that says when to run it.
    next_steps: list[tuple[str, str]] = field(default_factory=list)

    @property
    def compared(self) -> int:
        unseen = (Verdict.ERROR, Verdict.SKIPPED)
        return sum(self.counts[verdict] for verdict in self.verdicts if verdict not in unseen)

    @property
    def is_empty(self) -> bool:
        return not self.covers_something

    @property
    def covers_something(self) -> bool:
        """Whether any cell was compared, or any skill is known to be unchanged."""
        return bool(self.compared or self.skipped_skills)

    @property
    def stale(self) -> list[str]:
        """The baseline's entries that are no longer true."""
        return [entry for item in self.items for entry in item.stale]

    @property
    def items_and_echoes(self) -> list[Item]:
        """Each item, followed by those that only repeat it, which a short report leaves out."""
        return [one for item in self.items for one in (item, *item.echoes)]

    def states_of(self, defect: str) -> dict[str, State]:
        return {skill: standing.state for skill, standing in self.standings[defect].items()}

    def state_of(self, defect: str) -> State:
        return combined(self.states_of(defect).values())

    @property
    def exit_status(self) -> int:
        """It is 2 if the run proves nothing, 1 if anything blocks, and otherwise 0."""
        blocking = {f.verdict for f in chain(self.findings, self.text_findings) if f.blocks}
        if self.problems or Verdict.ERROR in blocking or self.is_empty:
            return 2
        return 1 if blocking or any(item.blocks for item in self.items) else 0


class DiffResult(Result):
    """What `diff` found. Its verdicts have other names than those of `check`."""

    command, sides = "diff", ("A", "B")
    verdicts = (
        Verdict.SAME,
        Verdict.EXPLAINED,
        Verdict.UNEXPLAINED,
        Verdict.REVIEW,
        Verdict.ERROR,
        Verdict.SKIPPED,
    )


class TicketsResult(Result):
    command, gates = "tickets", False


class SkillsResult(Result):
    command = "skills"

    @property
    def is_empty(self) -> bool:
        """It is worth listing skills that have no examples."""
        return False
