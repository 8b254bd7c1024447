"""A finding: a change with its verdict, and whether it blocks. Only `rules.decide` makes one."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from pathlib import Path

from ga_conformance.baseline.model import Accepted
from ga_conformance.engine.change import NO_CAUSES, Causes, Change
from ga_conformance.oracles.reasons import Reason
from ga_conformance.pack_api.questions import Question


class Verdict(StrEnum):
    """What a report calls a change. docs/gate.md explains each."""

    # In `check`.
    PASS = "pass"
    KNOWN = "known"
    FIXED = "fixed"
    REGRESSED = "regressed"
    # In `diff`.
    SAME = "same"
    EXPLAINED = "explained"
    UNEXPLAINED = "unexplained"
    # In both.
    REVIEW = "review"
    ERROR = "error"
    SKIPPED = "skipped"
    #: A lesson's value that needs no answer to work out, and so is never counted as compared.
    THEORY = "theory"


#: Where several findings share one place in a report, the earliest of these speaks for them.
WORST_FIRST = (
    Verdict.ERROR,
    Verdict.REGRESSED,
    Verdict.UNEXPLAINED,
    Verdict.REVIEW,
    Verdict.FIXED,
    Verdict.EXPLAINED,
    Verdict.SKIPPED,
    Verdict.KNOWN,
    Verdict.PASS,
    Verdict.SAME,
    Verdict.THEORY,
)
#: The verdicts of what is certainly amiss. `--fail-on regressed` fails on these alone.
FAULTS = (Verdict.ERROR, Verdict.REGRESSED, Verdict.UNEXPLAINED)


class Gating(Enum):
    """Whether a finding makes the run red and, if it does not, what lets it through."""

    #: There is nothing to let through.
    CLEAN = auto()
    #: The baseline has accepted it.
    ACCEPTED = auto()
    #: The baseline never asked it, so it does not block until the next `accept`.
    NEW = auto()
    #: `--allow-fixed` lets it through, or it is a difference of text in a diff without `--text`.
    ALLOWED = auto()
    #: It is reported, and can be accepted, as if it blocked, but `--fail-on` lets it through.
    ADVISORY = auto()
    BLOCKS = auto()


@dataclass(frozen=True, slots=True)
class Finding:
    """One change, and what the rules made of it."""

    change: Change
    #: The one name of its skill, whatever address its question was put to.
    skill: str
    verdict: Verdict
    gating: Gating
    #: The rule's reason and its detail if the rule has one, and otherwise the change's.
    reason: Reason | None = None
    detail: str = ""
    #: The defects that a report names beside it.
    causes: Causes = NO_CAUSES
    #: The baseline's entry that accepts its value, or the one that it has left.
    entry: Accepted | None = None

    @property
    def blocks(self) -> bool:
        return self.gating is Gating.BLOCKS

    @property
    def needs_accepting(self) -> bool:
        """Whether it blocks, or would but for `--fail-on`."""
        return self.gating in (Gating.BLOCKS, Gating.ADVISORY)

    @property
    def cell(self) -> str:
        return self.change.place.cell

    @property
    def question(self) -> Question | None:
        return self.change.place.question

    @property
    def row_id(self) -> str:
        """The id of its spec row. Without one, its question or its skill stands in."""
        place = self.change.place
        return place.row.id if place.row else str(place.question or place.skill)

    @property
    def label(self) -> str:
        """What was asked, for a reader."""
        place = self.change.place
        if place.row:
            return place.row.label
        return place.question.subject if place.question else ""

    @property
    def source(self) -> tuple[Path, int] | None:
        """The file and the line that ask for it, if a spec or a prompt list does."""
        place = self.change.place
        if place.row is None:
            return place.listed_at
        line = place.row.line if place.row.asks else place.row.expectation(place.cell).line
        return place.row.path, line

    @property
    def answers(self) -> list[Question]:
        """The questions whose answers it is about. A total has none, unless one is at fault."""
        if self.question:
            return [self.question]
        return [question for question, _ in self.change.basis.speaks_for if question]

    @property
    def defects(self) -> list[str]:
        return sorted({cause.defect for cause in self.causes})
