"""The gate's rules, as a table: a change and a baseline, and the finding that comes of them."""

from typing import NamedTuple

import pytest

from ga_conformance.baseline.asked import Asked
from ga_conformance.baseline.model import (
    EVERYTHING,
    Accepted,
    AcceptedAnswer,
    Baseline,
    TextUse,
    Why,
)
from ga_conformance.engine import rules
from ga_conformance.engine.change import CANNOT_BE_READ, Change, Origin, Place
from ga_conformance.engine.findings import Gating, Verdict
from ga_conformance.engine.gate import FailOn, Gate
from ga_conformance.engine.standings import Standing, State
from ga_conformance.oracles.reasons import ChangeKind, Reason
from ga_conformance.pack_api.questions import UNREAD
from toy import CELLS, NO_CARRY, TOY, ZERO_DECLINED, double

CARRY, BOTH = frozenset({NO_CARRY}), frozenset({NO_CARRY, ZERO_DECLINED})

CELL = Place("double", "twice", double(7))
WITNESS = next(row for row in TOY.rows if row.id == "toy/no-carry/five")
SPEC_VALUE = Place("double", "twice", WITNESS.question, WITNESS)
BEYOND_CHECK = CELL._replace(in_check=False)
PROBE = CELL._replace(origin=Origin.PROBE)
OUTCOME = CELL._replace(cell="outcome")
EXAMPLE = OUTCOME._replace(origin=Origin.EXAMPLE)
UNPINNED = OUTCOME._replace(question=double(107))
#: A baseline that asked `CELL`, and not this.
ASKED = Asked(
    questions=frozenset({CELL.question}),
    cells=frozenset(CELLS),
    values=frozenset(),
    defects=frozenset({NO_CARRY.defect}),
)
ADDED_LATER = CELL._replace(question=double(8))


def wrong(now=14, place=CELL):
    return Change(place, ChangeKind.WRONG, now=now)


def unproved(now=14, place=CELL, **fields):
    return Change(place, ChangeKind.UNPROVED, now=now, **fields)


def same(now=14, place=CELL, **fields):
    return Change(place, ChangeKind.SAME, now=now, **fields)


def fix(place=CELL, causes=CARRY, now=14, **fields):
    return Change(place, ChangeKind.FIXED, now=now, causes=causes, **fields)


def still_wrong(place=CELL):
    return Change(place, ChangeKind.KNOWN, now=4, causes=CARRY, still_there=CARRY)


def refusal(place=OUTCOME):
    return unproved("declined", place, was="answered", reason=Reason.NO_RIGHT_ANSWER_LOST)


def gate(allow_fixed=False, allow_text=False, fail_on=FailOn.REVIEW, **accepted):
    baseline = Baseline(TOY.version, **accepted)
    return Gate(TOY, baseline, allow_fixed=allow_fixed, allow_text=allow_text, fail_on=fail_on)


def holding(why, value, place=CELL, **accepted):
    """A gate whose baseline has an entry for that cell."""
    entry = Accepted(why, value, "a reason")
    if place.row:
        return gate(changes={str(place): entry}, **accepted)
    answer = AcceptedAnswer(None, {place.cell: entry}, listed=True)
    return gate(answers={"double": {place.question: answer}}, **accepted)


class Row(NamedTuple):
    change: Change
    gate: Gate
    verdict: Verdict
    gating: Gating
    #: That of no-carry.
    standing: Standing | None = None

    @property
    def given(self):
        return self.change, {NO_CARRY: self.standing} if self.standing else {}, self.gate


NOTHING, ALLOWING = gate(), gate(allow_fixed=True)
LENIENT = gate(fail_on=FailOn.REGRESSED)
WHOLE, VOUCHED = gate(fixed={NO_CARRY}), gate(vouched={NO_CARRY: "I read it"})
PARTLY = gate(partly_fixed={NO_CARRY: {str(SPEC_VALUE): "14"}})
RECORDED, FIXED_AND_RECORDED = (gate(asked={"double": ASKED}, fixed=f) for f in (set(), CARRY))
BROKEN = Standing(State.CHANGED, broken_control="toy/no-carry/control/two")

