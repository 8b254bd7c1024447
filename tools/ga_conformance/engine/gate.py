"""The gate: a suite, a baseline and the options that say what blocks.

It answers what the baseline holds of a cell, a fix or a gap. The rules decide what follows.
"""

from collections.abc import Collection, Iterable, Iterator
from enum import StrEnum
from functools import cached_property

from ga_conformance.baseline.asked import Asked
from ga_conformance.baseline.masks import Masks
from ga_conformance.baseline.model import (
    EVERYTHING,
    Accepted,
    AcceptedAnswer,
    Baseline,
    TextUse,
    Why,
)
from ga_conformance.engine.change import NO_CAUSES, UNREAD_CELLS, Causes, Change, Origin, Place
from ga_conformance.oracles.oracle import Cause, causes_in
from ga_conformance.oracles.reasons import ChangeKind
from ga_conformance.pack_api.knowledge import Fixes
from ga_conformance.pack_api.questions import Question
from ga_conformance.pack_api.skill import EXAMPLES, REFUSAL_CELLS
from ga_conformance.suite.suite import Suite
from ga_conformance.support.text import plain, utf8


class FailOn(StrEnum):
    """The mildest verdict that makes a run red."""

    REVIEW = "review"
    REGRESSED = "regressed"
    #: For `tickets`, which reports and does not gate.
    ERROR = "error"


