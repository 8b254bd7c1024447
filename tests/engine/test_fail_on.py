"""`--fail-on regressed` reports all that a plain run does, and is red only for what got worse."""

import pytest

from common import BASELINE
from ga_conformance.pack_api.questions import UNREAD, Failure
from keeping import Speaker
from toy import CARRIES, REFUSAL, ZERO, Toy

FLAG = ("--fail-on", "regressed")
#: Each build has the accepted fix of no-carry, unless it says otherwise.
BUILDS = {
    "a fix": ({"fixed": [*CARRIES, *ZERO]}, 0),
    "other words": ({"says": "Hard."}, 0),
    "a matter of taste": ({"changes": {3: {"remark": "odd"}}}, 0),
    "an unreadable cell": ({"changes": {3: {"twice": UNREAD}}}, 0),
    "a hidden cell": ({"hides": ["sum"]}, 0),
    "a new example": ({"examples": (1, 61, 2)}, 0),
    "a wrong value": ({"changes": {3: {"twice": 7}}}, 1),
    "a wrong value among other words": ({"changes": {3: {"twice": 7}}, "says": "Hard."}, 1),
    "a wrong new example": ({"examples": (1, 61, 22), "changes": {22: {"twice": 5}}}, 1),
    "a refusal": ({"changes": {3: REFUSAL}}, 1),
    "a fix undone": ({"fixed": ()}, 1),
    "a lost skill": ({"without": ["HighSkill"]}, 1),
    "an error": ({"changes": {3: Failure("down")}}, 2),
}


def titles(run):
    return [item["title"] for item in run.report["items"]]


@pytest.mark.parametrize("case", BUILDS)
@pytest.mark.slow
def test_it_is_red_only_for_a_regression_or_an_error_and_reports_the_rest(toy, case):
    options, status = BUILDS[case]
    build = Speaker(**{"fixed": CARRIES} | options)
    toy("accept", Speaker(fixed=CARRIES), *BASELINE)
    plain, lenient = toy("check", build, *BASELINE), toy("check", build, *BASELINE, *FLAG)
    assert (plain.status, lenient.status) == (status or 1, status)
    assert titles(lenient) == titles(plain)
    assert all(title in lenient.words for title in titles(plain))


def test_what_it_let_through_can_be_accepted(toy):
    toy("accept", Toy(), *BASELINE)
    build = Toy(CARRIES, says="Hard.")
    assert toy("check", build, *BASELINE, *FLAG).status == toy("accept", "--last").status == 0
    assert toy("check", build, *BASELINE).status == 0


def test_the_toml_sets_it_and_the_flag_overrules_that(toy, write):
    write("ga-conformance.toml", 'fail-on = "regressed"\n')
    assert toy("check", Toy(CARRIES)).status == 0
    assert toy("check", Toy(CARRIES), "--fail-on", "review").status == 1


def test_a_diff_takes_it_too(toy):
    assert toy("diff", Toy(), Toy(CARRIES), *FLAG).status == 0
    assert toy("diff", Toy(CARRIES), Toy(CARRIES, {2: {"twice": 5}}), *FLAG).status == 1