FAILED = Change(CELL, ChangeKind.FAILED)
OPTIONAL = Change(CELL, ChangeKind.MISSING, topic="double: twice")
DUE = OPTIONAL._replace(is_due=True)
LOST = DUE._replace(place=Place("double", EVERYTHING), reason=Reason.SKILL_NOT_OFFERED)
UNREADABLE = unproved(UNREAD, reason=Reason.UNREADABLE)
TEXT = unproved("Hard.", CELL._replace(cell="text"), reason=Reason.TEXT_CHANGED)
ALTERNATIVE = Change(CELL, ChangeKind.ALTERNATIVE, now=15)
SPOILT = unproved(5, spoilt_by=frozenset({ZERO_DECLINED}))

CLEAN, ACCEPTED, NEW = Gating.CLEAN, Gating.ACCEPTED, Gating.NEW
ALLOWED, ADVISORY, BLOCKS = Gating.ALLOWED, Gating.ADVISORY, Gating.BLOCKS
PASS, KNOWN, FIXED, REGRESSED = Verdict.PASS, Verdict.KNOWN, Verdict.FIXED, Verdict.REGRESSED
REVIEW, ERROR, SKIPPED = Verdict.REVIEW, Verdict.ERROR, Verdict.SKIPPED

TABLE = {
    "no answer": Row(FAILED, ALLOWING, ERROR, BLOCKS),
    "no answer, whatever is accepted": Row(FAILED, holding(Why.INTENDED, "14"), ERROR, BLOCKS),
    "no answer to a new question":
        Row(FAILED._replace(place=ADDED_LATER), RECORDED, ERROR, BLOCKS),
    "no answer, under --fail-on regressed": Row(FAILED, LENIENT, ERROR, BLOCKS),

    "missing, and not asked for": Row(OPTIONAL, NOTHING, SKIPPED, CLEAN),
    "missing, as accepted": Row(DUE, gate(skipped={"double: twice"}), SKIPPED, ACCEPTED),
    "missing, as another cell may be": Row(DUE, gate(skipped={"double: sum"}), SKIPPED, BLOCKS),
    "a skill is lost": Row(LOST, gate(text_uses={"double": TextUse.COMPARED}), REGRESSED, BLOCKS),
    "a skill was never there": Row(LOST, NOTHING, SKIPPED, BLOCKS),

    "wrong": Row(wrong(), ALLOWING, REGRESSED, BLOCKS),
    "wrong, under --fail-on regressed": Row(wrong(), LENIENT, REGRESSED, BLOCKS),
    "wrong, as intended": Row(wrong(), holding(Why.INTENDED, "14"), PASS, ACCEPTED),
    "a spec's value, wrong as intended":
        Row(wrong(place=SPEC_VALUE), holding(Why.INTENDED, "14", SPEC_VALUE), PASS, ACCEPTED),
    "wrong in another way": Row(wrong(15), holding(Why.INTENDED, "14"), REGRESSED, BLOCKS),
    "wrong, and merely noted": Row(wrong(), holding(Why.NOTED, "14"), REGRESSED, BLOCKS),
    "wrong like an accepted cell": Row(
        wrong(place=BEYOND_CHECK._replace(question=double(17))), holding(Why.INTENDED, "14"),
        REGRESSED, BLOCKS),
    "wrong, though vouched for": Row(wrong(place=BEYOND_CHECK), VOUCHED, REGRESSED, BLOCKS),
    "wrong, and asked by the baseline": Row(wrong(), RECORDED, REGRESSED, BLOCKS),
    "wrong, and never asked": Row(wrong(place=ADDED_LATER), RECORDED, REGRESSED, NEW),
    "a spec's value, wrong and never asked": Row(wrong(place=SPEC_VALUE), RECORDED, REGRESSED, NEW),
    "wrong, never asked, and the user's own":
        Row(wrong(place=ADDED_LATER._replace(origin=Origin.USER)), RECORDED, REGRESSED, BLOCKS),

    "unproved": Row(unproved(), ALLOWING, REVIEW, BLOCKS),
    "unproved, under --fail-on regressed": Row(unproved(), LENIENT, REVIEW, ADVISORY),
    "unproved, as reviewed": Row(unproved(), holding(Why.REVIEWED, "14"), PASS, ACCEPTED),
    "unreadable": Row(UNREADABLE, NOTHING, REVIEW, BLOCKS),
    "unreadable, as reviewed":
        Row(UNREADABLE, holding(Why.REVIEWED, CANNOT_BE_READ), SKIPPED, ACCEPTED),
    "vouched for, beyond check": Row(unproved(place=BEYOND_CHECK), VOUCHED, PASS, ACCEPTED),
    "vouched for, but accept saw it": Row(unproved(), VOUCHED, REVIEW, BLOCKS),
    "vouched for, but out of the defect's reach":
        Row(unproved(place=BEYOND_CHECK._replace(question=double(3))), VOUCHED, REVIEW, BLOCKS),
    "text": Row(TEXT, ALLOWING, REVIEW, BLOCKS),
    "text, in a diff without --text": Row(TEXT, gate(allow_text=True), REVIEW, ALLOWED),

    "a wrong answer is refused": Row(refusal(), NOTHING, REVIEW, BLOCKS),
    "an example is refused": Row(refusal(EXAMPLE), NOTHING, REGRESSED, BLOCKS),
    "an answer that a fix put right is refused":
        Row(refusal(), FIXED_AND_RECORDED, REGRESSED, BLOCKS),
    "one that the fix was never seen to put right":
        Row(refusal(OUTCOME._replace(in_check=False, question=double(17))), FIXED_AND_RECORDED,
            REVIEW, BLOCKS),
    "a cell that a fix put right is spoilt": Row(SPOILT, FIXED_AND_RECORDED, REGRESSED, BLOCKS),
    "a cell that was never right is spoilt": Row(SPOILT, RECORDED, REVIEW, BLOCKS),
    "an answer that was noted as right is refused":
        Row(same("declined", UNPINNED), holding(Why.NOTED, "answered", UNPINNED),
            REGRESSED, BLOCKS),
    "one that was only reviewed is refused":
        Row(same("declined", UNPINNED), holding(Why.REVIEWED, "answered", UNPINNED),
            REVIEW, BLOCKS),

    "a whole fix undone": Row(still_wrong(), WHOLE, REGRESSED, BLOCKS),
    "a vouched fix undone": Row(still_wrong(), VOUCHED, REGRESSED, BLOCKS),
    "a fixed cell undone": Row(still_wrong(), holding(Why.PARTLY_FIXED, "14"), REGRESSED, BLOCKS),
    "a spec's fixed value undone": Row(still_wrong(SPEC_VALUE), PARTLY, REGRESSED, BLOCKS),
    "what a partial fix never reached": Row(still_wrong(), PARTLY, KNOWN, CLEAN),
    "what a whole fix was never asked":
        Row(still_wrong(ADDED_LATER), FIXED_AND_RECORDED, REGRESSED, NEW),

    "a fix whose control broke": Row(fix(), ALLOWING, REVIEW, BLOCKS, BROKEN),
    "the same, once reviewed":
        Row(fix(SPEC_VALUE), holding(Why.REVIEWED, "14", SPEC_VALUE), PASS, ACCEPTED, BROKEN),
    "the same, of an accepted fix": Row(fix(), WHOLE, FIXED, ACCEPTED, BROKEN),
    "a fix that only the other side has": Row(fix(still_there=CARRY), WHOLE, REGRESSED, BLOCKS),

    "a fix": Row(fix(), NOTHING, FIXED, BLOCKS),
    "a probe beside a fix": Row(unproved(place=PROBE, causes=CARRY), NOTHING, REVIEW, BLOCKS),
    "a probe beside a fix, allowed": Row(
        unproved(place=PROBE, causes=CARRY), ALLOWING, REVIEW, ALLOWED
    ),
    "a probe beside no fix": Row(unproved(place=PROBE), ALLOWING, REVIEW, BLOCKS),
    "a fix, allowed": Row(fix(), ALLOWING, FIXED, ALLOWED),
    "a fix, under --fail-on regressed": Row(fix(), LENIENT, FIXED, ADVISORY),
    "a fix, accepted whole": Row(fix(), WHOLE, FIXED, ACCEPTED),
    "a fix, accepted in this cell": Row(fix(), holding(Why.PARTLY_FIXED, "14"), FIXED, ACCEPTED),
    "a fix, accepted in this spec's value": Row(fix(SPEC_VALUE), PARTLY, FIXED, ACCEPTED),
    "a total that moved on": Row(fix(SPEC_VALUE, now=15), PARTLY, FIXED, BLOCKS),
    "a fix, accepted only elsewhere": Row(fix(), PARTLY, FIXED, BLOCKS),
    "the same, where accept does not look": Row(fix(BEYOND_CHECK), PARTLY, FIXED, ACCEPTED),
    "two fixes, one accepted": Row(fix(causes=BOTH), WHOLE, FIXED, BLOCKS),
    "a fix of a newer defect": Row(fix(causes=BOTH - CARRY), RECORDED, FIXED, NEW),
    "a fix of a newer defect and an older": Row(fix(causes=BOTH), RECORDED, FIXED, BLOCKS),

    "left an intended value": Row(same(4), holding(Why.INTENDED, "14"), REVIEW, BLOCKS),
    "as noted": Row(same(), holding(Why.NOTED, "14"), PASS, CLEAN),
    "another right answer": Row(ALTERNATIVE, NOTHING, PASS, CLEAN),
    "another than the fixed one": Row(ALTERNATIVE, holding(Why.PARTLY_FIXED, "14"), PASS, CLEAN),

    "unchanged": Row(same(), NOTHING, PASS, CLEAN),
    "a known defect": Row(still_wrong(), NOTHING, KNOWN, CLEAN),
    "what a right fix leaves alone":
        Row(still_wrong()._replace(still_there=frozenset()), NOTHING, PASS, CLEAN,
            Standing(State.FIXED)),
    "refuses its own example, as ever":
        Row(same("declined", EXAMPLE, was="declined"), NOTHING, KNOWN, CLEAN),
    "a value that reads no answer": Row(same(place=SPEC_VALUE), NOTHING, Verdict.THEORY, CLEAN),
}  # fmt: skip


