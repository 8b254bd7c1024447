"""Give each change its verdict, and say whether it blocks. No other code does either.

The first rule in `RULES` that applies decides. To add one, write its condition as a function of a
`Case`, put it in the table, and give it a `Reason` if a report should say why.
"""

from collections.abc import Callable
from functools import cached_property
from typing import NamedTuple

from ga_conformance.baseline.model import Accepted, Why
from ga_conformance.engine.change import NO_CAUSES, Causes, Change
from ga_conformance.engine.findings import FAULTS, Finding, Gating, Verdict
from ga_conformance.engine.gate import FailOn, Gate
from ga_conformance.engine.standings import Standings, still_open
from ga_conformance.oracles.oracle import Cause
from ga_conformance.oracles.reasons import ChangeKind, Reason
from ga_conformance.pack_api.questions import is_refusal, stopped_answering


class Case:
    """One change, with what the baseline and the defects' standings say of it."""

    def __init__(self, change: Change, standings: Standings, gate: Gate) -> None:
        self.change, self.kind, self.place = change, change.kind, change.place
        self.standings, self.gate = standings, gate

    @cached_property
    def new_fixes(self) -> list[Cause]:
        """The fixes in it that the baseline has not accepted."""
        if self.kind is not ChangeKind.FIXED:
            return []
        return [c for c in sorted(self.change.causes) if not self.gate.has_taken(c, self.change)]

    @property
    def broken_control(self) -> str:
        """The id of a control that one of those fixes has broken, if any has."""
        standings = (self.standings.get(cause) for cause in self.new_fixes)
        return next((one.broken_control for one in standings if one and one.broken_control), "")

    @cached_property
    def excuse(self) -> Accepted | None:
        """The baseline's entry that accepts its value, if it needs one and has one."""
        if self.change.is_unexplained or self.broken_control or lacks_a_fix(self):
            return self.gate.excuse(self.change)
        return None

    @cached_property
    def entry_left(self) -> Accepted | None:
        """The baseline's entry for this cell, if the cell has another value now.

        A spec's value has a stale entry instead, and a survey is compared with its entries anyway.
        """
        if self.place.row or self.gate.suite.packs.is_surveyed(self.place.skill):
            return None
        entry = self.gate.entry(self.place)
        if entry is None or entry.value == self.change.value:
            return None
        is_still_right = entry.why is Why.PARTLY_FIXED and self.kind is ChangeKind.ALTERNATIVE
        return None if is_still_right else entry

    @property
    def left_an_answer_for_a_refusal(self) -> bool:
        entry = self.entry_left
        return entry is not None and stopped_answering(
            self.place.cell, entry.value, self.change.now
        )


def has_no_answer(case: Case) -> bool:
    return case.kind is ChangeKind.FAILED


def is_missing(case: Case) -> bool:
    return case.kind is ChangeKind.MISSING


def is_missing_and_not_due(case: Case) -> bool:
    return is_missing(case) and not case.change.is_due


def is_missing_as_accepted(case: Case) -> bool:
    return is_missing(case) and case.gate.accepts_gap(case.change)


def is_of_a_lost_skill(case: Case) -> bool:
    return case.change.reason is Reason.SKILL_NOT_OFFERED and case.gate.has_met(case.place.skill)


def is_accepted_as_unreadable(case: Case) -> bool:
    return case.change.is_unread and case.excuse is not None


def is_accepted_though_wrong(case: Case) -> bool:
    return case.kind is ChangeKind.WRONG and case.excuse is not None


def is_accepted_after_review(case: Case) -> bool:
    return case.excuse is not None


def refuses_an_example(case: Case) -> bool:
    return case.place.is_an_example and is_refusal({case.place.cell: case.change.now})


def newly_refuses_an_example(case: Case) -> bool:
    """A skill offers its examples to users, so it must answer them unless refusing is right."""
    if not refuses_an_example(case) or case.kind is ChangeKind.FIXED:
        return False
    was_answered = stopped_answering(case.place.cell, case.change.was, case.change.now)
    return was_answered or case.left_an_answer_for_a_refusal


def refuses_what_was_right(case: Case) -> bool:
    question = case.place.question
    if question is None or not case.left_an_answer_for_a_refusal:
        return False
    return case.gate.holds_a_right_answer(question)


