"""What a baseline holds of a cell, a fix or a gap. The rules decide what follows from that."""

from functools import cached_property

from ga_conformance.baseline.model import (
    EVERYTHING,
    Accepted,
    AcceptedAnswer,
    Baseline,
    TextUse,
    Why,
)
from ga_conformance.contract.knowledge import Fixes
from ga_conformance.contract.questions import Question
from ga_conformance.engine.observation import Causes, CellId, Observation
from ga_conformance.knowledge.oracle import Cause, Change
from ga_conformance.suite.suite import WHOLE_ANSWERS, Suite
from ga_conformance.support.text import plain, utf8
from ga_conformance.texts.masks import Masks


class Gate:
    def __init__(
        self,
        suite: Suite,
        baseline: Baseline | None = None,
        allow_fixed: bool = False,
        masks: Masks | None = None,
    ) -> None:
        self.suite, self.allow_fixed = suite, allow_fixed
        self.masks = masks or Masks()
        self.baseline = baseline or Baseline(suite.version)
        self._on_disk: dict[str, dict[Question, bytes]] = {}
        self.whole_fixes = frozenset({*self.baseline.fixed, *self.baseline.vouched})
        #: Those that it holds to be fixed somewhere, if only in part.
        self.defects: Fixes = frozenset(
            c.defect for c in (*self.whole_fixes, *self.baseline.partly_fixed)
        )

    def answer_to(self, question: Question) -> AcceptedAnswer | None:
        """Under whichever of its names the skill was asked then."""
        if found := self.baseline.answer_to(question):
            return found
        other = self.suite.packs.other_name(question.skill)
        return (
            self.baseline.answer_to(question._replace(skill=other))
            if other in self.baseline.answers
            else None
        )

    def text_of(self, question: Question) -> str:
        """Of an accepted answer. If it was left on disk, its skill's texts are read now."""
        if not self.baseline.answer_to(question):
            question = question._replace(skill=self.suite.packs.other_name(question.skill))
        kept = self.baseline.answers[question.skill][question]
        if not kept.digest:
            return kept.text or ""
        if question.skill not in self._on_disk:
            read = self.baseline.readers[question.skill]
            self._on_disk[question.skill] = {q: utf8(one.text or "") for q, one in read()}
        return self._on_disk[question.skill][question].decode(errors="surrogatepass")

    def accepts_text(self, question: Question, text: str | None) -> bool:
        """Whether this is the accepted text, apart from what is masked.

        The accepted text is masked too, so a mask counts from the moment that it is declared.
        """
        accepted = self.answer_to(question)
        if accepted is None:
            return False
        if accepted.has_text(text):
            return True
        if text is None or accepted.text is None:
            return False
        masked = self.masks.apply(text)
        return accepted.has_text(masked) or masked == self.masks.apply(self.text_of(question))

    def text_use(self, skill: str) -> TextUse | None:
        """None if the baseline has not seen the skill."""
        seen = self.baseline.text_uses
        return seen.get(skill) or seen.get(self.suite.packs.other_name(skill))

    def is_newer(self, cell: CellId) -> bool:
        return cell.since > self.baseline.suite_version

    def is_new_defect(self, cause: Cause) -> bool:
        defect = self.suite.defects.get(cause.defect)
        return defect is not None and defect.since > self.baseline.suite_version

    def accepts(self, cause: Cause) -> bool:
        """Whether the defect is accepted as wholly fixed in that skill."""
        defect = self.suite.defects.get(cause.defect)
        if defect is None or cause.skill in defect.skills:
            return cause in self.whole_fixes
        # Elsewhere it shows only through the skills of that pack that have it.
        pack_of = self.suite.packs.pack_of
        near = [skill for skill in defect.skills if pack_of(skill) is pack_of(cause.skill)]
        return all(Cause(defect.id, skill) in self.whole_fixes for skill in near or defect.skills)

    def accepts_gap(self, seen: Observation) -> bool:
        """A required skill is accepted as missing through its rows, which name each cell."""
        skipped, skill = self.baseline.skipped, seen.cell.skill
        if seen.cell.name == EVERYTHING and self.suite.packs.is_required(skill):
            return any(entry.startswith(f"{skill}: ") for entry in skipped)
        return seen.topic in skipped

    def entry(self, cell: CellId) -> Accepted | None:
        """What the baseline holds for this very cell, whatever its value is now."""
        if cell.row:
            return self.baseline.changes.get(str(cell))
        answer = self.answer_to(cell.question) if cell.question else None
        if answer and cell.name in answer.held:
            return Accepted(Why.REVIEWED, plain(answer.held[cell.name]))
        return answer.cells.get(cell.name) if answer else None

    def _cannot_hold(self, cell: CellId) -> bool:
        """`accept` did not look at this cell, so only what it took of whole defects applies."""
        is_asked = cell.in_check and self.baseline.suite_version >= WHOLE_ANSWERS
        return not (cell.row or is_asked or self.entry(cell))

    def _is_vouched_for(self, seen: Observation) -> bool:
        """A maintainer's word covers what their fix leaves unreadable, or moves unprovably."""
        question, skill = seen.cell.question, seen.cell.skill
        vouched = {cause.defect for cause in self.baseline.vouched if cause.skill == skill}
        if not (vouched and question and seen.change is Change.UNPROVED):
            return False
        is_touched = not vouched.isdisjoint(self.suite.oracles[question.skill].open(question))
        return self._cannot_hold(seen.cell) and (is_touched or seen.is_unread)

    def excuse(self, seen: Observation) -> Accepted | None:
        """The entry by which a change that is no fix was accepted."""
        entry = self.entry(seen.cell)
        if entry and entry.why in (Why.REVIEWED, Why.INTENDED) and entry.value == seen.value:
            return entry
        # What looks like a fix that was accepted needs no review: the doubt is about another cell.
        is_taken = (
            seen.change is Change.UNPROVED
            and seen.causes
            and all(self.has_taken(c, seen) for c in seen.causes)
        )
        return (
            Accepted(Why.REVIEWED, seen.value) if is_taken or self._is_vouched_for(seen) else None
        )

    @cached_property
    def _partly_fixed(self) -> dict[str, dict[str, str]]:
        """For each spec value, what it was accepted as for each defect."""
        by_id: dict[str, dict[str, str]] = {}
        for cause, cells in self.baseline.partly_fixed.items():
            for cell, value in cells.items():
                by_id.setdefault(cell, {})[cause.defect] = value
        return by_id

    def has_taken(self, cause: Cause, seen: Observation) -> bool:
        """Whether this fix of this cell was accepted, as part of a whole fix or by itself."""
        cell = seen.cell
        if self.accepts(cause) or (cause.defect in self.defects and self._cannot_hold(cell)):
            return True
        if cell.row is None:
            entry = self.entry(cell)
            return entry is not None and entry.value == seen.value
        value = self._partly_fixed.get(str(cell), {}).get(cause.defect)
        return value is not None and (seen.basis.has_alternative or value == seen.value)

    def undone(self, seen: Observation) -> Causes:
        """The accepted fixes that this cell shows to be gone again."""
        cell = seen.cell
        if seen.change is not Change.KNOWN or self.is_newer(cell):
            return frozenset()
        back = frozenset(filter(self.accepts, seen.still_there))
        if cell.row is None:
            entry = self.entry(cell)
            return back | seen.causes if entry and entry.why is Why.PARTLY_FIXED else back
        partly = self._partly_fixed.get(str(cell), {})
        return back | {c for c in seen.basis.fixable_by | seen.causes if c.defect in partly}
