"""One cell's verdict."""

from dataclasses import dataclass
from enum import Enum, StrEnum, auto
from pathlib import Path
from typing import Any

from ga_conformance.contract.questions import Question
from ga_conformance.knowledge.oracle import Cause
from ga_conformance.suite.model import Row

#: The tables of the cells that belong to no spec and no space.
OTHER_CELLS, EXAMPLE_PROMPTS = "Cells that no spec names", "Example prompts"


class Verdict(StrEnum):
    PASS = "pass"
    KNOWN = "known"
    FIXED = "fixed"
    REGRESSED = "regressed"
    REVIEW = "review"
    SAME = "same"
    EXPLAINED = "explained"
    UNEXPLAINED = "unexplained"
    ERROR = "error"
    SKIPPED = "skipped"
    #: As expected, but worked out without any answer, and so never counted as compared.
    THEORY = "theory"


#: Verdicts that no fix accounts for.
WRONG = (Verdict.ERROR, Verdict.REGRESSED, Verdict.UNEXPLAINED)


class Gating(Enum):
    CLEAN = auto()
    ACCEPTED = auto()
    #: It would block, had the baseline been accepted since it was added to the suite.
    NEWER = auto()
    BLOCKS = auto()


@dataclass(slots=True)
class Finding:
    """One cell and its verdict. In a diff, `expected` is A's value and `actual` is B's."""

    row: str
    column: str
    verdict: Verdict
    gating: Gating = Gating.CLEAN
    expected: Any = None
    actual: Any = None
    #: False if it failed, is not shown, or cannot be read.
    has_value: bool = True
    #: What the row asks.
    label: str = ""
    causes: frozenset[Cause] = frozenset()
    #: What findings without a defect are grouped by: the answer cell at fault, or the fault.
    topic: str = ""
    note: str = ""
    path: Path | None = None
    line: int = 0
    table: str = ""
    #: The question at fault, for asking again.
    question: Question | None = None
    #: The skill that it counts for.
    skill: str = ""
    #: Whether `path` is one of our own specs, which a user's repository does not hold.
    bundled: bool = False
    is_equally_right: bool = False
    spec: Row | None = None
    #: Under a spec's value, the changed cells of answers that are not listed apart.
    speaks_for: tuple[tuple[Question | None, str], ...] = ()
    #: Whether it could not be read, or not for certain.
    is_in_new_words: bool = False

    @property
    def answers(self) -> list[Question]:
        """Those that it is about. A total is about none, unless one is at fault."""
        if self.question:
            return [self.question]
        return [question for question, _ in self.speaks_for if question]

    @property
    def id(self) -> str:
        return f"{self.row}:{self.column}"

    @property
    def red(self) -> bool:
        return self.gating is Gating.BLOCKS

    @property
    def defects(self) -> list[str]:
        return sorted({cause.defect for cause in self.causes})