class Gate:
    """What a run is held against. Without a baseline, nothing is accepted since the pin."""

    def __init__(
        self,
        suite: Suite,
        baseline: Baseline | None = None,
        allow_fixed: bool = False,
        masks: Masks | None = None,
        fail_on: FailOn = FailOn.REVIEW,
        allow_text: bool = False,
    ) -> None:
        """`allow_text` lets changes of text through, as a diff does without `--text`."""
        self.suite, self.baseline = suite, baseline or Baseline(suite.version)
        self.allow_fixed, self.allow_text, self.fail_on = allow_fixed, allow_text, fail_on
        self.masks = masks or Masks()
        self._on_disk: dict[str, dict[Question, bytes]] = {}
        #: The defects that the baseline holds to be wholly gone from a skill.
        self.whole_fixes = frozenset({*self.baseline.fixed, *self.baseline.vouched})
        #: Those that it holds to be fixed somewhere, if only in part.
        self.defects: Fixes = frozenset(
            cause.defect for cause in (*self.whole_fixes, *self.baseline.partly_fixed)
        )

    def _as_held(self, question: Question) -> Question | None:
        """Return a question at the address under which the baseline holds its answer, if it does.

        A skill that has since gained a pack was accepted under its class.
        """
        if self.baseline.answer_to(question):
            return question
        addresses = self.suite.packs.addresses_like(question.skill)
        forms = (question._replace(skill=a) for a in addresses if a in self.baseline.answers)
        return next(filter(self.baseline.answer_to, forms), None)

    def answer_to(self, question: Question) -> AcceptedAnswer | None:
        """Return the accepted answer to a question, if there is one."""
        if accepted := self.baseline.answer_to(question):
            return accepted
        held = self._as_held(question)
        return self.baseline.answer_to(held) if held else None

    def not_among(self, asked: Iterable[Question]) -> Iterator[tuple[Question, AcceptedAnswer]]:
        """Yield each accepted answer that none of these questions asks for."""
        questions = set(asked)
        for skill, accepted in self.baseline.answers.items():
            addresses = self.suite.packs.addresses_like(skill)
            for question in accepted.keys() - questions:
                if questions.isdisjoint(question._replace(skill=one) for one in addresses):
                    yield question, accepted[question]

    def holds_text_of(self, skill: str) -> bool:
        return any(map(self.baseline.has_text, self.suite.packs.addresses_like(skill)))

    def text_of(self, question: Question) -> str:
        """Return an accepted answer's text. If it was left on disk, its file is read now."""
        question = self._as_held(question) or question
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
        """Say what the baseline holds of a skill's text, or None if it never met the skill."""
        uses = self.baseline.text_uses
        addresses = (skill, *self.suite.packs.addresses_like(skill))
        return next((uses[address] for address in addresses if address in uses), None)

    def has_met(self, skill: str) -> bool:
        """Whether the skill was there at an `accept`. Format 1 had just the required skills."""
        if self.baseline.holds_only_spec_values and self.suite.packs.is_required(skill):
            return True
        return self.text_use(skill) is not None

    def _asked_of(self, skill: str) -> Asked | None:
        """Return what the baseline asked of a skill, or None if all of it gates."""
        return None if self.baseline.gates_everything else self.baseline.asked_of(skill)

    def _has_asked(self, question: Question) -> bool:
        """Whether the baseline is known to have asked a question, at any address of its skill."""
        for address in self.suite.packs.addresses_like(question.skill):
            asked = self._asked_of(address)
            if asked and question._replace(skill=address) in asked.questions:
                return True
        return self.answer_to(question) is not None

    def never_asked(self, change: Change) -> bool:
        """Whether the suite has added this spec value, cell or question since the last `accept`.

        This is the one rule for what is new. Such a change does not block, so an upgrade that asks
        more leaves a green run green. What the user asks for themselves is never new.
        """
        place, packs = change.place, self.suite.packs
        if place.is_a_probe:  # in a diff, one that `accept` would not keep could never be accepted
            is_guarded = place.in_check and place.skill in self.baseline.probes
            return self.baseline.path is not None and not is_guarded
        if place.origin is Origin.COMMAND_LINE or change.is_of_text:
            return False
        if place.row:
            asked = self._asked_of(self.suite.skill_of(place.row)) if place.row.bundled else None
            return asked is not None and str(place) not in asked.values
        skill = place.question.skill if place.question else place.skill
        if skill.endswith(EXAMPLES):
            return self.baseline.holds_only_spec_values
        if (asked := self._asked_of(skill)) is None:
            return False
        cell = change.now[0] if place.cell == UNREAD_CELLS else place.cell
        if cell in packs.skill(skill).cells and cell not in (*REFUSAL_CELLS, *asked.cells):
            return True
        is_ours = place.origin in (Origin.SUITE, Origin.EXAMPLE) and not packs.is_surveyed(skill)
        if not (is_ours and place.in_check and place.question):
            return False
        return not self._has_asked(place.question)

    def never_knew(self, cause: Cause) -> bool:
        """Whether the suite has added this defect since the last `accept`."""
        if (defect := self.suite.defects.get(cause.defect)) is None:
            return False
        records = [self._asked_of(skill) for skill in defect.skills]
        return all(asked is not None and defect.id not in asked.defects for asked in records)

    def accepts(self, cause: Cause) -> bool:
        """Whether the defect is accepted as wholly fixed in that skill."""
        defect = self.suite.defects.get(cause.defect)
        if defect is None or cause.skill in self.suite.every_defect[defect.id].skills:
            return cause in self.whole_fixes
        # Elsewhere it shows only through the skills of that pack that have it.
        pack_of = self.suite.packs.pack_of
        near = [skill for skill in defect.skills if pack_of(skill) is pack_of(cause.skill)]
        return all(Cause(defect.id, skill) in self.whole_fixes for skill in near or defect.skills)

    def accepts_gap(self, change: Change) -> bool:
        """Whether it is accepted that this cell or skill is missing.

        A required skill is accepted as missing through its rows, which name each cell.
        """
        skipped, skill = self.baseline.skipped, change.place.skill
        if change.place.cell == EVERYTHING and self.suite.packs.is_required(skill):
            return any(entry.startswith(f"{skill}: ") for entry in skipped)
        return change.topic in skipped

    def entry(self, place: Place) -> Accepted | None:
        """Return what the baseline holds for this very cell, whatever its value is now."""
        if place.row:
            return self.baseline.changes.get(str(place))
        answer = self.answer_to(place.question) if place.question else None
        if answer and place.cell in answer.held:
            return Accepted(Why.REVIEWED, plain(answer.held[place.cell]))
        return answer.cells.get(place.cell) if answer else None

    def holds_a_right_answer(self, question: Question) -> bool:
        """Whether the baseline has noted an answer, to a question that the pin lacks, as right."""
        answer = self.answer_to(question)
        if answer is None:
            return False
        noted = {name for name, entry in answer.cells.items() if entry.why is Why.NOTED}
        is_judged = self.suite.oracles[question.skill].knows_right_value(question, "outcome")
        return is_judged and {"outcome", *self.suite.point_of(question)} <= noted

    def holds_as_put_right(self, question: Question, cells: Collection[str]) -> bool:
        """Whether some of these cells were wrong at the pin, and accepted fixes left all right.

        The pin alone cannot say that such an answer has got worse. A wrong outcome spoils every
        cell, and no cell at all stands for the whole answer.
        """
        faults = self.suite.oracles[question.skill].faults_at_the_pin(question)
        answer = self.answer_to(question)
        whys = {cell: entry.why for cell, entry in answer.cells.items()} if answer else {}

        def counts(cell: str) -> bool:
            return cell == "outcome" or cell in cells or not cells

        def is_put_right(cell: str) -> bool:
            causes = causes_in(question.owner, faults[cell])
            is_wholly_fixed = bool(causes) and all(map(self.accepts, causes))
            return is_wholly_fixed or whys.get(cell) is Why.PARTLY_FIXED

        if any(counts(cell) and whys[cell] in (Why.REVIEWED, Why.INTENDED) for cell in whys):
            return False
        wrong = list(filter(counts, faults))
        return bool(wrong) and all(map(is_put_right, wrong)) and self._has_asked(question)

    def _is_beyond_accept(self, place: Place) -> bool:
        """Whether `accept` never looks at this cell, so that only its word on defects applies."""
        is_looked_at = place.in_check and not self.baseline.holds_only_spec_values
        return not (place.row or is_looked_at or self.entry(place))

    def _is_vouched_for(self, change: Change) -> bool:
        """Whether a maintainer's word covers this unproved change, which `accept` never saw."""
        question, skill = change.place.question, change.place.skill
        vouched = {cause.defect for cause in self.baseline.vouched if cause.skill == skill}
        if not (vouched and question and self._is_beyond_accept(change.place)):
            return False
        within_reach = self.suite.oracles[question.skill].open_defects(question)
        return change.is_unread or not vouched.isdisjoint(within_reach)

    def excuse(self, change: Change) -> Accepted | None:
        """Return the entry by which a change that is no proved fix was accepted, if it was."""
        entry = self.entry(change.place)
        if entry and entry.why in (Why.REVIEWED, Why.INTENDED) and entry.value == change.value:
            return entry
        if change.kind is not ChangeKind.UNPROVED:
            return None
        # What looks like a fix that was accepted needs no review: the doubt is about another cell.
        is_taken = change.causes and all(self.has_taken(c, change) for c in change.causes)
        if is_taken or self._is_vouched_for(change):
            return Accepted(Why.REVIEWED, change.value)
        return None

    @cached_property
    def _partly_fixed(self) -> dict[str, dict[str, str]]:
        """For each spec value's id, the value that was accepted as a fix of each defect."""
        by_id: dict[str, dict[str, str]] = {}
        for cause, values in self.baseline.partly_fixed.items():
            for value_id, value in values.items():
                by_id.setdefault(value_id, {})[cause.defect] = value
        return by_id

    def has_taken(self, cause: Cause, change: Change) -> bool:
        """Whether this fix of this cell was accepted, as part of a whole fix or by itself."""
        place = change.place
        if self.accepts(cause) or (cause.defect in self.defects and self._is_beyond_accept(place)):
            return True
        if place.row is None:
            entry = self.entry(place)
            return entry is not None and entry.value == change.value
        value = self._partly_fixed.get(str(place), {}).get(cause.defect)
        return value is not None and (change.basis.has_alternative or value == change.value)

    def undone_fixes(self, change: Change) -> Causes:
        """Return the accepted fixes that this cell shows to be gone again."""
        if change.spoilt_by and all(map(self.accepts, change.spoilt_by)):
            return change.spoilt_by
        if change.kind is not ChangeKind.KNOWN:
            return NO_CAUSES
        undone = frozenset(filter(self.accepts, change.still_there))
        if change.place.row:
            partly = self._partly_fixed.get(str(change.place), {})
            spoilers = change.basis.fixable_by | change.causes
            return undone | {cause for cause in spoilers if cause.defect in partly}
        entry = self.entry(change.place)
        return undone | change.causes if entry and entry.why is Why.PARTLY_FIXED else undone
