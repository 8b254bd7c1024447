"""Files stored by earlier releases still open. Never regenerate what is under formats/.

A folder is named for its baseline's format. Those in 1 were written by d2c2f86, the first release.
"""

import json
import shutil

import jsonschema
import pytest

from common import ROOT, SUITE, TESTS, Edited
from edits import answering_with, on
from ga_conformance.baseline.read import read_baseline
from ga_conformance.baseline.regressions import regressions_of
from ga_conformance.baseline.write import write_baseline
from ga_conformance.pack_api.questions import Question

FIRST, SECOND, THIRD, FOURTH = (TESTS / f"formats/{number}" for number in (1, 2, 3, 4))
stored = pytest.mark.parametrize("folder", [FIRST, SECOND], ids=lambda folder: folder.name)
SCHEMA = json.loads((ROOT / "specs/report.schema.json").read_bytes())


def assert_still_holds(report, again, keys):
    """Later releases may add keys, cells and defects."""
    jsonschema.validate(report, SCHEMA)
    assert report.keys() <= again.keys()
    assert report["counts"].keys() <= again["counts"].keys()
    now = {(cell["row"], cell["column"]): cell for cell in again["cells"]}
    for before in report["cells"]:
        assert all(now[before["row"], before["column"]][key] == before[key] for key in keys)


def test_a_spec_and_baseline_of_the_first_release_still_gate(cli):
    files = ("--specs", FIRST / "spec.yaml", "--baseline", FIRST / "baseline.yaml")
    assert cli("check", "reference:fix=zero-delta", *files).status == 0
    assert cli("check", "reference", *files).status == 1


@stored
def test_a_stored_recording_gives_its_stored_report(cli, folder):
    recording = f"recording:{folder / 'recording.jsonl.xz'}"
    again = cli("check", recording, "--specs", folder / "spec.yaml", report=True).report
    report = json.loads((folder / "report.json").read_bytes())
    assert_still_holds(report, again, ("expected", "actual"))


def test_a_diff_of_the_first_release_is_reported_as_it_was(cli, write):
    write("prompts.txt", "harmonic distance from C to G\n")
    sides = ("reference", "reference:fix=zero-delta")
    again = cli("diff", *sides, "--prompts", "prompts.txt", report=True).report
    report = json.loads((FIRST / "diff-report.json").read_bytes())
    assert_still_holds(report, again, ("a", "b", "verdict", "red", "defects", "line"))


@pytest.mark.slow
def test_a_baseline_of_every_fix_stays_green_though_packs_were_added(cli):
    run = cli("check", "reference:fixed", "--baseline", FIRST / "fixed-baseline.yaml", report=True)
    assert (run.status, "until the next accept" in run.words) == (0, True)
    assert not any(run.report["counts"][verdict] for verdict in ("regressed", "review", "known"))
    assert {defect["state"] for defect in run.report["defects"].values()} == {"fixed"}


@pytest.mark.slow
def test_a_baseline_with_every_kind_of_entry_stays_green_and_migrates(cli, offer, tmp_path):
    def edit(question, cells):
        fixes = {"capital-m-as-minor", "unnamed-sets"}
        partly = answering_with(fixes, lambda q: q.owner == "path" and "CM7" in q.subject)
        halved = on("delta", cost=lambda cells: f"{cells['l1'] * 0.5:.2f}")
        return partly(question, cells) or halved(question, cells)

    offer(ga=Edited("unnamed-sets", edit=edit, hides={"neighbors: max_distance"}))
    file = shutil.copy(FIRST / "mixed-baseline.yaml", tmp_path / "b.yaml")
    before = read_baseline(SUITE, file)
    assert cli("check", "ga", "--baseline", file).status == 0
    assert cli("accept", "ga", "--baseline", file, "--regressions", "--reason", "x").status == 0
    assert cli("check", "ga", "--baseline", file).status == 0
    after = read_baseline(SUITE, file)
    assert (after.fixed, after.skipped) == (before.fixed, before.skipped)
    assert all(after.changes[cell][:3] == change[:3] for cell, change in before.changes.items())


