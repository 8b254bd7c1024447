"""An implementation's answers, asked for once and kept."""

import heapq
import time
from collections.abc import Callable, Collection, Generator, Iterable, Sequence
from contextlib import closing
from typing import Any

from ga_conformance import registry
from ga_conformance.contract.questions import (
    UNREAD,
    Answer,
    Cells,
    Failure,
    Question,
    Reply,
    is_refusal,
)
from ga_conformance.contract.skill import REFUSAL_CELLS
from ga_conformance.implementations.base import Implementation
from ga_conformance.knowledge.oracle import NOTHING_TO_SAY, Assessment
from ga_conformance.knowledge.oracles import oracle_for
from ga_conformance.suite.model import TEXT
from ga_conformance.support.progress import Progress
from ga_conformance.verdicts.reading import Asked, Source, questions_in
from ga_conformance.verdicts.result import Participant, Result, Timing

_SLOW_SECONDS = 1.0
_SLOWEST_KEPT = 3


class NotShown(Exception):
    """The implementation does not show this cell."""

    def __init__(self, skill: str, cell: str) -> None:
        self.skill, self.cell = skill, cell


class NoAnswer(Exception):
    def __init__(self, question: Question, failure: Failure) -> None:
        self.question, self.failure = question, failure


class NotRead(Exception):
    """This cell could not be read from the answer's text."""

    def __init__(self, question: Question, cell: str) -> None:
        self.question, self.cell = question, cell


def unread_in(cells: Cells) -> list[str]:
    return [name for name, value in cells.items() if value is UNREAD]


class Answers(Source):
    def __init__(
        self, implementation: Implementation, view: Callable[[Question, Cells], Cells] | None = None
    ) -> None:
        """`view` narrows each answer to the part that is to be compared."""
        super().__init__()
        self.implementation = implementation
        self.replies: dict[Question, Reply] = {}
        self._view = view
        self._answered: dict[Asked, list[Answer]] = {}
        self._slowest: list[Timing] = []
        self._assessments: dict[Question, Assessment] = {}
        self._judged = {
            skill: tuple(cell for cell in cells if cell in registry.skill_named(skill).cells)
            for skill, cells in implementation.greeting.skills.items()
            if registry.is_known(skill)
        }
        declared = implementation.greeting.skills
        # A program's own skill may be the namesake of a pack's, and share none of its cells.
        self._skills = {s for s in declared if s not in registry.skills() or self._judged[s]}

    def has(self, skill: str) -> bool:
        return skill in self._skills

    def judged_cells(self, skill: str) -> tuple[str, ...]:
        """The cells that it shows and whose meaning we know."""
        return self._judged.get(skill, ())

    def stream(self, questions: Sequence[Question]) -> Generator[Reply, None, None]:
        """Ask without keeping, for spaces too large to hold."""
        with closing(self.implementation.ask(questions)) as replies:
            for question in questions:
                started = time.perf_counter()
                reply = next(replies)
                if (seconds := time.perf_counter() - started) > _SLOW_SECONDS:
                    timing = Timing(seconds, self.implementation.name, question)
                    self._slowest = heapq.nlargest(
                        _SLOWEST_KEPT, [*self._slowest, timing], _seconds
                    )
                if self._view and isinstance(reply, Answer):
                    reply = reply._replace(cells=self._view(question, reply.cells))
                yield reply

    def fetch(self, questions: Iterable[Question], meanwhile: Iterable[object] = ()) -> None:
        """The steps of `meanwhile` are taken between replies, while the implementation works."""
        missing = [q for q in questions if q not in self.replies and q.skill in self._skills]
        if not missing:
            return
        missing, steps = list(dict.fromkeys(missing)), iter(meanwhile)
        with (
            Progress(self.implementation.name, len(missing)) as progress,
            closing(self.stream(missing)) as replies,
        ):
            for question in missing:
                progress.detail = question
                next(steps, None)
                self.replies[question] = next(replies)
                progress.done += 1

    def _answers(self, asked: Asked) -> list[Answer]:
        if asked not in self._answered:
            questions = questions_in(asked)
            self.fetch(questions)
            found = []
            for question, reply in zip(
                questions, map(self.replies.__getitem__, questions), strict=True
            ):
                if isinstance(reply, Failure):
                    raise NoAnswer(question, reply)
                found.append(reply)
            self._answered[asked] = found
        return self._answered[asked]

    def _values(self, asked: Asked, cell: str) -> list[Any]:
        questions = questions_in(asked)
        skill = questions[0].skill
        if not self.has(skill) or (cell != TEXT and cell not in self.implementation.shows(skill)):
            raise NotShown(skill, cell)
        answers = self._answers(asked)
        if cell == TEXT:
            if any(answer.raw is None for answer in answers):
                raise NotShown(skill, cell)
            return [(answer.raw or "").replace("\r\n", "\n") for answer in answers]
        lacking = [answer.cells for answer in answers if cell not in answer.cells]
        # A refusal rightly has none of a skill's own cells.
        is_due = cell in REFUSAL_CELLS or not all(map(is_refusal, lacking))
        if lacking and is_due and cell in self.judged_cells(skill):
            raise NotShown(skill, cell)
        values = [answer.cells.get(cell) for answer in answers]
        if UNREAD in values:
            raise NotRead(questions[values.index(UNREAD)], cell)
        return values

    def cells(self, question: Question) -> Cells:
        """The cells that could be read; none if there is no answer."""
        self.fetch((question,))
        reply = self.replies.get(question)
        if not isinstance(reply, Answer):
            return {}
        return {name: value for name, value in reply.cells.items() if value is not UNREAD}

    def seen_cells(self, skill: str, cells: Cells) -> Collection[str]:
        """Those judged cells of an answer that have a value, or that a refusal rightly lacks."""
        judged = self.judged_cells(skill)
        if len(cells) >= len(judged) and UNREAD not in cells.values():
            return judged
        return [
            name
            for name in judged
            if (cells[name] is not UNREAD if name in cells else name not in REFUSAL_CELLS)
        ]

    def assess(self, question: Question, cells: Cells) -> Assessment:
        if not (seen := self.seen_cells(question.skill, cells)):
            return NOTHING_TO_SAY
        if seen is not self._judged[question.skill] and UNREAD in cells.values():
            cells = {name: value for name, value in cells.items() if value is not UNREAD}
        return oracle_for(question.skill).assess(question, cells, seen, self.cells)

    def assessment(self, question: Question) -> Assessment:
        """Of an answer that is kept."""
        found = self._assessments.get(question)
        if found is None:
            reply = self.replies.get(question)
            found = self.assess(question, reply.cells) if isinstance(reply, Answer) else None
            found = self._assessments[question] = found or NOTHING_TO_SAY
        return found

    def describe(self, result: Result) -> None:
        """Add to a result who answered, and what was noticed on the way."""
        implementation = self.implementation
        meta = {k: v for k, v in implementation.greeting.meta.items() if k != "notices"}
        result.participants.append(
            Participant(implementation.name, implementation.greeting.name, meta)
        )
        result.notices = list(dict.fromkeys([*result.notices, *implementation.notices]))
        result.problems += implementation.problems
        result.slowest = heapq.nlargest(_SLOWEST_KEPT, result.slowest + self._slowest, _seconds)


def _seconds(timing: Timing) -> float:
    return timing.seconds
