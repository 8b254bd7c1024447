"""The part of `accept` that keeps each answer: its text, and the cells that need an entry."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import chain

from ga_conformance.baseline.model import Accepted, AcceptedAnswer, Baseline, TextUse, Why, topic_of
from ga_conformance.commands import coverage
from ga_conformance.commands.accept.regressions import intended_entry, still_intended
from ga_conformance.engine import stale
from ga_conformance.engine.change import WHOLE_TEXT
from ga_conformance.engine.examination import Examination
from ga_conformance.engine.findings import Finding, Verdict
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.text.changes import TextChange
from ga_conformance.engine.text.comparing import giving_text
from ga_conformance.engine.text.varying import varying
from ga_conformance.engine.unchanged import is_as_at_pin
from ga_conformance.oracles.reasons import ChangeKind, Reason
from ga_conformance.pack_api.questions import Answer, Question


class TextVaries(Exception):
    """No baseline can make the run green, as these answers were worded in two ways."""

    def __init__(self, versions: Sequence[TextChange]) -> None:
        self.versions = versions


def entry_for(finding: Finding, new: Gate, reason: str) -> Accepted | None:
    """Return what the new baseline must hold of a cell or a spec's value, if anything.

    `new` has the new baseline's whole fixes, and `reason` says why regressions are intended.
    """
    change, place = finding.change, finding.change.place
    filed_under = place.skill if place.row else ""
    is_held_whole = new.suite.packs.is_surveyed(place.skill) and not place.row
    if is_held_whole and change.kind is not ChangeKind.WRONG:
        return None
    if finding.reason is Reason.ACCEPTED and finding.entry:
        return finding.entry._replace(value=change.value, skill=filed_under)
    # A fix that is undone is recorded once, and not for each of its cells.
    has_regressed = finding.verdict is Verdict.REGRESSED and finding.reason is not Reason.FIX_UNDONE
    if change.is_unexplained and has_regressed:
        return intended_entry(finding, reason)
    if change.is_unexplained or finding.reason is Reason.CONTROL_BROKE:
        return Accepted(Why.REVIEWED, change.value, "", filed_under)
    if change.kind is ChangeKind.FIXED and not all(map(new.accepts, change.causes)):
        return Accepted(Why.PARTLY_FIXED, change.value)
    if change.kind is ChangeKind.SAME and place.question and not place.row:
        is_pinned = new.suite.oracles[place.question.skill].pinned(place.question) is not None
        if not is_pinned or change.was != change.now:
            return Accepted(Why.NOTED, change.value)
    return None


def _note_text_uses(examination: Examination, new: Baseline) -> None:
    """Note each skill that was met, and whether its text is kept."""
    answers, gate, selection = examination.answers, examination.gate, examination.selection
    new.text_uses = dict(gate.baseline.text_uses)
    for skill, gives_text in giving_text(answers, examination.asked.plan.questions).items():
        new.answers.setdefault(skill, {})
        if gives_text:
            new.text_uses[skill] = TextUse.COMPARED
        elif gate.text_use(skill) is TextUse.COMPARED:
            new.skipped.add(topic_of(skill, WHOLE_TEXT))
        elif "." not in skill:
            new.text_uses[skill] = TextUse.NOT_GIVEN
    # Of a skill that was asked nothing, we note only that it was there.
    for skill in coverage.every_skill([answers]) if selection.examples else ():
        if answers.has(skill) and selection.includes(skill) and not gate.text_use(skill):
            new.text_uses.setdefault(skill, TextUse.NOT_GIVEN)


def _new_texts(examination: Examination, new: Baseline) -> dict[Question, str]:
    """Return the masked text of each answer that is not as the baseline holds it.

    A text that is as it was accepted has been the same in two runs, and is not asked for again.
    The new texts of the `new` baseline's probes must be steady too.
    """
    answers, gate = examination.answers, examination.gate
    texts, seen_once = {}, {}
    for question in examination.asked.plan.questions:
        text, before = answers.text_of(question), gate.answer_to(question)
        if text is not None and not (before and before.has_text(text)):
            texts[question] = gate.masks.apply(text)
            if not gate.accepts_text(question, text):
                seen_once[question] = texts[question]
    for skill, probes in new.probes.items():
        for question, probe in probes.items():
            before = gate.baseline.probes.get(skill, {}).get(question)
            if probe.text is not None and not (before and before.has_text(probe.text)):
                seen_once[question] = probe.text
    if versions := varying(answers, gate.masks, seen_once):
        raise TextVaries(versions)
    return texts


class _Keeper:
    """Makes the new baseline's entry for each answer that the run got."""

    def __init__(self, examination: Examination, new: Gate, reason: str) -> None:
        self._examination, self._plan, self._new = examination, examination.asked.plan, new
        self._texts = _new_texts(examination, new.baseline)
        self._asked_by_us = set(chain(self._plan.examples, *self._plan.spaces.values()))
        self._cells: dict[Question | None, dict[str, Accepted]] = defaultdict(dict)
        for finding in examination.cell_findings:
            if finding.change.is_there and (entry := entry_for(finding, new, reason)):
                self._cells[finding.question][finding.cell] = entry

    def _where(self, question: Question, before: AcceptedAnswer | None) -> tuple[bool, str]:
        """Say whether people should be able to read the answer, and which user's suite asks it."""
        row, selection = self._plan.listed.get(question), self._examination.selection
        is_listed = row is not None or question in self._plan.examples
        is_listed = is_listed or self._new.suite.packs.skill(question.skill).is_listed
        suite = row.suite if row and not row.bundled and question not in self._asked_by_us else ""
        if before and (selection.named or not selection.is_whole):  # others may ask it too
            return is_listed or before.listed, suite if before.suite else ""
        return is_listed, suite

    def entry(self, question: Question, answer: Answer) -> AcceptedAnswer | None:
        """Return what is to be kept of an answer, or None if the pin says all that there is."""
        before = self._examination.gate.answer_to(question)
        text = self._texts.get(question, answer.text)
        if before and topic_of(question.skill, WHOLE_TEXT) in self._new.baseline.skipped:
            text = before.text
        held = self._plan.surveys.held(question)
        cells = still_intended(before, held) | self._cells.get(question, {})
        if text is None and not cells and not held:
            return None
        is_listed, suite = self._where(question, before)
        may_go_unread = not is_listed and text == answer.text
        as_at_pin = may_go_unread and is_as_at_pin(self._new.suite, question, answer.cells)
        return AcceptedAnswer(text, cells, is_listed, suite, as_at_pin, held)


