"""Baselines: accepting, and what turns the gate red afterwards."""

import shlex

import pytest

from common import BASELINE, Edited, cells_with, check, quick_rows
from edits import answering_with
from ga_conformance.baseline.model import Accepted, Baseline, Why
from ga_conformance.baseline.read import read_baseline
from ga_conformance.baseline.render import baseline_text
from ga_conformance.engine.gate import Gate
from ga_conformance.suite.selection import Selection, select
from toy import (
    CARRIES,
    NO_CARRY,
    TOY,
    ZERO,
    Toy,
    toy_pack,
    toy_suite,
)

#: The control's value, and with it the total, is no longer what the specs expect.
MISCOUNTS = Toy(changes={2: {"twice": 5}})
CONTROL = "toy/no-carry/control/two:twice"


def only_cm7(*skills):
    return Edited(
        edit=answering_with(
            {"capital-m-as-minor"}, lambda q: q.owner in skills and "CM7" in q.subject
        )
    )


def intended(value, skill=""):
    return Accepted(Why.INTENDED, value, "why", skill)


def test_a_red_check_prints_the_command_that_makes_it_green(toy, tmp_path):
    red = toy("check", "reference:fix=no-carry")
    assert red.status == 1
    assert "no-carry is fixed; nothing else moved" in red.out.splitlines()[0]
    assert toy(*shlex.split(red.out.splitlines()[-1])[1:]).status == 0
    assert (tmp_path / "ga-baseline.yaml").read_text().count(": fixed\n") == 1
    assert {file.name for file in tmp_path.iterdir()} == {
        "ga-baseline.yaml",
        "ga-baseline.answers",
        "last-report.json",
    }
    assert toy("check", "reference:fix=no-carry", "--baseline", "ga-baseline.yaml").status == 0


def test_a_defect_that_comes_back_is_red_and_needs_an_explicit_accept(toy, tmp_path):
    assert toy("accept", Toy(CARRIES), *BASELINE).status == 0
    stored = (tmp_path / "b.yaml").read_bytes()
    back = toy("check", Toy(), "--allow-fixed", *BASELINE)
    assert (back.status, "the accepted fix of no-carry is undone" in back.words) == (1, True)
    assert toy("accept", Toy(), *BASELINE).status == 1
    assert toy("accept", Toy(), "--regressions", *BASELINE).status == 2
    assert (tmp_path / "b.yaml").read_bytes() == stored
    assert toy("accept", Toy(), "--regressions", "--reason", "reverted", *BASELINE).status == 0
    assert toy("check", Toy(), *BASELINE).status == 0


def test_allow_fixed_is_green_on_fixes_and_a_further_fix_is_red(accepted):
    assert check(Toy(CARRIES), Gate(TOY, allow_fixed=True)).exit_status == 0
    result = check(Toy([*ZERO, *CARRIES]), accepted(Toy(CARRIES)))
    red = {f.row_id: f.defects for f in result.findings if f.blocks}
    assert red.pop("toy/totals/digits") == ["no-carry", "zero-declined"]  # it rests on both
    assert {name for names in red.values() for name in names} == {"zero-declined"}


def test_a_partial_fix_is_held_cell_by_cell(accepted):
    gate = accepted(only_cm7("delta", "path"))
    assert gate.baseline.fixed == set()
    assert {cause.defect for cause in gate.baseline.partly_fixed} == {"capital-m-as-minor"}
    assert check(only_cm7("delta", "path"), gate).exit_status == 0
    assert cells_with(check(only_cm7("delta"), gate), "regressed")
    further = check(Edited("capital-m-as-minor"), gate)
    assert further.exit_status == 1
    assert not cells_with(further, "regressed")


def test_an_intended_change_keeps_its_reason_and_goes_stale(accepted):
    gate = accepted(MISCOUNTS, "two and two now make five")
    change = gate.baseline.changes[CONTROL]
    assert (change.value, change.reason) == ("5", "two and two now make five")
    assert check(MISCOUNTS, gate).exit_status == 0
    assert accepted(MISCOUNTS, gate=gate).baseline == gate.baseline
    reverted = check(Toy(), gate)
    assert (reverted.exit_status, len(reverted.stale)) == (1, len(gate.baseline.changes))
    assert not cells_with(reverted, "regressed")
    again = accepted(Toy(), gate=gate)
    assert (again.baseline.changes, check(Toy(), again).exit_status) == ({}, 0)
    assert cells_with(check(Toy(changes={2: {"twice": 6}}), gate), "regressed")


