"""What the answers show of one cell, before controls and the baseline have their say."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from ga_conformance.contract.questions import Question
from ga_conformance.knowledge.oracle import Proof
from ga_conformance.suite.catalogue import WHOLE_ANSWERS
from ga_conformance.suite.model import TEXT, Row
from ga_conformance.support.text import plain
from ga_conformance.verdicts.result import Cause, Finding, Verdict

#: In place of a cell's name: every cell of a skill, or all that could not be read of an answer.
EVERYTHING, UNREAD_CELLS = "everything", "unread cells"
_UNREAD_VALUE = "(cannot be read)"


class Seen(Enum):
    AS_EXPECTED = auto()
    #: As expected, but worked out without any answer.
    THEORY = auto()
    KNOWN = auto()
    #: With no answer at the pin to compare it with.
    NEW = auto()
    EQUALLY_RIGHT = auto()
    FIXED = auto()
    WRONG = auto()
    UNPROVED = auto()
    UNREAD = auto()
    NOT_SHOWN = auto()
    NOT_RECORDED = auto()
    FAILED = auto()


SEEN_BY_PROOF = {
    Proof.FIXED: Seen.FIXED,
    Proof.EQUALLY_RIGHT: Seen.EQUALLY_RIGHT,
    Proof.WRONG: Seen.WRONG,
    Proof.NONE: Seen.UNPROVED,
}
#: Changes that nothing excuses, and that a baseline must hold one by one.
UNEXCUSED = (Seen.WRONG, Seen.UNPROVED, Seen.UNREAD)
NOT_THERE = (Seen.NOT_SHOWN, Seen.NOT_RECORDED, Seen.FAILED)
WITHOUT_VALUE = (Seen.UNREAD, *NOT_THERE)


def topic_of(skill: str, cell: str) -> str:
    return f"{skill}: {'text' if cell == TEXT else cell}"


@dataclass(frozen=True, slots=True)
class Observation:
    seen: Seen
    skill: str
    column: str
    #: The spec row that expects it, or None for a cell that no spec names.
    row: Row | None = None
    line: int = 0
    #: The question behind it; under a column that reads several, the one at fault.
    question: Question | None = None
    #: Where a cell that no spec names is shown.
    table: str = ""
    expected: Any = None
    actual: Any = None
    #: The defects that it still shows if it is known, or that it mends if it is fixed.
    causes: frozenset[Cause] = frozenset()
    #: Defects whose fix, alone, changes it.
    moved_by: frozenset[Cause] = frozenset()
    #: Those that it proves to be still there.
    lingering: frozenset[Cause] = frozenset()
    #: The changed cells of answers that a spec's value rests on, unless it is a total.
    rests_on: tuple[tuple[Question, str], ...] = ()
    #: Whether some answer under it changed to another right one.
    has_alternative: bool = False
    #: Whether its question is one of the skill's own example prompts.
    is_example: bool = False
    #: Whether its question is one that `check` and `accept` may not ask.
    beyond_check: bool = False
    topic: str = ""
    note: str = ""

    @property
    def id(self) -> str:
        return f"{self.row.id if self.row else self.question or self.skill}:{self.column}"

    @property
    def since(self) -> int:
        return self.row.since if self.row else WHOLE_ANSWERS

    @property
    def value(self) -> str:
        """As a baseline holds it."""
        return _UNREAD_VALUE if self.seen is Seen.UNREAD and self.row else plain(self.actual)

    def finding(self, verdict: Verdict, red: bool = False, **other: Any) -> Finding:
        row, question = self.row, self.question
        usual = {"expected": self.expected, "topic": self.topic, "note": self.note}
        return Finding(
            row.id if row else str(question or self.skill),
            self.column,
            verdict,
            actual=self.actual,
            label=row.label if row else question.subject if question else "",
            red=red,
            path=row.path if row else None,
            line=self.line,
            table=row.table if row else self.table,
            question=question,
            skill=self.skill,
            bundled=bool(row and row.bundled),
            seen=self.seen not in WITHOUT_VALUE,
            **(usual | other),
        )


def unread_cells(question: Question, names: list[str], table: str) -> Observation:
    """One observation for all that cannot be read of an answer."""
    return Observation(
        Seen.UNREAD,
        question.owner,
        UNREAD_CELLS,
        question=question,
        table=table,
        actual=names,
        topic=f"{question.skill}: text that cannot be read",
        note=f"cannot be read from the answer: {', '.join(names)}",
    )