def add_answers(examination: Examination, gate: Gate, reason: str, prune: bool) -> None:
    """Give the new baseline, which `gate` holds, the run's answers and the old ones that stay."""
    old, new, plan = examination.gate.baseline, gate.baseline, examination.asked.plan
    lost = [loss.skill for loss in old.losses]
    new.answers = {skill: {} for skill in (*old.answers, *lost)}
    _note_text_uses(examination, new)

    def carry_over(question: Question, accepted: AcceptedAnswer) -> None:
        if old.suite_version != new.suite_version:  # a new version may read its text otherwise
            accepted = accepted._replace(as_at_pin=False)
        new.answers.setdefault(question.skill, {})[question] = accepted

    for question, accepted, is_unwanted in stale.unasked_answers(examination):
        if not is_unwanted and not (prune and accepted.suite):
            carry_over(question, accepted)
    keeper = _Keeper(examination, gate, reason)
    for question in plan.questions:
        if plan.surveys.is_former(question) and question not in plan.listed:
            continue
        if isinstance(reply := examination.answers.replies.get(question), Answer):
            if entry := keeper.entry(question, reply):
                new.answers[question.skill][question] = entry
        elif before := examination.gate.answer_to(question):
            carry_over(question, before)
    # A skill loses its text if all that asked it is pruned, or if it now goes by another name.
    for skill in {*filter(old.has_text, old.answers), *lost}:
        if new.text_uses.get(skill) is TextUse.COMPARED and not new.has_text(skill):
            new.text_uses[skill] = TextUse.NOT_GIVEN
