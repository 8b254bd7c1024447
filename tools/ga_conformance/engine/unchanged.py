"""Answers that need not be read again, as their whole text is the accepted one."""

from collections.abc import Collection, Sequence

from ga_conformance.baseline.model import AcceptedAnswer
from ga_conformance.contract.questions import ANSWERED, Answer, Cells, Question
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.gate import Gate
from ga_conformance.suite.suite import Suite
from ga_conformance.support.text import digest_of


def is_as_at_pin(suite: Suite, question: Question, cells: Cells) -> bool:
    is_answered = cells.get("outcome") == ANSWERED
    return is_answered and cells == suite.oracles[question.skill].pinned(question)


def _with_private_changes(answers: Answers, questions: Sequence[Question]) -> set[str]:
    """A fix of what the text does not show leaves it as it was, so such skills are read whole."""
    skill_of = answers.suite.packs.skill
    answers.fetch(asked := [question for question in questions if skill_of(question.skill).private])
    return {
        q.skill
        for q in asked
        if skill_of(q.skill).private & answers.side(q).assessment.changed.keys()
    }


class Unchanged:
    """`accept` marks the answers of spaces that it read as the pin's. The mark holds only for the
    suite version that made it, as another may read or expect otherwise."""

    def __init__(self, gate: Gate, always_read: Collection[Question], answers: Answers) -> None:
        self._suite, self._baseline, self._always_read = gate.suite, gate.baseline, always_read
        is_current = gate.baseline.suite_version == gate.suite.version
        marked = (
            s
            for s, kept in gate.baseline.answers.items()
            if any(a.as_at_pin for a in kept.values())
        )
        self._skills = set(marked if is_current else ())
        self._skills -= _with_private_changes(
            answers, [q for q in always_read if q.skill in self._skills]
        )

    def _kept(self, question: Question) -> AcceptedAnswer | None:
        kept = self._baseline.answer_to(question)
        is_marked = kept and kept.as_at_pin and question.skill in self._skills
        return kept if is_marked and question not in self._always_read else None

    def digest_of(self, question: Question) -> bytes:
        kept = self._kept(question)
        return (kept.digest or digest_of(kept.text)) if kept and kept.text else b""

    def answer(self, question: Question, stated: Cells) -> Answer:
        pinned = self._suite.oracles[question.skill].pinned(question) or {}
        cells = pinned if stated.items() <= pinned.items() else {**pinned, **stated}
        kept = self._kept(question)
        return Answer(cells, kept.text if kept else None)