def refuses_what_was_not_right(case: Case) -> bool:
    """With no answer at the pin, the oracle cannot know that the accepted one was no better."""
    return case.change.was is None and case.left_an_answer_for_a_refusal


def is_wrong(case: Case) -> bool:
    return case.kind is ChangeKind.WRONG


def undone_fixes(case: Case) -> Causes:
    return case.gate.undone_fixes(case.change)


def loses_a_fixed_answer(case: Case) -> bool:
    """Beside the pin's wrong answer it is no worse, but the baseline holds a right one."""
    change, question = case.change, case.place.question
    if question is None or case.place.row or case.place.is_a_probe or not is_unproved(case):
        return False
    if is_refusal({case.place.cell: change.now}) and change.reason is Reason.NO_RIGHT_ANSWER_LOST:
        return case.gate.holds_as_put_right(question, case.gate.suite.point_of(question))
    return bool(change.spoilt_by) and case.gate.holds_as_put_right(question, [case.place.cell])


def breaks_a_control(case: Case) -> bool:
    """Deleting a rule can look just like mending it, until a control shows what else it did."""
    return bool(case.broken_control)


def is_a_fix(case: Case) -> bool:
    return case.kind is ChangeKind.FIXED


def lacks_a_fix(case: Case) -> bool:
    """In a diff, the other side has a fix that the side under test has not."""
    return is_a_fix(case) and bool(case.change.still_there)


def is_an_accepted_fix(case: Case) -> bool:
    """A value that was accepted after review stays accepted once it is proved to be a fix."""
    return is_a_fix(case) and (not case.new_fixes or case.gate.excuse(case.change) is not None)


def fixes_only_new_defects(case: Case) -> bool:
    return is_a_fix(case) and all(map(case.gate.never_knew, case.new_fixes))


def is_an_allowed_fix(case: Case) -> bool:
    return is_a_fix(case) and case.gate.allow_fixed


def goes_with_an_allowed_fix(case: Case) -> bool:
    """A probe that we cannot judge has moved as the answers of a fix have."""
    return case.place.is_a_probe and bool(case.change.causes) and case.gate.allow_fixed


def left_its_accepted_value(case: Case) -> bool:
    return case.entry_left is not None


def is_allowed_text(case: Case) -> bool:
    return case.gate.allow_text and case.change.is_of_text


def is_unproved(case: Case) -> bool:
    return case.kind is ChangeKind.UNPROVED


def is_equally_right(case: Case) -> bool:
    return case.kind is ChangeKind.ALTERNATIVE


def open_defects(case: Case) -> Causes:
    return still_open(case.change.causes, case.standings)


def needs_no_answer(case: Case) -> bool:
    row = case.place.row
    return row is not None and not row.asks and not case.change.basis.reads


def always(case: Case) -> bool:
    return True


def _fixes_or_spoilers(case: Case) -> Causes:
    return case.change.causes if is_a_fix(case) else case.change.spoilt_by


def _no_causes(case: Case) -> Causes:
    return NO_CAUSES


class Rule(NamedTuple):
    applies: Callable[[Case], object]
    in_check: Verdict
    in_diff: Verdict
    gating: Gating
    #: Without one, the finding has the change's own reason.
    reason: Reason | None = None
    #: The defects that the finding names.
    causes: Callable[[Case], Causes] = _fixes_or_spoilers


PASS, KNOWN, FIXED, REGRESSED = Verdict.PASS, Verdict.KNOWN, Verdict.FIXED, Verdict.REGRESSED
SAME, EXPLAINED, UNEXPLAINED = Verdict.SAME, Verdict.EXPLAINED, Verdict.UNEXPLAINED
REVIEW, ERROR, SKIPPED, THEORY = Verdict.REVIEW, Verdict.ERROR, Verdict.SKIPPED, Verdict.THEORY
CLEAN, ACCEPTED, BLOCKS = Gating.CLEAN, Gating.ACCEPTED, Gating.BLOCKS

