"""What a difference in one cell is, and what a value over several cells is."""

from itertools import permutations

import pytest

from ga_conformance.engine.answers import Answers
from ga_conformance.engine.change import Change, Place
from ga_conformance.engine.compare import compare, worst
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.spec_values import against_the_spec
from ga_conformance.oracles.reasons import ChangeKind
from toy import CARRIES, NO_CARRY, REFUSAL, TOY, ZERO, ZERO_DECLINED, Toy, double

FIXED, ALTERNATIVE, WRONG, UNPROVED = (
    ChangeKind[name] for name in ("FIXED", "ALTERNATIVE", "WRONG", "UNPROVED")
)
PIN, MENDED = Toy(), Toy([*ZERO, *CARRIES, 107])


def giving(fixed=(), **cells):
    return Toy(fixed, {None: cells})


def side(implementation, question):
    answers = Answers(Gate(TOY), implementation)
    answers.fetch([question])
    return answers.assessed(question)


TABLE = {
    "a fix": (7, "twice", PIN, MENDED, FIXED, {NO_CARRY}, set()),
    "a fix that is lost": (7, "twice", MENDED, PIN, FIXED, {NO_CARRY}, {NO_CARRY}),
    "a refusal mended": (0, "outcome", PIN, MENDED, FIXED, {ZERO_DECLINED}, set()),
    "what comes with that answer": (0, "remark", PIN, MENDED, FIXED, {ZERO_DECLINED}, set()),
    "that refusal back": (0, "outcome", MENDED, PIN, FIXED, {ZERO_DECLINED}, {ZERO_DECLINED}),
    "a right value lost": (3, "twice", PIN, giving(twice=7), WRONG, set(), set()),
    "wrong in a new way": (7, "twice", PIN, giving(twice=5), WRONG, set(), set()),
    "wrong on the other side": (3, "twice", giving(twice=7), PIN, WRONG, set(), set()),
    "a fix against a fault": (7, "twice", giving(twice=5), MENDED, WRONG, set(), set()),
    "no longer answered": (3, "outcome", PIN, giving(**REFUSAL), WRONG, set(), set()),
    "no longer answered wrongly": (7, "outcome", PIN, giving(**REFUSAL), UNPROVED, set(), set()),
    "a matter of taste": (3, "remark", PIN, giving(remark="neat"), UNPROVED, set(), set()),
    "equally right": (3, "sum", PIN, giving(sum="2 x 3"), ALTERNATIVE, set(), set()),
    "equally right, on the other side":
        (3, "sum", giving(sum="2 x 3"), PIN, ALTERNATIVE, set(), set()),
    "equally right, beside a fault":
        (3, "sum", PIN, giving(sum="2 x 3", twice=7), ALTERNATIVE, set(), set()),
    "a fix, beside a fault":
        (7, "twice", PIN, giving(CARRIES, sum="7"), UNPROVED, {NO_CARRY}, set()),
    "a fix, beside a matter of taste":
        (7, "twice", PIN, giving(CARRIES, remark="neat"), FIXED, {NO_CARRY}, set()),
    "no pin: a fix": (107, "twice", PIN, MENDED, FIXED, {NO_CARRY}, set()),
    "no pin: a fix that is lost": (107, "twice", MENDED, PIN, FIXED, {NO_CARRY}, {NO_CARRY}),
    "no pin: a fault": (107, "twice", PIN, giving(twice=5), WRONG, set(), set()),
    "no pin: a matter of taste":
        (107, "remark", PIN, giving(remark="neat"), UNPROVED, set(), set()),
}  # fmt: skip


@pytest.mark.parametrize("case", TABLE)
def test_a_difference_is_named_by_what_each_side_proves(case):
    number, name, theirs, ours, *expected = TABLE[case]
    question = double(number)
    sides = side(ours, question), side(theirs, question)
    change = compare(TOY, Place("double", name, question), *sides)
    assert [change.kind, change.causes, change.still_there] == expected
    assert [change.now, change.was] == [one.cells.get(name) for one in sides]


def cell(kind, number):
    return Change(Place("double", "twice", double(number)), kind)


@pytest.mark.parametrize(
    "changes",
    [(WRONG, UNPROVED, FIXED, ALTERNATIVE), (UNPROVED, FIXED, ALTERNATIVE), (FIXED, ALTERNATIVE)],
    ids=lambda changes: changes[0].name,
)
def test_a_value_is_as_good_as_its_worst_cell(changes):
    cells = [cell(change, number) for number, change in enumerate(changes)]
    assert {worst(order) for order in permutations(cells)} == {cells[0]}


def test_a_fixed_value_has_the_causes_of_all_its_cells_and_a_fault_has_none():
    [row] = [row for row in TOY.rows if row.id == "toy/totals/digits"]

    def total(implementation):
        answers = Answers(Gate(TOY), implementation)
        answers.fetch(map(double, range(10)))
        change = against_the_spec(answers, row, row.expectation("right"))
        return change.kind, change.causes

    assert total(MENDED) == (FIXED, {NO_CARRY, ZERO_DECLINED})
    assert total(Toy([*ZERO, *CARRIES], {3: {"twice": 7}})) == (WRONG, set())
