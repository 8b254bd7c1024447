"""Baselines: accepting, and what turns the gate red afterwards."""

import shlex
from dataclasses import replace

import pytest

from edits import answering_with, on, without_transpose
from ga_conformance.suite.catalogue import catalogue
from ga_conformance.verdicts.accepting import settled_baseline
from ga_conformance.verdicts.baseline import Baseline, Change, baseline_text, read_baseline
from ga_conformance.verdicts.gate import Gate
from support import ROOT, Edited, cells_with, check, examined, quick_rows, quick_selection

HALVED = on("delta", cost=lambda cells: f"{cells['l1'] * 0.5:.2f}")
ARROW_ROWS = ("--specs", ROOT / "specs/defects/garbled-arrow.yaml")


@pytest.fixture
def accepted(write):
    """The gate after accepting an implementation, by way of the file."""

    def accept(implementation, reason="", gate=None):
        gate = gate or Gate()
        baseline = settled_baseline(
            examined(implementation, gate), quick_selection(), gate.baseline, reason
        )
        return Gate(read_baseline(write("accepted.yaml", baseline_text(baseline))))

    return accept


def only_cm7(*skills):
    return Edited(
        edit=answering_with(
            {"capital-m-as-minor"}, lambda q: q.owner in skills and "CM7" in q.subject
        )
    )


def test_a_red_check_prints_the_command_that_makes_it_green(cli, tmp_path):
    red = cli("check", "reference:fix=zero-delta")
    assert red.status == 1
    assert "zero-delta is fixed; nothing else moved" in red.out.splitlines()[0]
    assert cli(*shlex.split(red.out.splitlines()[-1])[1:]).status == 0
    stored = (tmp_path / "ga-baseline.yaml").read_text()
    assert "  zero-delta: [delta, set-delta]\n" in stored
    assert len(stored.splitlines()) < 12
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
    assert check(Edited("zero-delta"), Gate(allow_fixed=True)).exit_status == 0
    result = check(Edited("zero-delta", "unnamed-sets"), accepted(Edited("zero-delta")))
    assert {name for f in result.findings if f.red for name in f.defects} == {"unnamed-sets"}


def test_a_partial_fix_is_held_cell_by_cell(accepted):
    gate = accepted(only_cm7("delta", "path"))
    assert (gate.baseline.fixed, list(gate.baseline.partly_fixed)) == ({}, ["capital-m-as-minor"])
    assert check(only_cm7("delta", "path"), gate).exit_status == 0
    assert cells_with(check(only_cm7("delta"), gate), "regressed")
    further = check(Edited("capital-m-as-minor"), gate)
    assert further.exit_status == 1
    assert not cells_with(further, "regressed")


def test_an_intended_change_keeps_its_reason_and_goes_stale(accepted):
    gate = accepted(Edited(edit=HALVED), "the weight is now 0.5")
    assert gate.baseline.changes["lesson-23/deltas/Cmaj7-G7:cost"] == (
        "3.00",
        "the weight is now 0.5",
    )
    assert check(Edited(edit=HALVED), gate).exit_status == 0
    assert accepted(Edited(edit=HALVED), gate=gate).baseline == gate.baseline
    reverted = check(Edited(), gate)
    assert (reverted.exit_status, len(reverted.stale)) == (1, len(gate.baseline.changes))
    assert accepted(Edited(), gate=gate).baseline.changes == {}
    assert cells_with(check(Edited(edit=on("delta", cost=lambda c: "9.99")), gate), "regressed")


def test_accepting_a_broken_control_leaves_the_gate_green(accepted):
    gate = accepted(Edited(edit=without_transpose), "the rule is gone")
    assert check(Edited(edit=without_transpose), gate).exit_status == 0


