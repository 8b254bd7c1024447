"""An implementation's answers, asked for once and kept."""

import heapq
import time
from collections.abc import Callable, Collection, Generator, Iterable, Sequence
from contextlib import closing
from typing import Any

from ga_conformance.contract.questions import (
    BESIDE_THE_CELLS,
    DATA,
    TEXT,
    UNREAD,
    Answer,
    Cells,
    Failure,
    Question,
    Reply,
    is_refusal,
)
from ga_conformance.contract.skill import REFUSAL_CELLS
from ga_conformance.engine.compare import Side
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.wordings import KnownWordings
from ga_conformance.implementations.base import Implementation, KnownAnswers
from ga_conformance.knowledge.certainty import held_to_its_point, read_in_new_words
from ga_conformance.knowledge.columns import Asked, Source, questions_in
from ga_conformance.knowledge.oracle import NOTHING_TO_SAY, Assessment, Change
from ga_conformance.results.runs import Timing
from ga_conformance.suite.suite import Suite
from ga_conformance.support.errors import UserError
from ga_conformance.support.progress import Progress

_SLOW_SECONDS = 1.0
SLOWEST_KEPT = 3


class NoValue(Exception):
    """A cell that a column reads is not shown, cannot be read, or has no answer behind it."""

    def __init__(self, question: Question, cell: str, why: object = None) -> None:
        self.question, self.cell, self.why = question, cell, why


