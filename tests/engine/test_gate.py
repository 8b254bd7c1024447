"""Baselines: accepting, and what turns the gate red afterwards."""

import shlex
from dataclasses import replace

import pytest

from common import ROOT, SUITE, Edited, cells_with, check, quick_rows
from edits import answering_with, on, without_transpose
from ga_conformance.baseline.model import Accepted, Baseline, Why
from ga_conformance.baseline.read import read_baseline
from ga_conformance.baseline.write import baseline_text
from ga_conformance.engine.gate import Gate
from ga_conformance.knowledge.oracle import Cause
from ga_conformance.packs.icv.skills import SKILLS
from ga_conformance.suite.selection import Selection

HALVED = on("delta", cost=lambda cells: f"{cells['l1'] * 0.5:.2f}")
ARROW_ROWS = ("--specs", ROOT / "specs/defects/garbled-arrow.yaml")
WITHOUT_PATH = {f"path: {cell}" for cell in SKILLS["path"].cells}


def only_cm7(*skills):
    return Edited(
        edit=answering_with(
            {"capital-m-as-minor"}, lambda q: q.owner in skills and "CM7" in q.subject
        )
    )


def intended(value, skill=""):
    return Accepted(Why.INTENDED, value, "why", skill)


def test_a_red_check_prints_the_command_that_makes_it_green(cli, tmp_path):
    red = cli("check", "reference:fix=zero-delta")
    assert red.status == 1
    assert "zero-delta is fixed; nothing else moved" in red.out.splitlines()[0]
    assert cli(*shlex.split(red.out.splitlines()[-1])[1:]).status == 0
    assert (tmp_path / "ga-baseline.yaml").read_text().count(": fixed\n") == 2
    assert [file.name for file in tmp_path.iterdir()] == ["ga-baseline.yaml"]
    assert cli("check", "reference:fix=zero-delta", "--baseline", "ga-baseline.yaml").status == 0


def test_a_defect_that_comes_back_is_red_and_needs_an_explicit_accept(cli, tmp_path):
    options = ("--baseline", "b.yaml", *ARROW_ROWS)
    assert cli("accept", "reference:fix=garbled-arrow", *options).status == 0
    stored = (tmp_path / "b.yaml").read_bytes()
    back = cli("check", "reference", "--allow-fixed", *options)
    assert (back.status, "an accepted fix is undone" in back.words) == (1, True)
    assert cli("accept", "reference", *options).status == 1
    assert cli("accept", "reference", "--regressions", *options).status == 2
    assert (tmp_path / "b.yaml").read_bytes() == stored
    assert cli("accept", "reference", "--regressions", "--reason", "reverted", *options).status == 0
    assert cli("check", "reference", *options).status == 0


def test_a_baseline_needs_the_implementation_named(cli):
    run = cli("check", "--baseline", "b.yaml")
    assert (run.status, "spelt out" in run.err) == (2, True)


def test_allow_fixed_is_green_on_fixes_and_a_further_fix_is_red(accepted):
    assert check(Edited("zero-delta"), Gate(SUITE, allow_fixed=True)).exit_status == 0
    result = check(Edited("zero-delta", "unnamed-sets"), accepted(Edited("zero-delta")))
    assert {name for f in result.findings if f.red for name in f.defects} == {"unnamed-sets"}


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
    gate = accepted(Edited(edit=HALVED), "the weight is now 0.5")
    change = gate.baseline.changes["lesson-23/deltas/Cmaj7-G7:cost"]
    assert (change.value, change.reason) == ("3.00", "the weight is now 0.5")
    assert check(Edited(edit=HALVED), gate).exit_status == 0
    assert accepted(Edited(edit=HALVED), gate=gate).baseline == gate.baseline
    reverted = check(Edited(), gate)
    assert (reverted.exit_status, len(reverted.stale)) == (1, len(gate.baseline.changes))
    assert not cells_with(reverted, "regressed")
    again = accepted(Edited(), gate=gate)
    assert (again.baseline.changes, check(Edited(), again).exit_status) == ({}, 0)
    assert cells_with(check(Edited(edit=on("delta", cost=lambda c: "9.99")), gate), "regressed")


def test_accepting_a_broken_control_leaves_the_gate_green_and_the_defect_unfixed(accepted):
    gate = accepted(Edited(edit=without_transpose), "the rule is gone")
    result = check(Edited(edit=without_transpose), gate)
    assert (result.exit_status, result.state_of("cost-hinted-as-transpose")) == (0, "changed")


