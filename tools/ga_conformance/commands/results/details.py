"""What a report may show beside a finding. It takes time to work out, so it is done on request."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Any, Final

from ga_conformance.engine.answers import Answers, readable
from ga_conformance.engine.change import Change
from ga_conformance.engine.findings import Finding
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.spec_values import describes_the_pin
from ga_conformance.pack_api.questions import Answer, Cells, Question

#: Stands in place of a right value that is not known, as a known one may well be null.
UNKNOWN: Final = object()


class Details:
    """The details of a run that could not be made, which knows nothing."""

    def right_value(self, finding: Finding) -> Any:
        return UNKNOWN

    def value_before(self, finding: Finding) -> Any:
        return finding.change.was

    def behind_a_flag(self, finding: Finding) -> list[Finding]:
        return [finding]

    def text_of(self, question: Question) -> str | None:
        return None

    def unreadable_lines(self, question: Question) -> list[str]:
        return []

    def called(self, skill: str) -> str:
        return skill

    def in_words(self, question: Question) -> str:
        return str(question)


class RunDetails(Details):
    """The details of a run that has ended, from the answers of the implementation under test."""

    def __init__(
        self, answers: Answers, gate: Gate, findings: Sequence[Finding], is_diff: bool
    ) -> None:
        self._answers, self._gate, self._suite = answers, gate, answers.suite
        self._findings, self._is_diff = findings, is_diff
        self._right_cells = lru_cache(maxsize=16)(self._find_right_cells)

    def _cells(self, question: Question) -> Cells:
        reply = self._answers.replies.get(question)
        return readable(reply.cells) if isinstance(reply, Answer) else {}

    def _find_right_cells(self, question: Question) -> Cells:
        return self._suite.oracles[question.skill].right_cells(question, self._cells(question))

    @cached_property
    def _changes(self) -> dict[tuple[Question | None, str], Change]:
        return {(f.question, f.cell): f.change for f in self._findings if f.change.has_value}

    def _before_and_now(
        self, question: Question, names: Sequence[str], is_a_probe: bool
    ) -> tuple[Cells, Cells]:
        """Return some cells of an answer as they were and as they are, as far as that is known.

        A diff keeps only the cells that differ, and so does a probe.
        """
        if not (self._is_diff or is_a_probe):
            return self._suite.oracles[question.skill].pinned(question) or {}, self._cells(question)
        changes = {n: change for n in names if (change := self._changes.get((question, n)))}
        return {n: c.was for n, c in changes.items()}, {n: c.now for n, c in changes.items()}

    def behind_a_flag(self, finding: Finding) -> list[Finding]:
        """Restate a flag's finding in the cells that it is raised over. Any other stays as it is.

        So does one of a user's own case, as they asked about the flag itself.
        """
        change, question = finding.change, finding.question
        if question is None or (change.place.row and not change.place.row.bundled):
            return [finding]
        skill = self._suite.packs.skill(question.skill)
        if finding.cell not in skill.flags or not change.has_value:
            return [finding]
        was, now = self._before_and_now(
            question, skill.flags[finding.cell], change.place.is_a_probe
        )
        right = self._right_cells(question) if change.now else {}
        names = skill.cells_to_tell(finding.cell, was, now, right)
        if names == [finding.cell]:
            return [finding]
        places = (change.place._replace(cell=name, row=None) for name in names)
        changes = (
            change._replace(place=at, was=was.get(at.cell), now=now.get(at.cell)) for at in places
        )
        return [replace(finding, change=restated, entry=None) for restated in changes]

    def right_value(self, finding: Finding) -> Any:
        """Return what a user's spec expects, or else what theory says, or else UNKNOWN."""
        row, question = finding.change.place.row, finding.question
        if row and not row.asks:
            expectation = row.expectation(finding.cell)
            if not describes_the_pin(self._suite, row, expectation):
                return expectation.value
            if row.question is None:
                return self._suite.forecasts.right_value(expectation.compute)
        return self._right_cells(question).get(finding.cell, UNKNOWN) if question else UNKNOWN

    def value_before(self, finding: Finding) -> Any:
        """Return the value that a cell had when it was accepted, as far as the baseline tells.

        A change is measured from the pin, but a reviewer compares it with the last green build.
        """
        change, question, gate = finding.change, finding.question, self._gate
        row = change.place.row
        if self._is_diff or question is None or gate.suite.packs.is_surveyed(question.skill):
            return change.was
        if change.place.is_a_probe:
            return change.was
        if entry := gate.entry(change.place):
            return entry.value
        oracle = self._suite.oracles[question.skill]
        fixes = frozenset(c.defect for c in gate.whole_fixes if c.skill == question.owner)
        if not fixes or (row and row.question is None) or oracle.pinned(question) is None:
            return change.was
        return oracle.mended(question, fixes & oracle.defects).get(finding.cell, change.was)

    def text_of(self, question: Question) -> str | None:
        return self._answers.text_of(question)

    def unreadable_lines(self, question: Question) -> list[str]:
        return self._answers.wordings.unreadable_lines(question, self.text_of(question) or "")

    def called(self, skill: str) -> str:
        return self._suite.packs.skill(skill).called or skill

    def in_words(self, question: Question) -> str:
        """Tell a question with its skill, or in that skill's own words if it has some."""
        asks = self._suite.packs.skill(question.skill).asks
        return asks.format(subject=question.subject) if asks else str(question)
