"""Spare the reading of answers whose whole text is the accepted one.

`accept` marks each answer of a space whose text it read as just the pin's cells. If the bridge
finds the same text again, it sends no text and reads none, and the pin's cells stand in. The marks
count only in the suite version that made them, as another may read a text otherwise.
"""

from collections.abc import Collection, Sequence

from ga_conformance.baseline.model import AcceptedAnswer
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.gate import Gate
from ga_conformance.pack_api.questions import ANSWERED, Answer, Cells, Question
from ga_conformance.suite.suite import Suite
from ga_conformance.support.text import digest_of


def is_as_at_pin(suite: Suite, question: Question, cells: Cells) -> bool:
    is_answered = cells.get("outcome") == ANSWERED
    return is_answered and cells == suite.oracles[question.skill].pinned(question)


def _with_private_changes(answers: Answers, questions: Sequence[Question]) -> set[str]:
    """Ask these questions, and name the skills in which a cell that no text shows has changed.

    Such a change leaves the text as it was, so every answer of those skills must be read.
    """
    skill_of = answers.suite.packs.skill
    answers.fetch(asked := [question for question in questions if skill_of(question.skill).private])
    return {
        question.skill
        for question in asked
        if skill_of(question.skill).private & answers.assessed(question).assessment.changed.keys()
    }


class Unchanged:
    """The accepted answers that an implementation need not read again."""

    def __init__(self, gate: Gate, always_read: Collection[Question], answers: Answers) -> None:
        self._suite, self._baseline, self._always_read = gate.suite, gate.baseline, always_read
        self._skills: set[str] = set()
        if gate.baseline.suite_version == gate.suite.version:
            for skill, accepted in gate.baseline.answers.items():
                if any(answer.as_at_pin for answer in accepted.values()):
                    self._skills.add(skill)
        sample = [question for question in always_read if question.skill in self._skills]
        self._skills -= _with_private_changes(answers, sample)

    def _marked(self, question: Question) -> AcceptedAnswer | None:
        accepted = self._baseline.answer_to(question)
        is_marked = accepted and accepted.as_at_pin and question.skill in self._skills
        return accepted if is_marked and question not in self._always_read else None

    def digest_of(self, question: Question) -> bytes:
        """Return the digest of the accepted text, or nothing if the answer must be read."""
        accepted = self._marked(question)
        if accepted is None or not accepted.text:
            return b""
        return accepted.digest or digest_of(accepted.text)

    def answer(self, question: Question, stated: Cells) -> Answer:
        """Return the answer that had that digest, with the cells that come from no text."""
        pinned = self._suite.oracles[question.skill].pinned(question) or {}
        cells = pinned if stated.items() <= pinned.items() else {**pinned, **stated}
        accepted = self._marked(question)
        return Answer(cells, accepted.text if accepted else None)