def test_skipped_cells_are_red_until_accepted_and_stale_once_shown(accepted):
    hidden = Edited(hides={"delta: notes"})
    assert {f.verdict for f in check(hidden).findings if f.red} == {"skipped"}
    gate = accepted(hidden)
    assert (gate.baseline.skipped, check(hidden, gate).exit_status) == ({"delta: notes"}, 0)
    assert check(Edited(), gate).stale == [
        "'delta: notes' is accepted as skipped, but is shown now"
    ]


def test_accepting_a_build_that_lacks_a_skill_keeps_that_skills_fixes(accepted):
    gate = accepted(Edited(hides=WITHOUT_PATH), gate=accepted(Edited("unnamed-sets")))
    assert check(Edited(hides=WITHOUT_PATH), gate).exit_status == 0
    back = cells_with(check(Edited(), gate), "regressed")
    assert {name for finding in back for name in finding.defects} == {"unnamed-sets"}


def test_an_entry_for_a_cell_that_no_longer_exists_is_stale():
    changes = {"guards/gone:l1": intended("1"), "mine/elsewhere:l1": intended("1")}
    result = check(
        Edited(), Gate(SUITE, Baseline(2, changes=changes)), Selection(quick_rows(), {"guards"})
    )
    assert result.stale == ["guards/gone:l1 is in the baseline, but in no spec"]


def test_an_accepted_value_that_the_spec_now_expects_is_not_stale(cli, write):
    write("b.yaml", baseline_text(Baseline(2, changes={"mine/x:l1": intended("3")})))
    write("mine.yaml", "cases:\n- {id: x, skill: delta, prompt: C to G7, expect: {l1: 3}}\n")
    assert cli("check", "reference", "--baseline", "b.yaml", "--specs", "mine.yaml").status == 0


def test_a_total_of_5000_digits_is_only_another_value():
    cell = {"lesson-23/pairs/totals:answered L1 1": "9" * 5000}
    gate = Gate(SUITE, Baseline(2, partly_fixed={Cause("zero-delta", "delta"): cell}))
    rows = [row for row in SUITE.rows if row.id == "lesson-23/pairs/totals"]
    assert check(Edited("zero-delta"), gate, Selection(rows)).exit_status == 1


def test_a_newer_suite_does_not_turn_an_unchanged_ga_red(monkeypatch):
    """The baseline dates from before the suite knew of unnamed-sets, or had any row on costs."""
    newer = replace(SUITE.defects["unnamed-sets"], since=2)
    monkeypatch.setitem(SUITE.defects, "unnamed-sets", newer)
    rows = [
        replace(row, since=2) if any("cost" in e.column for e in row.expected) else row
        for row in quick_rows()
    ]
    ga, chosen = Edited("unnamed-sets", edit=HALVED), Selection(rows, examples=True)
    assert check(ga, Gate(SUITE, Baseline(1)), chosen).exit_status == 0
    assert check(ga, Gate(SUITE, Baseline(2)), chosen).exit_status == 1
    assert check(Edited("garbled-arrow"), Gate(SUITE, Baseline(1)), chosen).exit_status == 1


def test_since_does_not_turn_off_a_users_own_rows(cli, write):
    write("b.yaml", "format: 1\nsuite_version: 1\nend: baseline\n")
    write("mine.yaml", "since: 9\ncases:\n- {skill: delta, prompt: C to G7, expect: {l1: 4}}\n")
    for baseline in ((), ("--baseline", "b.yaml")):
        assert cli("check", "reference", "--specs", "mine.yaml", *baseline).status == 1


def test_accepting_own_specs_keeps_what_is_accepted_of_the_others(cli, write, tmp_path):
    fixed = {Cause("unnamed-sets", "path")}
    write("b.yaml", baseline_text(Baseline(1, fixed, changes={"x/y:l1": intended("3")})))
    write("mine.yaml", "cases:\n- {skill: delta, prompt: C to G7, expect: {l1: 3}}\n")
    options = ("--baseline", "b.yaml", "--specs", "mine.yaml")
    assert cli("accept", "reference:fix=unnamed-sets", *options).status == 0
    assert cli("accept", "reference", *options).status == 1
    kept = read_baseline(SUITE, tmp_path / "b.yaml")
    assert (kept.fixed, list(kept.changes)) == (fixed, ["x/y:l1"])
    assert cli("accept", "reference:fix=unnamed-sets", *options, "--prune").status == 0
    assert read_baseline(SUITE, tmp_path / "b.yaml").changes == {}


@pytest.mark.parametrize("flag", [("--regressions",), ("--vouch", "garbled-arrow")])
def test_a_reason_that_is_not_text_is_refused(cli, tmp_path, flag):
    run = cli("accept", "reference", "--baseline", "b.yaml", *flag, "--reason", "caf\udce9")
    assert (run.status, "not valid text" in run.err) == (2, True)
    assert not list(tmp_path.iterdir())
