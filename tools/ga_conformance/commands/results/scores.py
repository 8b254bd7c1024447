"""How good an implementation's answers are, question by question."""

from collections import Counter
from dataclasses import dataclass, field
from typing import NamedTuple

from ga_conformance.commands.results.result import Result
from ga_conformance.engine.grading import Grade, Mark
from ga_conformance.suite.model import Defect


class Ranked(NamedTuple):
    """A defect in a score's ranking, with the answer that shows it most clearly."""

    defect: Defect
    #: How many of the questions it spoils.
    spoils: int
    example: Grade


@dataclass
class ScoreResult(Result):
    """A grade for each answer, and the defects behind the wrong ones. A score never gates."""

    command, gates = "score", False

    grades: list[Grade] = field(default_factory=list)
    #: The worst first.
    ranking: list[Ranked] = field(default_factory=list)

    @property
    def compared(self) -> int:
        return len(self.grades)

    @property
    def marks(self) -> dict[str, Counter[Mark]]:
        """For each skill, how many of its answers have each mark."""
        by_skill: dict[str, Counter[Mark]] = {}
        for grade in self.grades:
            by_skill.setdefault(grade.question.skill, Counter())[grade.mark] += 1
        return by_skill
