"""The gate's rules, as a table: an observation and a baseline, and what comes of them."""

import pytest
from ga_conformance.commands.results.findings import EXAMPLE_PROMPTS, Gating
from ga_conformance.engine.observation import CellId, Observation, missing

from ga_conformance.baseline.model import Accepted, AcceptedAnswer, Baseline, Why
from ga_conformance.commands.results.tickets import State
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.rules import RULES, Case, decide
from ga_conformance.engine.standings import Standing
from ga_conformance.oracles.oracle import Change
from toy import NO_CARRY, TOY, ZERO_DECLINED, double

SAME, KNOWN, FIXED, ALTERNATIVE, WRONG, UNPROVED, MISSING, FAILED = Change
CLEAN, ACCEPTED, NEWER, BLOCKS = Gating
CARRY, BOTH = frozenset({NO_CARRY}), frozenset({NO_CARRY, ZERO_DECLINED})

CELL = CellId("double", "twice", double(7))
WITNESS = next(row for row in TOY.rows if row.id == "toy/no-carry/five")
SPEC_VALUE = CellId("double", "twice", WITNESS.question, WITNESS)
BEYOND_CHECK, ADDED_LATER = CELL._replace(in_check=False), CELL._replace(since=3)
OUTCOME = CELL._replace(name="outcome")


def seen(change, now=14, cell=CELL, **fields):
    return Observation(cell, change, now=now, **fields)


def fix(cell=CELL, causes=CARRY, **fields):
    return seen(FIXED, cell=cell, causes=causes, **fields)


def still_wrong(cell=CELL):
    return seen(KNOWN, 4, cell, causes=CARRY, still_there=CARRY)


def gate(version=2, allow_fixed=False, **accepted):
    return Gate(TOY, Baseline(version, **accepted), allow_fixed)


def holding(why, value, cell=CELL, **accepted):
    """A gate whose baseline has an entry for that cell."""
    entry = Accepted(why, value, "a reason")
    if cell.row:
        return gate(changes={str(cell): entry}, **accepted)
    answers = {"double": {cell.question: AcceptedAnswer(None, {cell.name: entry}, True)}}
    return gate(answers=answers, **accepted)


def row(name, observation, before, change, gating, standing=None):
    standings = {NO_CARRY: standing} if standing else {}
    return pytest.param((observation, standings, before), (change, gating), id=name)


NOTHING, ALLOWING = gate(), gate(allow_fixed=True)
WHOLE, VOUCHED = gate(fixed={NO_CARRY}), gate(vouched={NO_CARRY: "I read it"})
IN_PART = {"partly_fixed": {NO_CARRY: {str(SPEC_VALUE): "14"}}}
PARTLY = gate(**IN_PART)
BROKEN = Standing(State.CHANGED, broken_control="toy/no-carry/control/two")
DUE, OPTIONAL = missing(CELL, "", is_due=True), missing(CELL, "", is_due=False)
REFUSES = seen(SAME, "declined", OUTCOME._replace(table=EXAMPLE_PROMPTS))