def test_accepting_a_broken_control_leaves_the_gate_green_and_the_defect_unfixed(accepted):
    broken = Toy(CARRIES, {2: {"twice": 5}})
    result = check(broken, accepted(broken, "it is meant"))
    assert (result.exit_status, result.state_of("no-carry")) == (0, "changed")


def test_skipped_cells_are_red_until_accepted_and_stale_once_shown(accepted):
    hidden = Toy(hides=["twice"])
    assert {f.verdict for f in check(hidden).findings if f.blocks} == {"skipped"}
    gate = accepted(hidden)
    assert (gate.baseline.skipped, check(hidden, gate).exit_status) == ({"double: twice"}, 0)
    assert check(Toy(), gate).stale == ["'double: twice' is accepted as skipped, but is shown now"]


@pytest.mark.parametrize("required", [True, False])
def test_accepting_a_build_that_lacks_a_skill_keeps_that_skills_fixes(accepted, required):
    lacking, gate = Toy(hides=["double"]), Gate(toy_suite(toy_pack(required=required)))
    gate = accepted(lacking, gate=accepted(Toy(CARRIES), gate=gate))
    assert check(lacking, gate).exit_status == 0
    back = cells_with(check(Toy(), gate), "regressed")
    assert {name for finding in back for name in finding.defects} == {"no-carry"}


def test_an_entry_is_stale_if_the_user_has_deleted_its_case_but_not_if_we_have(write):
    mine = write("mine.yaml", "cases:\n- {skill: double, prompt: double 3, expect: {twice: 6}}\n")
    changes = {f"{suite}/gone:twice": intended("1") for suite in ("toy", "mine", "elsewhere")}
    gate = Gate(TOY, Baseline(TOY.version, changes=changes))
    result = check(Toy(), gate, select(TOY, [mine], with_bundled=True))
    assert result.stale == ["mine/gone:twice is in the baseline, but in no spec"]


def test_an_accepted_value_that_the_spec_now_expects_is_not_stale(cli, write):
    write("b.yaml", baseline_text(Baseline(TOY.version, changes={"mine/x:l1": intended("3")})))
    write("mine.yaml", "cases:\n- {id: x, skill: delta, prompt: C to G7, expect: {l1: 3}}\n")
    assert cli("check", "reference", "--baseline", "b.yaml", "--specs", "mine.yaml").status == 0


def test_a_total_of_5000_digits_is_only_another_value():
    cell = {"toy/totals/digits:right": "9" * 5000}
    gate = Gate(TOY, Baseline(TOY.version, partly_fixed={NO_CARRY: cell}))
    result = check(Toy(CARRIES), gate, select(TOY, only=["toy/totals/digits"]))
    assert [(f.verdict, f.blocks) for f in result.findings] == [("fixed", True)]


def test_accepting_own_specs_keeps_what_is_accepted_of_the_others(toy, write, tmp_path):
    write(
        "b.yaml",
        baseline_text(Baseline(TOY.version, {NO_CARRY}, changes={"x/y:twice": intended("3")})),
    )
    write("mine.yaml", "cases:\n- {skill: double, prompt: double 3, expect: {twice: 6}}\n")
    options = (*BASELINE, "--specs", "mine.yaml")
    assert toy("accept", Toy(CARRIES), *options).status == 0
    assert toy("accept", Toy(), *options).status == 1
    kept = read_baseline(TOY, tmp_path / "b.yaml")
    assert (kept.fixed, list(kept.changes)) == ({NO_CARRY}, ["x/y:twice"])
    assert toy("accept", Toy(CARRIES), *options, "--prune").status == 0
    assert read_baseline(TOY, tmp_path / "b.yaml").changes == {}


@pytest.mark.parametrize("flag", [("--regressions",), ("--vouch", "garbled-arrow")])
def test_a_reason_that_is_not_text_is_refused(cli, tmp_path, flag):
    run = cli("accept", "reference", "--baseline", "b.yaml", *flag, "--reason", "caf\udce9")
    assert (run.status, "not valid text" in run.err) == (2, True)
    assert not list(tmp_path.iterdir())


def test_losing_a_private_method_is_skipped_and_is_no_lost_skill(accepted):
    chosen = Selection([row for row in quick_rows() if row.suite == "lesson-23"])
    gate = accepted(Edited(text=lambda *_: "So."), chosen=chosen)
    hiding = Edited(hides={"delta: notes", "delta.token: notes"}, text=lambda *_: "So.")
    assert {item.verdict for item in check(hiding, gate, chosen).items} == {"skipped"}
