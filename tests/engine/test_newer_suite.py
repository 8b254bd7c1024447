"""A newer suite neither turns an unchanged build red, nor lets go of what a baseline guards."""

import shutil

import pytest

from common import BASELINE, check, red
from ga_conformance.baseline.model import Baseline
from ga_conformance.engine.gate import Gate
from ga_conformance.pack_api.packs import Packs
from ga_conformance.suite.suite import Suite
from toy import (
    CARRIES,
    SPECS,
    ZERO,
    Toy,
    ToyPin,
    space,
    specs_since,
    toy_pack,
    toy_suite,
)

WITHOUT_THE_PACK = Suite(Packs([]), [], ToyPin(), is_varied=False)
WRONG = {"twice": 1}


@pytest.fixture
def gained(toy, tmp_path):
    """The baseline knows the skill by its class alone. Then version 3 gives it a pack."""
    assert toy("accept", Toy(hides=["double"]), *BASELINE, suite=WITHOUT_THE_PACK).status == 0
    suite = toy_suite(toy_pack(since=3), specs_since(3, tmp_path / "specs"))
    return lambda *arguments: toy(*arguments, *BASELINE, suite=suite)


@pytest.mark.parametrize(
    "options",
    [(), ("--allow-fixed",), ("--skill", "double"), ("--skill", "DoubleSkill"), ("--skill", "toy")],
    ids=" ".join,
)
def test_a_skill_that_gains_a_pack_keeps_its_accepted_text(gained, options):
    for guarded in (2, 13):  # its examples, and after the next accept all that `check` asks
        assert gained("check", Toy(), *options).status == 0
        run = gained("check", Toy(says="Hard."), *options)
        assert (run.status, run.report["counts"]["review"]) == (1, guarded)
        assert gained("accept", Toy()).status == 0


@pytest.mark.parametrize("options", [(), ("--allow-fixed",)], ids=" ".join)
@pytest.mark.parametrize("build", [Toy(changes={1: WRONG}), Toy(CARRIES)], ids=["fault", "fix"])
def test_a_cell_that_does_not_gate_yet_accounts_for_no_word(gained, build, options):
    run = gained("check", build, *options)
    assert (run.status, red(run), len(run.report["edits"])) == (1, [], 1)


def test_an_accept_of_that_skill_alone_keeps_its_text_too(gained):
    assert gained("accept", Toy(), "--skill", "double").status == 0
    assert gained("check", Toy()).status == 0
    assert gained("check", Toy(says="Hard.")).status == 1


@pytest.mark.parametrize(
    ("number", "status"),
    [(30, 0), (15, 0), (3, 1), (51, 1), (61, 1)],
    ids=["nothing else", "no space of check", "an older space", "an older row", "an example"],
)
def test_a_new_space_gates_only_what_something_older_asks(toy, number, status):
    assert toy("accept", Toy(says=None), *BASELINE).status == 0
    newer = toy_suite(toy_pack(space("more", [3, 15, 30, 51, 61], since=3)))
    wrong = Toy(changes={number: {"sum": "0"}}, says=None)
    run = toy("check", wrong, *BASELINE, suite=newer)
    assert (run.status, run.report["counts"]["regressed"]) == (status, 1)
    assert toy("diff", Toy(), wrong, *BASELINE, suite=newer).status == status
    assert toy("check", wrong, suite=newer).status == 1
    assert toy("accept", Toy(says=None), *BASELINE, suite=newer).status == 0
    assert toy("check", wrong, *BASELINE, suite=newer).status == 1


def test_a_newer_suite_does_not_turn_an_unchanged_ga_red(tmp_path):
    """The baseline dates from before the suite knew of no-carry, or asked more than zero."""
    [specs] = specs_since(3, tmp_path / "specs")
    shutil.copy(SPECS / "zero-declined.yaml", specs)
    newer, ga = toy_suite(toy_pack(since=3), [specs]), Toy(CARRIES, {3: {"twice": 7}})
    assert check(ga, Gate(newer, Baseline(2))).exit_status == 0
    assert check(ga, Gate(newer, Baseline(3))).exit_status == 1
    assert check(Toy(ZERO), Gate(newer, Baseline(2))).exit_status == 1


def test_since_does_not_turn_off_a_users_own_rows(cli, write):
    write("b.yaml", "format: 1\nsuite_version: 1\nend: baseline\n")
    write("mine.yaml", "since: 9\ncases:\n- {skill: delta, prompt: C to G7, expect: {l1: 4}}\n")
    for baseline in ((), ("--baseline", "b.yaml")):
        assert cli("check", "reference", "--specs", "mine.yaml", *baseline).status == 1
