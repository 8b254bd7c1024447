"""How good an implementation's answers are, question by question."""

from collections import Counter
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

from ga_conformance.contract.knowledge import NO_FIXES, Fixes
from ga_conformance.contract.questions import Cells, Question
from ga_conformance.knowledge.oracle import Faults
from ga_conformance.results.runs import Result
from ga_conformance.suite.model import Defect


class Mark(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    REFUSED = "refused"
    UNJUDGED = "unjudged"


class Grade(NamedTuple):
    question: Question
    mark: Mark
    faults: Faults
    got: Cells
    #: A right answer, as far as one is known.
    right: Cells
    #: The cells that the question is for.
    point: frozenset[str]

    @property
    def defects(self) -> Fixes:
        return NO_FIXES.union(*self.faults.values())


class Ranked(NamedTuple):
    defect: Defect
    #: How many of the questions it spoils.
    spoils: int
    example: Grade


@dataclass
class ScoreResult(Result):
    command, gates = "score", False

    grades: list[Grade] = field(default_factory=list)
    #: The worst first.
    ranking: list[Ranked] = field(default_factory=list)

    @property
    def compared(self) -> int:
        return len(self.grades)

    @property
    def marks(self) -> dict[str, Counter[Mark]]:
        """By skill."""
        found: dict[str, Counter[Mark]] = {}
        for grade in self.grades:
            found.setdefault(grade.question.skill, Counter())[grade.mark] += 1
        return found
