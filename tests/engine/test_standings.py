"""Where a defect stands, from its witnesses, its controls and every other answer."""

import pytest

from common import examined
from ga_conformance.baseline.model import Baseline
from ga_conformance.engine.gate import Gate
from ga_conformance.pack_api.questions import UNREAD, Failure
from ga_conformance.suite.selection import select
from toy import CARRIES, NO_CARRY, REFUSAL, TOY, ZERO, Toy

CONTROL = "toy/no-carry/control/two"
UNREADABLE = Toy(CARRIES, {5: {"twice": UNREAD}})

#: The state, whether it still shows, the control that broke, and whether one may vouch for it.
TABLE = {
    "as at the pin": (Toy(), "present", True, None, False),
    "another defect is fixed": (Toy(ZERO), "present", True, None, False),
    "fixed": (Toy(CARRIES), "fixed", False, None, False),
    "fixed for one witness": (Toy([5]), "partly-fixed", True, None, False),
    "fixed for the witnesses alone": (Toy([5, 51]), "partly-fixed", True, None, False),
    "fixed but for an example": (Toy(range(5, 61)), "partly-fixed", True, None, False),
    "a witness is wrong anew": (Toy(CARRIES, {5: {"twice": 11}}), "changed", False, None, True),
    "the control broke": (Toy(CARRIES, {2: {"twice": 5}}), "changed", False, CONTROL, True),
    "the control is refused": (Toy(CARRIES, {2: REFUSAL}), "changed", False, CONTROL, True),
    "only the control broke": (Toy((), {2: {"twice": 5}}), "present", True, CONTROL, False),
    "a fault elsewhere": (Toy(CARRIES, {3: {"twice": 5}}), "fixed", False, None, False),
    "a witness cannot be read": (UNREADABLE, "partly-fixed", False, None, True),
    "a witness fails": (Toy(CARRIES, {5: Failure("down")}), "partly-fixed", False, None, False),
    "the cell is hidden": (Toy(CARRIES, hides=["twice"]), "unknown", False, None, False),
    "the skill is gone": (Toy(CARRIES, hides=["double"]), "unknown", False, None, False),
}


def standing(implementation, gate=None, **chosen):
    return examined(implementation, gate, select(TOY, **chosen)).standings[NO_CARRY]


@pytest.mark.parametrize("case", TABLE)
def test_only_what_is_seen_to_be_fixed_everywhere_is_fixed(case):
    implementation, *expected = TABLE[case]
    found = standing(implementation)
    assert [found.state, found.is_present, found.broken_control, found.can_be_vouched] == expected


def test_one_row_that_looks_fixed_brings_in_the_other_witnesses_and_the_controls():
    both, one = (standing(Toy(fixed), only=["five"]) for fixed in (CARRIES, [5]))
    assert (both.state, both.is_fixed_as_far_as_asked) == ("partly-fixed", True)
    assert (one.state, one.is_fixed_as_far_as_asked) == ("partly-fixed", False)
    assert standing(Toy(CARRIES, {2: {"twice": 5}}), only=["five"]).broken_control == CONTROL


def test_a_maintainers_word_counts_only_for_the_answers_that_they_accepted(accepted):
    gate = accepted(UNREADABLE, "I read it", vouch=["no-carry"])
    found = standing(UNREADABLE, gate)
    assert (found.proved, found.state, found.vouched) == ("partly-fixed", "fixed", "I read it")
    assert standing(Toy(), gate).state == "present"
    assert standing(Toy(CARRIES, {5: {"twice": 11}}), gate).state == "changed"
    word_alone = Gate(TOY, Baseline(TOY.version, vouched={NO_CARRY: "trust me"}))
    assert standing(UNREADABLE, word_alone).state == "partly-fixed"