@pytest.mark.slow
def test_a_recording_of_the_first_release_stays_green_and_names_what_it_lacks(cli):
    recording = f"recording:{FIRST / 'specs-recording.jsonl.xz'}"
    run = cli("check", recording, "--allow-fixed", report=True)
    assert (run.status, run.report["counts"]["fixed"] > 4320) == (0, True)
    assert any("not recorded" in line for line in run.report["not_looked_at"])
    assert cli("diff", "reference:fix=zero-delta", recording).status == 0


def test_a_baseline_of_format_2_still_holds_its_texts(cli):
    files = ("--specs", SECOND / "spec.yaml", "--baseline", SECOND / "baseline.yaml")
    run = cli("check", f"recording:{SECOND / 'recording.jsonl.xz'}", *files, report=True)
    assert (run.status, {skill["text"] for skill in run.report["skills"]}) == (0, {"compared"})
    baseline = read_baseline(SUITE, SECOND / "baseline.yaml")
    assert baseline.fixed and baseline.vouched and baseline.partly_fixed and baseline.skipped
    assert {change.why for change in baseline.changes.values()} == {"reviewed", "intended"}
    answers = [answer for kept in baseline.answers.values() for answer in kept.values()]
    assert {answer.listed for answer in answers} == {True, False}


def test_a_baseline_of_format_3_still_holds_its_texts_and_a_wide_mask_is_up_for_review(cli):
    files = ("--specs", SECOND / "spec.yaml", "--baseline", THIRD / "baseline.yaml")
    run = cli("check", f"recording:{SECOND / 'recording.jsonl.xz'}", *files, report=True)
    assert (run.status, run.report["counts"]["review"]) == (1, 1)
    assert "⟦word⟧" in str(run.report["edits"])
    baseline = read_baseline(SUITE, THIRD / "baseline.yaml")
    assert baseline.gone == {"ModesSkill": "it is retired"}
    packed = {(a.text, a.as_at_pin) for a in baseline.answers["neighbors"].values()}
    assert packed == {("Near C.", True)}


def test_a_baseline_of_format_4_still_gates_and_holds_every_kind_of_file(cli):
    files = ("--specs", SECOND / "spec.yaml", "--baseline", FOURTH / "baseline.yaml")
    run = cli("check", f"recording:{SECOND / 'recording.jsonl.xz'}", *files, report=True)
    assert (run.status, {skill["text"] for skill in run.report["skills"]}) == (0, {"compared"})
    baseline = read_baseline(SUITE, FOURTH / "baseline.yaml")
    assert baseline.asked_of("set-nearby").questions == {
        Question("set-nearby", None, ((0, 4, 7),), 2)
    }
    assert baseline.not_asked == {"capo"}
    assert [undone.reason for undone in baseline.undone.values()] == ["a search needs it"]
    worse = [*regressions_of(baseline, "delta"), *regressions_of(baseline, "neighbors")]
    assert [(summary.was, summary.now) for summary in worse] == [("1.80", "1.50"), ("8", "3")]
    assert {answer.suite for answer in baseline.answers["delta"].values()} == {"stored"}
    assert "prompts" in baseline.answer_to(Question("delta.examples")).cells
    assert baseline.answer_to(Question("intents.about", "CapoSkill")).text == "example: capo 2"
    claims = baseline.answer_to(Question("claims", "capo 2")).held
    assert claims["accepted_by"] == ["CapoSkill", "ModesSkill throws"]
    probe = baseline.probes["path"][Question("path", "route B♭ -> x")]
    assert (probe.text, probe.held["outcome"]) == ("No chords.", "declined")


@pytest.mark.parametrize("folder", [SECOND, THIRD, FOURTH], ids=lambda folder: folder.name)
def test_a_baseline_that_is_rewritten_for_one_skill_still_holds_the_others(tmp_path, folder):
    """As by `accept --last`, which leaves the files of the other skills unread."""
    file = shutil.copytree(folder, tmp_path / "copy") / "baseline.yaml"
    before = read_baseline(SUITE, file)
    write_baseline(file, read_baseline(SUITE, file, lambda skill: skill == "path"))
    after = read_baseline(SUITE, file)
    assert "format: 4" in file.read_text("utf-8")
    assert (after.answers, after.changes) == (before.answers, before.changes)
    assert after.probes == before.probes
