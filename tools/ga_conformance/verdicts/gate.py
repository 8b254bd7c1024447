"""What a baseline lets through."""

from dataclasses import dataclass, field
from functools import cached_property

from ga_conformance.contract.knowledge import Fixes
from ga_conformance.suite.catalogue import catalogue
from ga_conformance.support.text import plain
from ga_conformance.verdicts.baseline import Accepted, Baseline, Why
from ga_conformance.verdicts.observation import WITHOUT_VALUE, Observation, Seen
from ga_conformance.verdicts.result import Cause

#: Longer totals than this are not totals.
_MOST_DIGITS = 18


def _toward(start: str, accepted: str, now: str) -> bool:
    """Whether a total has slid from its accepted value back towards the pin's."""
    if not all(text.isdecimal() and len(text) <= _MOST_DIGITS for text in (start, accepted, now)):
        return False
    return abs(int(now) - int(start)) < abs(int(accepted) - int(start))


def counts_as_evidence(cause: Cause, cell: Observation) -> bool:
    defect = catalogue().defects.get(cause.defect)
    if defect is None or not defect.witnesses_only:
        return True
    return cell.row is not None and cell.row.id in defect.witnesses


@dataclass(frozen=True)
class Gate:
    baseline: Baseline = field(default_factory=lambda: Baseline(catalogue().version))
    allow_fixed: bool = False

    @cached_property
    def whole_fixes(self) -> frozenset[Cause]:
        return frozenset({*self.baseline.fixed, *self.baseline.vouched})

    @cached_property
    def defects(self) -> Fixes:
        """Those that it holds to be fixed somewhere, if only in part."""
        causes = {*self.whole_fixes, *self.baseline.partly_fixed}
        return frozenset(cause.defect for cause in causes)

    @cached_property
    def _partly_fixed(self) -> dict[str, dict[str, str]]:
        """For each spec value, what it was accepted as for each defect."""
        by_id: dict[str, dict[str, str]] = {}
        for cause, cells in self.baseline.partly_fixed.items():
            for cell, value in cells.items():
                by_id.setdefault(cell, {})[cause.defect] = value
        return by_id

    @cached_property
    def _accepted_values(self) -> set[tuple[str, str, str]]:
        return {
            (question.owner, name, cell.value)
            for answers in self.baseline.answers.values()
            for question, answer in answers.items()
            for name, cell in answer.cells.items()
            if cell.why in (Why.REVIEWED, Why.INTENDED)
        }

    @cached_property
    def _cells_on_their_word(self) -> set[tuple[str, str]]:
        skills = {cause.skill for cause in self.baseline.vouched}
        return {(skill, name) for skill, name, _ in self._accepted_values if skill in skills}

    def accepts(self, cause: Cause) -> bool:
        """Whether the defect is accepted as wholly fixed in that skill."""
        defect = catalogue().defects.get(cause.defect)
        if defect is None or cause.skill in defect.skills:
            return cause in self.whole_fixes
        return all(Cause(defect.id, skill) in self.whole_fixes for skill in defect.skills)

    def lets_through(self, cause: Cause) -> bool:
        defect = catalogue().defects.get(cause.defect)
        is_new = defect is not None and defect.since > self.baseline.suite_version
        return self.allow_fixed or is_new or self.accepts(cause)

    def is_newer(self, cell: Observation) -> bool:
        return cell.since > self.baseline.suite_version

    def entry(self, cell: Observation) -> Accepted | None:
        """What the baseline holds for this very cell, whatever its value is now."""
        if cell.row:
            return self.baseline.changes.get(cell.id)
        answer = self.baseline.answer_to(cell.question) if cell.question else None
        return answer.cells.get(cell.column) if answer else None

    def excuse(self, cell: Observation) -> Accepted | None:
        """The entry by which a change that is no fix was accepted."""
        entry = self.entry(cell)
        if entry is not None:
            is_excuse = entry.why in (Why.REVIEWED, Why.INTENDED)
            return entry if is_excuse and entry.value == cell.value else None
        if not cell.beyond_check:
            return None
        # `accept` never asked this question, so what it accepted of the others stands for it.
        is_alike = (cell.skill, cell.column, cell.value) in self._accepted_values
        on_their_word = (cell.skill, cell.column) in self._cells_on_their_word
        if is_alike or (on_their_word and cell.seen is not Seen.WRONG):
            return Accepted(Why.REVIEWED, cell.value)
        return None

    def has_taken(self, cause: Cause, cell: Observation) -> bool:
        """Whether this fix of this cell was accepted, as part of a whole fix or by itself."""
        if self.accepts(cause):
            return True
        if cell.row is None:
            entry = self.entry(cell)
            return entry is not None and entry.value == cell.value
        value = self._partly_fixed.get(cell.id, {}).get(cause.defect)
        return value is not None and (cell.has_alternative or value == cell.value)

    def undone(self, cell: Observation) -> frozenset[Cause]:
        """The accepted fixes that this cell shows to be gone again."""
        if cell.seen in WITHOUT_VALUE or self.is_newer(cell):
            return frozenset()
        back = {c for c in cell.lingering if self.accepts(c) and counts_as_evidence(c, cell)}
        if cell.row is None:
            entry = self.entry(cell)
            was_fixed = entry is not None and entry.why is Why.PARTLY_FIXED
            return frozenset(back | cell.causes if was_fixed and cell.seen is Seen.KNOWN else back)
        start = plain(cell.expected)
        for defect, accepted in self._partly_fixed.get(cell.id, {}).items():
            if cell.seen is Seen.KNOWN or _toward(start, accepted, cell.value):
                back |= {c for c in cell.moved_by | cell.causes if c.defect == defect}
        return frozenset(back)