RULES = (
    # What is not there.
    Rule(has_no_answer, ERROR, ERROR, BLOCKS),
    Rule(is_missing_and_not_due, SKIPPED, SKIPPED, CLEAN),
    Rule(is_missing_as_accepted, SKIPPED, SKIPPED, ACCEPTED),
    Rule(is_of_a_lost_skill, REGRESSED, UNEXPLAINED, BLOCKS),
    Rule(is_missing, SKIPPED, SKIPPED, BLOCKS),
    # What the baseline holds with just this value.
    Rule(is_accepted_as_unreadable, SKIPPED, REVIEW, ACCEPTED, Reason.ACCEPTED, _no_causes),
    Rule(is_accepted_though_wrong, PASS, UNEXPLAINED, ACCEPTED, Reason.ACCEPTED, _no_causes),
    Rule(is_accepted_after_review, PASS, REVIEW, ACCEPTED, Reason.ACCEPTED, _no_causes),
    # What got worse.
    Rule(newly_refuses_an_example, REGRESSED, UNEXPLAINED, BLOCKS, Reason.EXAMPLE_NOW_REFUSED),
    Rule(refuses_what_was_right, REGRESSED, UNEXPLAINED, BLOCKS, Reason.NOT_AS_ACCEPTED),
    Rule(refuses_what_was_not_right, REVIEW, REVIEW, BLOCKS, Reason.NO_RIGHT_ANSWER_LOST),
    Rule(is_wrong, REGRESSED, UNEXPLAINED, BLOCKS),
    Rule(undone_fixes, REGRESSED, UNEXPLAINED, BLOCKS, Reason.FIX_UNDONE, undone_fixes),
    Rule(loses_a_fixed_answer, REGRESSED, UNEXPLAINED, BLOCKS, Reason.FIXED_ANSWER_LOST),
    # What looks like a fix.
    Rule(breaks_a_control, REVIEW, REVIEW, BLOCKS, Reason.CONTROL_BROKE),
    Rule(lacks_a_fix, REGRESSED, EXPLAINED, BLOCKS, Reason.LACKS_THE_FIX),
    Rule(is_an_accepted_fix, FIXED, EXPLAINED, ACCEPTED),
    Rule(fixes_only_new_defects, FIXED, EXPLAINED, Gating.NEW),
    Rule(is_an_allowed_fix, FIXED, EXPLAINED, Gating.ALLOWED),
    Rule(is_a_fix, FIXED, EXPLAINED, BLOCKS),
    # What changed, and is proved neither better nor worse.
    Rule(left_its_accepted_value, REVIEW, REVIEW, BLOCKS, Reason.NOT_AS_ACCEPTED),
    Rule(goes_with_an_allowed_fix, REVIEW, REVIEW, Gating.ALLOWED),
    Rule(is_allowed_text, REVIEW, REVIEW, Gating.ALLOWED),
    Rule(is_unproved, REVIEW, REVIEW, BLOCKS),
    # What is as good or as bad as before.
    Rule(is_equally_right, PASS, EXPLAINED, CLEAN, Reason.EQUALLY_RIGHT),
    Rule(refuses_an_example, KNOWN, SAME, CLEAN, Reason.EXAMPLE_STILL_REFUSED, open_defects),
    Rule(open_defects, KNOWN, SAME, CLEAN, causes=open_defects),
    Rule(needs_no_answer, THEORY, THEORY, CLEAN),
    Rule(always, PASS, SAME, CLEAN),
)


def _gating(rule: Rule, case: Case) -> Gating:
    """Say what lets a finding through that would block. Nothing lets an error through."""
    if rule.gating is not BLOCKS or rule.in_check is ERROR:
        return rule.gating
    if case.gate.never_asked(case.change):
        return Gating.NEW
    fail_on = case.gate.fail_on
    if fail_on is FailOn.REVIEW or (fail_on is FailOn.REGRESSED and rule.in_check in FAULTS):
        return BLOCKS
    return Gating.ADVISORY


def rule_for(case: Case) -> Rule:
    return next(rule for rule in RULES if rule.applies(case))


def decide(change: Change, standings: Standings, gate: Gate, is_diff: bool = False) -> Finding:
    """Make the finding of a change. `check` and `diff` differ only in their verdicts' names."""
    case = Case(change, standings, gate)
    rule = rule_for(case)
    return Finding(
        change,
        skill=gate.suite.packs.name_of(change.place.skill),
        verdict=rule.in_diff if is_diff else rule.in_check,
        gating=_gating(rule, case),
        reason=rule.reason or change.reason,
        detail=case.broken_control or change.detail,
        causes=rule.causes(case),
        entry=case.excuse or case.entry_left,
    )
