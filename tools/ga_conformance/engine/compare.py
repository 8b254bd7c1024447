"""Make the change of one cell that differs between two answers to the same question.

The other answer is the pin's in `check`, and the other implementation's in `diff`. Each answer has
been assessed against the pin, so the change follows from what was proved of each.
"""

from collections.abc import Sequence
from typing import NamedTuple

from ga_conformance.engine.change import Change, Place
from ga_conformance.oracles.oracle import NOTHING_TO_SAY, Assessment, Proof, causes_in
from ga_conformance.oracles.reasons import ChangeKind, Reason
from ga_conformance.pack_api.knowledge import NO_FIXES, Fixes
from ga_conformance.pack_api.questions import Cells, Question, is_refusal, stopped_answering
from ga_conformance.suite.suite import Suite

_AS_AT_THE_PIN = Proof(ChangeKind.SAME)
_WORST_FIRST = (
    ChangeKind.WRONG,
    ChangeKind.UNPROVED,
    ChangeKind.FIXED,
    ChangeKind.ALTERNATIVE,
    ChangeKind.MISSING,
)


class Assessed(NamedTuple):
    """One answer's cells, and how they stand to the pin's."""

    cells: Cells
    assessment: Assessment
    is_the_pin: bool = False
    #: Whether it is `reference:fixed`, which claims to be right wherever we know what that is.
    is_the_target: bool = False
    #: Whether it comes from GA, or from our model of GA. Only then can it have GA's defects.
    is_ga: bool = True

    def proof_of(self, cell: str) -> Proof:
        return self.assessment.changed.get(cell, _AS_AT_THE_PIN)


def at_the_pin(suite: Suite, question: Question) -> Assessed:
    cells = suite.oracles[question.skill].pinned(question) or {}
    return Assessed(cells, NOTHING_TO_SAY, is_the_pin=True)


def _fixes_only_in(one: Assessed, other: Assessed, cell: str, is_pinned: bool) -> Fixes:
    """Return the defects that are fixed in this cell of one answer, and not in the other's."""
    if is_pinned:
        return one.proof_of(cell).fixes - other.proof_of(cell).fixes
    # With no answer at the pin, a fix shows only as a known fault that the other side has.
    ours, theirs = (side.assessment.known.get(cell, NO_FIXES) for side in (one, other))
    return theirs - ours


def _is_mended(answer: Assessed) -> bool:
    """Whether an answer has changed since the pin, and all of it is now proved right."""
    kinds = {proof.kind for proof in answer.assessment.changed.values()}
    is_sound = kinds <= {ChangeKind.FIXED, ChangeKind.ALTERNATIVE} and not answer.assessment.known
    return ChangeKind.FIXED in kinds and is_sound


def compare(suite: Suite, place: Place, ours: Assessed, theirs: Assessed) -> Change:
    """Make the change of a cell whose values differ. `ours` is the answer under test.

    A fault on either side makes it wrong, and a doubt on either side leaves it unproved. Otherwise
    it is fixed if the sides differ by a fix, and an alternative if both values are right.
    """
    question, cell = place.question, place.cell
    assert question is not None
    oracle, skill = suite.oracles[question.skill], question.owner
    was, now = theirs.cells.get(cell), ours.cells.get(cell)
    proofs = ours.proof_of(cell), theirs.proof_of(cell)
    if any(proof.kind is ChangeKind.WRONG for proof in proofs):
        return Change(place, ChangeKind.WRONG, was, now)
    of_other_programs = (side.proof_of(cell) for side in (ours, theirs) if not side.is_ga)
    if not theirs.is_the_pin and any(proof.spoilt_by for proof in of_other_programs):
        return Change(place, ChangeKind.WRONG, was, now)  # GA's defects excuse only GA

    # Where a question may be answered or refused, two sides can mend it in those two ways.
    only_one_refuses = is_refusal(ours.cells) != is_refusal(theirs.cells)
    if only_one_refuses and _is_mended(ours) and _is_mended(theirs):
        return Change(place, ChangeKind.ALTERNATIVE, was, now)

    is_pinned = oracle.pinned(question) is not None
    gained = _fixes_only_in(ours, theirs, cell, is_pinned)
    lost = _fixes_only_in(theirs, ours, cell, is_pinned)
    if (ours.is_the_target or theirs.is_the_target) and not theirs.is_the_pin:
        other = theirs if ours.is_the_target else ours
        is_a_fix_of_ga = other.is_ga and bool(gained or lost)
        if not (is_a_fix_of_ga or oracle.knows_right_value(question, cell)):
            # There the target only repeats GA, mistakes included.
            return Change(place, ChangeKind.MISSING, was, now, reason=Reason.NO_RIGHT_VALUE)
        is_proved = other.proof_of(cell).kind is not ChangeKind.UNPROVED
        if not other.is_ga and (gained or lost) and is_proved:  # it has one of GA's mistakes
            return Change(place, ChangeKind.WRONG, was, now)

    if doubts := [proof for proof in proofs if proof.kind is ChangeKind.UNPROVED]:
        doubt = min(doubts, key=lambda proof: proof.reason is not Reason.NEW_WORDING)
        return Change(
            place,
            ChangeKind.UNPROVED,
            was,
            now,
            causes=causes_in(skill, gained),
            spoilt_by=causes_in(skill, proofs[0].spoilt_by),
            reason=doubt.reason,
            detail=doubt.detail,
        )
    if gained or lost:
        causes, still_there = causes_in(skill, gained | lost), causes_in(skill, lost)
        return Change(place, ChangeKind.FIXED, was, now, causes, still_there)
    # A diff is asked for what differs, so there another wording is always worth a look.
    is_reworded = not theirs.is_the_pin and cell in suite.packs.skill(question.skill).wording
    if is_pinned and proofs != (_AS_AT_THE_PIN, _AS_AT_THE_PIN) and not is_reworded:
        return Change(place, ChangeKind.ALTERNATIVE, was, now)
    reason = Reason.NO_RIGHT_ANSWER_LOST if stopped_answering(cell, was, now) else None
    return Change(place, ChangeKind.UNPROVED, was, now, reason=reason)


def worst(changes: Sequence[Change]) -> Change:
    return min(changes, key=lambda change: _WORST_FIRST.index(change.kind))
