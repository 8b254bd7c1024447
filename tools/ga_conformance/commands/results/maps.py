"""A map of a diff: both sides' answers over a space that has a grid, with a verdict for each."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ga_conformance.engine.change import CANNOT_BE_READ
from ga_conformance.engine.findings import WORST_FIRST, Finding, Verdict
from ga_conformance.pack_api.questions import UNREAD, Answer, Question, Reply
from ga_conformance.pack_api.space import Space
from ga_conformance.support.text import plain


@dataclass
class SpaceMap:
    """Each list has an entry for each question of the space, in its order."""

    space: Space
    verdicts: list[Verdict] = field(default_factory=list)
    #: The defects that explain each difference.
    causes: list[str] = field(default_factory=list)
    #: A number for each distinct value, as thousands of answers share few.
    values: dict[str, int] = field(default_factory=dict)
    #: For A and for B, the numbers of each cell's values.
    sides: Sequence[dict[str, list[int]]] = field(default_factory=lambda: ({}, {}))
    points: int = 0

    @property
    def is_whole(self) -> bool:
        return self.points == len(self.space.questions)

    def add(self, replies: Sequence[Reply], cells: Sequence[str]) -> None:
        """Add these cells of both replies to the space's next question."""
        self.points += 1
        for side, reply in zip(self.sides, replies, strict=True):
            for cell in cells:
                value = reply.cells.get(cell) if isinstance(reply, Answer) else reply.cause
                text = CANNOT_BE_READ if value is UNREAD else plain(value)
                side.setdefault(cell, []).append(self.values.setdefault(text, len(self.values)))

    def colour(self, findings: Iterable[Finding]) -> None:
        """Give each point the worst verdict of its answer's findings."""
        by_question: dict[Question | None, list[Finding]] = defaultdict(list)
        for finding in findings:
            by_question[finding.question].append(finding)
        for question in self.space.questions:
            own = by_question.get(question, [])
            verdicts = (finding.verdict for finding in own)
            self.verdicts.append(min(verdicts, key=WORST_FIRST.index, default=Verdict.SAME))
            self.causes.append(", ".join(sorted({name for f in own for name in f.defects})))
