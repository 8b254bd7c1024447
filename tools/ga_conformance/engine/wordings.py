"""Which of an answer's cells were read with certainty."""

from collections.abc import Collection
from functools import cache

from ga_conformance.baseline.model import ON_DISK, AcceptedAnswer, Why
from ga_conformance.contract.questions import Answer, Question
from ga_conformance.engine.gate import Gate
from ga_conformance.suite.wordings import wording_of

#: No reader gives these.
_NEVER_READ = ("confidence", "can_handle")


def _was_misread(accepted: AcceptedAnswer) -> bool:
    return any(cell.why is Why.REVIEWED for cell in accepted.cells.values())


class KnownWordings:
    """The pin's wordings, and the accepted ones that we read without a doubt."""

    def __init__(self, gate: Gate) -> None:
        self._gate, self._of_skill = gate, cache(self._find)

    def _find(self, skill: str) -> tuple[frozenset[str], frozenset[str]]:
        """The lines that are known, and the new ones of answers that needed a review."""
        pinned = self._gate.suite.wordings.get(skill, frozenset())
        accepted, misread = set(pinned), set[str]()
        for question, answer in self._gate.baseline.answers.get(skill, {}).items():
            if answer.listed and answer.text:
                (misread if _was_misread(answer) else accepted).update(
                    wording_of(question, answer.text)
                )
        return frozenset(accepted), frozenset(misread - pinned)

    def new_lines(self, question: Question, text: str) -> list[str]:
        known, misread = self._of_skill(question.skill)
        lines = ((line, wording_of(question, line)) for line in text.split("\n"))
        return [line for line, wording in lines if wording - known or wording & misread]

    def certain_cells(self, question: Question, answer: Answer) -> Collection[str] | None:
        """For an answer in a new wording. None if all are certain."""
        if answer.text is None or answer.text is ON_DISK or "outcome" in answer.stated:
            return None
        known, misread = self._of_skill(question.skill)
        lines, accepted = wording_of(question, answer.text), self._gate.answer_to(question)
        new = lines - known
        if new and accepted and accepted.text and not _was_misread(accepted):
            is_same = self._gate.accepts_text(question, answer.text)
            new -= lines if is_same else wording_of(question, self._gate.text_of(question))
        return (*_NEVER_READ, *answer.stated) if new or lines & misread else None