TABLE = [
    row("no answer", seen(FAILED), ALLOWING, FAILED, BLOCKS),
    row("no answer, whatever is accepted", seen(FAILED), holding(Why.INTENDED, "14"),
        FAILED, BLOCKS),

    row("missing, and not asked for", OPTIONAL, NOTHING, MISSING, CLEAN),
    row("missing, as accepted", DUE, gate(skipped={"double: twice"}), MISSING, ACCEPTED),
    row("missing, as another cell may be", DUE, gate(skipped={"double: sum"}), MISSING, BLOCKS),

    row("wrong", seen(WRONG), ALLOWING, WRONG, BLOCKS),
    row("wrong, as intended", seen(WRONG), holding(Why.INTENDED, "14"), WRONG, ACCEPTED),
    row("a spec's value, wrong as intended", seen(WRONG, cell=SPEC_VALUE),
        holding(Why.INTENDED, "14", SPEC_VALUE), WRONG, ACCEPTED),
    row("wrong in another way", seen(WRONG, 15), holding(Why.INTENDED, "14"), WRONG, BLOCKS),
    row("wrong, and merely noted", seen(WRONG), holding(Why.NOTED, "14"), WRONG, BLOCKS),
    row("wrong like an accepted cell", seen(WRONG, cell=BEYOND_CHECK._replace(question=double(17))),
        holding(Why.INTENDED, "14"), WRONG, BLOCKS),
    row("wrong, though vouched for", seen(WRONG, cell=BEYOND_CHECK), VOUCHED, WRONG, BLOCKS),
    row("wrong, and newer than the baseline", seen(WRONG, cell=ADDED_LATER), NOTHING, WRONG, NEWER),
    row("wrong, and as new as the baseline", seen(WRONG, cell=ADDED_LATER), gate(3), WRONG, BLOCKS),

    row("unproved", seen(UNPROVED), ALLOWING, UNPROVED, BLOCKS),
    row("unproved, as reviewed", seen(UNPROVED), holding(Why.REVIEWED, "14"), UNPROVED, ACCEPTED),
    row("vouched for, beyond check", seen(UNPROVED, cell=BEYOND_CHECK), VOUCHED,
        UNPROVED, ACCEPTED),
    row("vouched for, but accept saw it", seen(UNPROVED), VOUCHED, UNPROVED, BLOCKS),
    row("vouched for, but out of the defect's reach",
        seen(UNPROVED, cell=BEYOND_CHECK._replace(question=double(3))), VOUCHED, UNPROVED, BLOCKS),

    row("a whole fix undone", still_wrong(), WHOLE, WRONG, BLOCKS),
    row("a vouched fix undone", still_wrong(), VOUCHED, WRONG, BLOCKS),
    row("a fixed cell undone", still_wrong(), holding(Why.PARTLY_FIXED, "14"), WRONG, BLOCKS),
    row("a spec's fixed value undone", still_wrong(SPEC_VALUE), PARTLY, WRONG, BLOCKS),
    row("what a partial fix never reached", still_wrong(), PARTLY, KNOWN, CLEAN),
    row("what a whole fix was never asked", still_wrong(ADDED_LATER), WHOLE, KNOWN, CLEAN),

    row("a fix whose control broke", fix(), ALLOWING, UNPROVED, BLOCKS, BROKEN),
    row("the same, once reviewed", fix(SPEC_VALUE), holding(Why.REVIEWED, "14", SPEC_VALUE),
        UNPROVED, ACCEPTED, BROKEN),
    row("the same, of an accepted fix", fix(), WHOLE, FIXED, ACCEPTED, BROKEN),
    row("a fix that only the other side has", fix(still_there=CARRY), WHOLE, FIXED, BLOCKS),

    row("a fix", fix(), NOTHING, FIXED, BLOCKS),
    row("a fix, allowed", fix(), ALLOWING, FIXED, CLEAN),
    row("a fix, accepted whole", fix(), WHOLE, FIXED, ACCEPTED),
    row("a fix, accepted in this cell", fix(), holding(Why.PARTLY_FIXED, "14"), FIXED, ACCEPTED),
    row("a fix, accepted in this spec's value", fix(SPEC_VALUE), PARTLY, FIXED, ACCEPTED),
    row("a total that moved on", fix(SPEC_VALUE)._replace(now=15), PARTLY, FIXED, BLOCKS),
    row("a fix, accepted only elsewhere", fix(), PARTLY, FIXED, BLOCKS),
    row("the same, where accept does not look", fix(BEYOND_CHECK), PARTLY, FIXED, ACCEPTED),
    row("two fixes, one accepted", fix(causes=BOTH), WHOLE, FIXED, BLOCKS),
    row("a fix of a newer defect", fix(CELL._replace(since=1)), gate(1), FIXED, NEWER),

    row("left an intended value", seen(SAME, 4), holding(Why.INTENDED, "14"), UNPROVED, BLOCKS),
    row("left an answer for a refusal", seen(SAME, "declined", OUTCOME),
        holding(Why.NOTED, "answered", OUTCOME), WRONG, BLOCKS),
    row("as noted", seen(SAME), holding(Why.NOTED, "14"), SAME, CLEAN),

    row("another right answer", seen(ALTERNATIVE), NOTHING, ALTERNATIVE, CLEAN),
    row("another than the fixed one", seen(ALTERNATIVE, 15), holding(Why.PARTLY_FIXED, "14"),
        ALTERNATIVE, CLEAN),

    row("unchanged", seen(SAME), NOTHING, SAME, CLEAN),
    row("a known defect", still_wrong(), NOTHING, KNOWN, CLEAN),
    row("what a right fix leaves alone", seen(KNOWN, causes=CARRY), NOTHING,
        SAME, CLEAN, Standing(State.FIXED)),
    row("refuses its own example, as ever", REFUSES, NOTHING, KNOWN, CLEAN),
]  # fmt: skip


@pytest.mark.parametrize(("given", "expected"), TABLE)
def test_the_first_rule_that_applies_decides(given, expected):
    outcome = decide(*given)
    assert (outcome.seen.change, outcome.gating) == expected


def test_every_rule_decides_some_row():
    cases = [Case(*entry.values[0]) for entry in TABLE]
    deciding = {next(rule.when for rule in RULES if rule.applies(case)) for case in cases}
    assert deciding == {rule.when for rule in RULES}


def test_an_outcome_says_why():
    intended = holding(Why.INTENDED, "14")
    assert decide(seen(WRONG), {}, intended).seen.note == "accepted: a reason"
    assert decide(seen(SAME, 4), {}, intended).left.value == "14"
    assert BROKEN.broken_control in decide(fix(), {NO_CARRY: BROKEN}, NOTHING).seen.note
    assert decide(still_wrong(), {}, WHOLE).seen.causes == CARRY
    assert "until the next accept" in decide(fix(ADDED_LATER), {}, NOTHING).seen.note
