"""An implementation's answers, asked for once and kept."""

import heapq
import time
from collections.abc import Callable, Collection, Generator, Iterable, Sequence
from contextlib import closing
from typing import Any, NamedTuple

from ga_conformance.baseline.asked import LAST_UNRECORDED_VERSION, asked_by_version
from ga_conformance.engine.certainty import held_to_its_point, read_in_new_words
from ga_conformance.engine.compare import Assessed
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.text.wordings import KnownWordings
from ga_conformance.implementations.base import Implementation, KnownAnswers
from ga_conformance.oracles.columns import Asked, Source, questions_in
from ga_conformance.oracles.oracle import NOTHING_TO_SAY, Assessment
from ga_conformance.oracles.reasons import ChangeKind
from ga_conformance.pack_api.questions import (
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
from ga_conformance.pack_api.skill import REFUSAL_CELLS
from ga_conformance.support.errors import UserError
from ga_conformance.support.progress import Progress

_SLOW_SECONDS = 1.0
SLOWEST_KEPT = 3
#: How GA, and our model of it, introduce themselves.
_NAMES_OF_GA = ("ga", "reference")
#: The implementation that is offered to other programs as the one to match.
_TARGET = "reference:fixed"


class Timing(NamedTuple):
    seconds: float
    implementation: str
    question: Question


class NoValue(Exception):
    """A cell that a column reads is not shown, cannot be read, or has no answer behind it."""

    def __init__(self, question: Question, cell: str, why: object = None) -> None:
        """`why` is UNREAD, a Failure, or None for a cell that is not shown."""
        self.question, self.cell, self.why = question, cell, why

    def __str__(self) -> str:
        if isinstance(self.why, Failure):
            return f"there is no answer to {self.question}: {self.why}"
        what = "cannot be read from" if self.why is UNREAD else "is not shown in"
        return f"{self.cell} {what} the answer to {self.question}"


class Answers:
    """One implementation's replies in one run, and how each stands to the pin's."""

    def __init__(
        self,
        gate: Gate,
        implementation: Implementation,
        view: Callable[[Question, Cells], Cells] | None = None,
    ) -> None:
        """`view` narrows each answer to the part that is to be compared."""
        self.suite, self.implementation, self.name = gate.suite, implementation, implementation.name
        self.replies: dict[Question, Reply] = {}
        self.slowest: list[Timing] = []
        #: What the specs' columns read their cells from.
        self.source = Source(self._values)
        self.wordings = KnownWordings(gate)
        self.is_ga = implementation.greeting.name.partition(":")[0] in _NAMES_OF_GA
        self._view = view
        self._answered: dict[Asked, list[Answer]] = {}
        self._assessments: dict[Question, Assessment] = {}
        packs, declared = self.suite.packs, implementation.greeting.skills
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
        """Return the implementation's own account of why it lacks a skill, if it gives one."""
        left_out = self.implementation.greeting.meta.get("left_out", {})
        return str(left_out.get(self.suite.packs.class_of(skill) or skill, ""))

    def why_lacking(self, skill: str) -> str:
        return self.why_left_out(skill) or f"{self.name} does not have it"

    def is_recorded_before(self, skill: str, value_id: str) -> bool:
        """Whether this is a recording from before one of our specs had this value."""
        version = self.implementation.recorded_with
        if version is None or version >= self.suite.version:
            return False
        return (
            version > LAST_UNRECORDED_VERSION
            or value_id not in asked_by_version(version, skill).values
        )

    def judged_cells(self, skill: str) -> tuple[str, ...]:
        """Return the cells that it shows and whose meaning we know."""
        return self._judged.get(skill, ())

    def stream(
        self, questions: Sequence[Question], known: KnownAnswers | None = None
    ) -> Generator[Reply, None, None]:
        """Ask some questions without keeping the replies, as a space may be too large to hold."""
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
        """Ask those questions that have no reply yet, and keep the replies.

        A step of `meanwhile` is taken before each reply, so that we work while the other side does.
        """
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
        """Return the answers to some questions, or raise NoValue for the first that failed."""
        if asked not in self._answered:
            self.fetch(questions := questions_in(asked))
            answers = []
            for question in questions:
                if isinstance(reply := self.replies[question], Failure):
                    raise NoValue(question, cell, reply)
                answers.append(reply)
            self._answered[asked] = answers
        return self._answered[asked]

    def _values(self, asked: Asked, cell: str) -> list[Any]:
        """Return one cell of each answer, for a spec's column, or raise NoValue."""
        questions = questions_in(asked)
        skill, not_shown = questions[0].skill, NoValue(questions[0], cell)
        shown = (*BESIDE_THE_CELLS, *self.implementation.shows(skill))
        if not self.has(skill) or cell not in shown:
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
        """Ask a question if need be, and return the cells that could be read of its answer."""
        self.fetch((question,))
        reply = self.replies.get(question)
        return readable(reply.cells) if isinstance(reply, Answer) else {}

    def text_of(self, question: Question) -> str | None:
        """Return the text of an answer that is kept, if it has one."""
        reply = self.replies.get(question)
        return reply.text if isinstance(reply, Answer) else None

    def cells_with_a_value(self, skill: str, cells: Cells) -> Collection[str]:
        """Name the judged cells of an answer that were read, or that a refusal rightly lacks."""
        judged = self.judged_cells(skill)
        if len(cells) >= len(judged) and UNREAD not in cells.values():
            return judged
        return [
            name
            for name in judged
            if (cells[name] is not UNREAD if name in cells else name not in REFUSAL_CELLS)
        ]

    def certain_cells(self, question: Question, answer: Answer) -> Collection[str] | None:
        """Name the cells that we cannot have misread, or return None if that is all of them."""
        if self.implementation.greeting.meta.get("read_from_text") is not True:
            return None
        return self.wordings.certain_cells(question, answer)

    def _assessment(self, question: Question, answer: Answer) -> Assessment:
        """Have the skill's oracle assess an answer, within the limits of `certainty`."""
        cells, oracle = answer.cells, self.suite.oracles[question.skill]
        if not (shown := self.cells_with_a_value(question.skill, cells)):
            return NOTHING_TO_SAY
        assessment = oracle.assess(question, readable(cells), shown, self.cells)
        if not assessment.changed:
            return assessment
        kinds = [proof.kind for proof in assessment.changed.values()]
        if ChangeKind.FIXED in kinds:
            assessment = held_to_its_point(assessment, self.suite.point_of(question), cells)
        if ChangeKind.WRONG in kinds and (certain := self.certain_cells(question, answer)):
            assessment = read_in_new_words(assessment, certain)
        return assessment

    def assess(self, question: Question, answer: Answer) -> Assessed:
        """Assess an answer that is not kept."""
        return self._with(answer.cells, self._assessment(question, answer))

    def assessed(self, question: Question) -> Assessed:
        """Assess an answer that is kept. It is done once."""
        reply = self.replies.get(question)
        if not isinstance(reply, Answer):
            return self._with({}, NOTHING_TO_SAY)
        if (assessment := self._assessments.get(question)) is None:
            assessment = self._assessments[question] = self._assessment(question, reply)
        return self._with(reply.cells, assessment)

    def _with(self, cells: Cells, assessment: Assessment) -> Assessed:
        return Assessed(cells, assessment, is_the_target=self.name == _TARGET, is_ga=self.is_ga)


def readable(cells: Cells) -> Cells:
    """Return an answer's cells without those that could not be read."""
    if UNREAD not in cells.values():
        return cells
    return {name: value for name, value in cells.items() if value is not UNREAD}