class Answers:
    def __init__(
        self,
        suite: Suite,
        implementation: Implementation,
        view: Callable[[Question, Cells], Cells] | None = None,
    ) -> None:
        """`view` narrows each answer to the part that is to be compared."""
        self.suite, self.implementation, self.name = suite, implementation, implementation.name
        self.replies: dict[Question, Reply] = {}
        self.slowest: list[Timing] = []
        self.source = Source(self._values)
        #: A run with a baseline adds the accepted ones.
        self.wordings = KnownWordings(Gate(suite))
        self._view = view
        self._answered: dict[Asked, list[Answer]] = {}
        self._assessments: dict[Question, Assessment] = {}
        packs, declared = suite.packs, implementation.greeting.skills
        self._judged = {
            skill: tuple(cell for cell in cells if cell in packs.skill(skill).cells)
            for skill, cells in declared.items()
            if packs.is_known(skill)
        }
        # A program's own skill may be the namesake of a pack's, and share none of its cells.
        self._skills = {s for s in declared if s not in packs.skills or self._judged[s]}

    def has(self, skill: str) -> bool:
        return skill in self._skills

    def why_left_out(self, skill: str) -> str:
        left_out = self.implementation.greeting.meta.get("left_out", {})
        return str(left_out.get(self.suite.packs.class_of(skill) or skill, ""))

    def judged_cells(self, skill: str) -> tuple[str, ...]:
        """The cells that it shows and whose meaning we know."""
        return self._judged.get(skill, ())

    def stream(
        self, questions: Sequence[Question], known: KnownAnswers | None = None
    ) -> Generator[Reply, None, None]:
        """Ask without keeping, for spaces too large to hold."""
        with closing(self.implementation.ask_knowing(questions, known)) as replies:
            for question in questions:
                started = time.perf_counter()
                reply = next(replies)
                if (seconds := time.perf_counter() - started) > _SLOW_SECONDS:
                    timing = Timing(seconds, self.name, question)
                    self.slowest = heapq.nlargest(SLOWEST_KEPT, [*self.slowest, timing])
                if isinstance(reply, Failure) and reply.is_ours:
                    raise UserError(reply.cause)
                if self._view and isinstance(reply, Answer):
                    reply = reply._replace(cells=self._view(question, reply.cells))
                yield reply

    def fetch(
        self,
        questions: Iterable[Question],
        meanwhile: Iterable[object] = (),
        known: KnownAnswers | None = None,
    ) -> None:
        """The steps of `meanwhile` are taken between replies, while the implementation works."""
        missing = [q for q in questions if q not in self.replies and q.skill in self._skills]
        if not missing:
            return
        missing, steps = list(dict.fromkeys(missing)), iter(meanwhile)
        with (
            Progress(self.name, len(missing)) as progress,
            closing(self.stream(missing, known)) as replies,
        ):
            for question in missing:
                progress.detail = question
                next(steps, None)
                self.replies[question] = next(replies)
                progress.done += 1

    def _answers(self, asked: Asked, cell: str) -> list[Answer]:
        if asked not in self._answered:
            self.fetch(questions := questions_in(asked))
            found = []
            for question in questions:
                if isinstance(reply := self.replies[question], Failure):
                    raise NoValue(question, cell, reply)
                found.append(reply)
            self._answered[asked] = found
        return self._answered[asked]

    def _values(self, asked: Asked, cell: str) -> list[Any]:
        questions = questions_in(asked)
        skill, not_shown = questions[0].skill, NoValue(questions[0], cell)
        if not self.has(skill) or cell not in (
            *BESIDE_THE_CELLS,
            *self.implementation.shows(skill),
        ):
            raise not_shown
        answers = self._answers(asked, cell)
        if cell in BESIDE_THE_CELLS and any(answer.raw is None for answer in answers):
            raise not_shown
        if cell == DATA:
            return [answer.data for answer in answers]
        if cell == TEXT:
            return [(answer.raw or "").replace("\r\n", "\n") for answer in answers]
        lacking = [answer.cells for answer in answers if cell not in answer.cells]
        # A refusal rightly has none of a skill's own cells.
        is_due = cell in REFUSAL_CELLS or not all(map(is_refusal, lacking))
        if lacking and is_due and cell in self.judged_cells(skill):
            raise not_shown
        values = [answer.cells.get(cell) for answer in answers]
        if UNREAD in values:
            raise NoValue(questions[values.index(UNREAD)], cell, UNREAD)
        return values

    def cells(self, question: Question) -> Cells:
        """The cells that could be read; none if there is no answer."""
        self.fetch((question,))
        reply = self.replies.get(question)
        return readable(reply.cells) if isinstance(reply, Answer) else {}

    def text_of(self, question: Question) -> str | None:
        """Of an answer that is kept."""
        reply = self.replies.get(question)
        return reply.text if isinstance(reply, Answer) else None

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

    def certain_cells(self, question: Question, answer: Answer) -> Collection[str] | None:
        """None unless its cells were read from a text in a new wording."""
        if self.implementation.greeting.meta.get("read_from_text") is not True:
            return None
        return self.wordings.certain_cells(question, answer)

    def assess(self, question: Question, answer: Answer) -> Assessment:
        cells, oracle = answer.cells, self.suite.oracles[question.skill]
        if not (seen := self.seen_cells(question.skill, cells)):
            return NOTHING_TO_SAY
        found = oracle.assess(question, readable(cells), seen, self.cells)
        if not found.changed:
            return found
        changes = {proof.change for proof in found.changed.values()}
        if Change.FIXED in changes:
            point = oracle.point(question) or self.suite.packs.skill(question.skill).point
            found = held_to_its_point(found, point, cells)
        if Change.WRONG in changes and (certain := self.certain_cells(question, answer)):
            found = read_in_new_words(found, certain)
        return found

    def side(self, question: Question) -> Side:
        """Of an answer that is kept."""
        reply = self.replies.get(question)
        if not isinstance(reply, Answer):
            return Side({}, NOTHING_TO_SAY)
        if (found := self._assessments.get(question)) is None:
            found = self._assessments[question] = self.assess(question, reply)
        return Side(reply.cells, found)


def readable(cells: Cells) -> Cells:
    if UNREAD not in cells.values():
        return cells
    return {name: value for name, value in cells.items() if value is not UNREAD}
