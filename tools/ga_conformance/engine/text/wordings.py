"""The wordings that we know: those of the pin's answers, and those that a baseline has accepted."""

import re
from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from ga_conformance.baseline.model import ON_DISK, AcceptedAnswer, Why
from ga_conformance.engine.gate import Gate
from ga_conformance.pack_api.questions import Answer, Question
from ga_conformance.suite.wordings import wording_of, words_of_data

#: No reader gives these, so none can misread them.
_NEVER_READ = ("confidence", "can_handle")
#: A number that stands alone, and so is no part of a name.
_NUMBER = re.compile(r"[0-9](?<![\w#♯♭][0-9])[0-9]*+\b")


class _Lines(NamedTuple):
    """The digests of the lines in which one skill is known to answer."""

    #: We read the answers that have these without a doubt.
    readable: frozenset[str]
    #: These were accepted, but with cells that needed a review, so we may be misreading them.
    doubtful: frozenset[str]
    words_of_data: frozenset[str]


def _needed_a_review(accepted: AcceptedAnswer) -> bool:
    return any(cell.why is Why.REVIEWED for cell in accepted.cells.values())


class KnownWordings:
    """Tells which lines of an answer are new to us, and so which of its cells are certain."""

    def __init__(self, gate: Gate) -> None:
        self._gate, self._lines_of = gate, cache(self._gather)

    def _gather(self, skill: str) -> _Lines:
        pinned = self._gate.suite.wordings.get(skill, frozenset())
        readable, doubtful, data = set(pinned), set[str](), set[str]()
        for question, answer in self._gate.baseline.answers.get(skill, {}).items():
            if answer.listed and answer.text:
                lines = doubtful if _needed_a_review(answer) else readable
                lines.update(wording_of(question, answer.text))
                data.update(words_of_data(question, answer.text))
        return _Lines(frozenset(readable), frozenset(doubtful - pinned), frozenset(data))

    def unreadable_lines(self, question: Question, text: str) -> list[str]:
        """Return the lines of an answer that keep us from reading it for certain."""
        known = self._lines_of(question.skill)
        lines = ((line, wording_of(question, line)) for line in text.split("\n"))
        return [line for line, own in lines if own - known.readable or own & known.doubtful]

    def without_new_lines(self, question: Question, text: str) -> str:
        """Return an answer less its lines in a wording that is neither pinned nor accepted."""
        known = self._lines_of(question.skill)

        def is_known(line: str) -> bool:
            new_wording = wording_of(question, line) - known.readable - known.doubtful
            return not new_wording and words_of_data(question, line) <= known.words_of_data

        return "\n".join(filter(is_known, text.split("\n")))

    def _is_worded_as_accepted(self, question: Question, text: str) -> bool:
        """Whether a text differs in numbers at most from an accepted one that needed no review."""
        accepted = self._gate.answer_to(question)
        if not (accepted and accepted.text) or _needed_a_review(accepted):
            return False
        return _NUMBER.sub("0", text) == _NUMBER.sub("0", self._gate.text_of(question))

    def certain_cells(self, question: Question, answer: Answer) -> Collection[str] | None:
        """Name the cells that we cannot have misread, or return None if that is all of them.

        In a known wording all are certain. In any other, only those that are not read from text.
        """
        if answer.text is None or answer.text is ON_DISK or "outcome" in answer.stated:
            return None
        known = self._lines_of(question.skill)
        if not known.doubtful and self._is_worded_as_accepted(question, answer.text):
            return None  # finding the wording takes far longer, and would say the same
        lines = wording_of(question, answer.text)
        new, accepted = lines - known.readable, self._gate.answer_to(question)
        if new and accepted and accepted.text and not _needed_a_review(accepted):
            is_same = self._gate.accepts_text(question, answer.text)
            new -= lines if is_same else wording_of(question, self._gate.text_of(question))
        return (*_NEVER_READ, *answer.stated) if new or lines & known.doubtful else None
