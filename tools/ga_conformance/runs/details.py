"""Right values, unknown wordings and shared traits, from a run that has ended."""

from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from typing import Any

from ga_conformance.contract.questions import Answer, Cells, Question
from ga_conformance.engine.answers import Answers, readable
from ga_conformance.engine.values import describes_the_pin
from ga_conformance.results.details import UNKNOWN, Details
from ga_conformance.results.findings import Finding
from ga_conformance.suite.traits import shared_trait


class RunDetails(Details):
    def __init__(self, answers: Answers, asked: Iterable[Question]) -> None:
        self._answers, self._suite, self._asked = answers, answers.suite, asked
        self._right_cells = lru_cache(maxsize=16)(self._find_right_cells)
        self._trait = cache(self._find_trait)

    def _find_right_cells(self, question: Question) -> Cells:
        reply = self._answers.replies.get(question)
        cells = readable(reply.cells) if isinstance(reply, Answer) else {}
        return self._suite.oracles[question.skill].right_cells(question, cells)

    def right(self, finding: Finding) -> Any:
        row, question = finding.spec, finding.question
        if row and not row.asks:
            expectation = row.expectation(finding.column)
            if not describes_the_pin(self._suite, row, expectation):
                return expectation.value
            if row.question is None:
                return self._suite.forecasts.right_value(expectation.compute)
        return self._right_cells(question).get(finding.column, UNKNOWN) if question else UNKNOWN

    def new_lines(self, question: Question) -> list[str]:
        return self._answers.wordings.new_lines(question, self._answers.text_of(question) or "")

    def _find_trait(self, questions: Sequence[Question]) -> str:
        skills = {question.skill for question in questions}
        return shared_trait(questions, [q for q in self._asked if q.skill in skills])

    def trait(self, questions: Sequence[Question]) -> str:
        return self._trait(tuple(questions))