@pytest.mark.parametrize("row", TABLE.values(), ids=TABLE)
def test_the_first_rule_that_applies_decides(row):
    finding = rules.decide(*row.given)
    assert (finding.verdict, finding.gating) == (row.verdict, row.gating)
    assert finding.change is row.change


@pytest.mark.parametrize("rule", rules.RULES, ids=lambda rule: rule.applies.__name__)
def test_every_rule_decides_some_row(rule):
    assert any(rules.rule_for(rules.Case(*row.given)) is rule for row in TABLE.values())


@pytest.mark.parametrize(
    ("name", "verdict"),
    [
        ("unchanged", Verdict.SAME),
        ("a known defect", Verdict.SAME),
        ("a fix", Verdict.EXPLAINED),
        ("a fix that only the other side has", Verdict.EXPLAINED),
        ("wrong", Verdict.UNEXPLAINED),
        ("wrong, as intended", Verdict.UNEXPLAINED),
        ("unproved", Verdict.REVIEW),
    ],
)
def test_a_diff_has_other_names_for_the_verdicts_and_gates_alike(name, verdict):
    finding = rules.decide(*TABLE[name].given, is_diff=True)
    assert (finding.verdict, finding.gating) == (verdict, TABLE[name].gating)


def test_a_finding_says_why():
    def finding(name):
        return rules.decide(*TABLE[name].given)

    accepted, broke = finding("wrong, as intended"), finding("a fix whose control broke")
    assert (accepted.reason, accepted.entry.reason) == (Reason.ACCEPTED, "a reason")
    assert (broke.reason, broke.detail) == (Reason.CONTROL_BROKE, BROKEN.broken_control)
    left, undone = finding("left an intended value"), finding("a whole fix undone")
    assert (left.reason, left.entry.value) == (Reason.NOT_AS_ACCEPTED, "14")
    assert (undone.reason, undone.causes) == (Reason.FIX_UNDONE, CARRY)
    assert finding("a wrong answer is refused").reason is Reason.NO_RIGHT_ANSWER_LOST
    assert finding("a cell that was never right is spoilt").defects == ["zero-declined"]