def test_skipped_cells_are_red_until_accepted_and_stale_once_shown(accepted):
    hidden = Edited(hides={"delta: notes"})
    assert {f.verdict for f in check(hidden).findings if f.red} == {"skipped"}
    gate = accepted(hidden)
    assert (gate.baseline.skipped, check(hidden, gate).exit_status) == ({"delta: notes"}, 0)
    assert check(Edited(), gate).stale == [
        "'delta: notes' is accepted as skipped, but is shown now"
    ]


def test_an_entry_for_a_cell_that_no_longer_exists_is_stale():
    changes = {"guards/gone:l1": Change("1", "why"), "mine/elsewhere:l1": Change("1", "why")}
    result = check(Edited(), Gate(Baseline(1, changes=changes)), quick_rows())
    assert result.stale == ["guards/gone:l1 is in the baseline, but in no spec"]


def test_a_newer_suite_does_not_turn_an_unchanged_ga_red(monkeypatch):
    """The baseline dates from before the suite knew of unnamed-sets, or had any row on costs."""
    newer = replace(catalogue().defects["unnamed-sets"], since=2)
    monkeypatch.setitem(catalogue().defects, "unnamed-sets", newer)
    rows = [
        replace(row, since=2) if any("cost" in e.column for e in row.expected) else row
        for row in quick_rows()
    ]
    ga = Edited("unnamed-sets", edit=HALVED)
    assert check(ga, Gate(Baseline(1)), rows).exit_status == 0
    assert check(ga, Gate(Baseline(2)), rows).exit_status == 1
    assert check(Edited("garbled-arrow"), Gate(Baseline(1)), rows).exit_status == 1


def test_accepting_own_specs_keeps_what_is_accepted_of_the_others(cli, write, tmp_path):
    write(
        "b.yaml",
        baseline_text(
            Baseline(1, fixed={"unnamed-sets": ["path"]}, changes={"x/y:l1": Change("3", "why")})
        ),
    )
    write("mine.yaml", "cases:\n- {skill: delta, prompt: C to G7, expect: {l1: 3}}\n")
    assert (
        cli(
            "accept", "reference:fix=unnamed-sets", "--baseline", "b.yaml", "--specs", "mine.yaml"
        ).status
        == 0
    )
    assert cli("accept", "reference", "--baseline", "b.yaml", "--specs", "mine.yaml").status == 1
    kept = read_baseline(tmp_path / "b.yaml")
    assert (kept.fixed, list(kept.changes)) == ({"unnamed-sets": ["path"]}, ["x/y:l1"])


def test_any_text_survives_the_baseline_file(write):
    texts = ["no", "3.60", "", " a: #b", 'â†’ "x" \\', "\x1b\x85\u2028\n", "null", "é" * 2000]
    baseline = Baseline(1, changes={f"{text}:c": Change(text, text or "why") for text in texts})
    assert read_baseline(write("b.yaml", baseline_text(baseline))) == baseline


def test_tickets_show_states_witnesses_and_other_callers(cli):
    run = cli("tickets", "recording", report=True)
    assert run.status == 0
    assert [(t["number"], t["can_be_closed"]) for t in run.report["tickets"]] == [
        (776, False), (798, False), (802, False), (None, False),
    ]  # fmt: skip
    assert all(
        d["witness"]["got"] != d["witness"]["should_be"]
        for t in run.report["tickets"]
        for d in t["defects"]
    )
    effects = run.report["tickets"][0]["defects"][0]["side_effects"]
    assert {(effect["got"], effect["should_be"]) for effect in effects} == {(24, 0), (12, 0)}
    assert "asked delta: harmonic distance from C to G (l1) got 1 should be 0" in run.words


def test_a_ticket_can_be_closed_and_its_comment_says_so(cli):
    run = cli("tickets", "reference:fix=zero-delta", "--comment", "776")
    assert run.status == 0
    assert "### #776 can be closed" in run.out
    assert "#802" not in run.out
    assert "- [ ] **symbol-cut-short**" in cli("tickets", "--comment", "none").out
