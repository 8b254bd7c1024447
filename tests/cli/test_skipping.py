"""With `--cache`, `check` skips what was green with the same code. `diff` skips what is shared."""

import os

import pytest

from coded import with_code
from common import BASELINE, SUITE, Edited
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.plan import make_plan
from ga_conformance.pack_api.questions import Failure
from ga_conformance.suite.selection import Selection
from keeping import ALL, MINE, Speaker
from toy import CARRIES, TOY, double, toy_suite

CACHED = (*BASELINE, "--cache", "cache")
EVERY_SKILL = ["HighSkill", "LowSkill", "double"]


def build(*edited, platform=".NET", orchestrator="as it was", **behaviour):
    edits = dict.fromkeys(edited, "edited")
    return with_code(Speaker(**behaviour), TOY.packs.name_of, edits, platform, orchestrator)


def skipped(run):
    return run.report["skipped_skills"]


@pytest.fixture
def green(toy):
    """A baseline, and a cache that has seen one green run."""
    toy("accept", build(), *BASELINE)
    first = toy("check", build(), *CACHED)
    assert (first.status, skipped(first)) == (0, [])


def test_an_unchanged_build_is_asked_only_its_examples(toy, green):
    run = toy("check", same := build(), *CACHED, "--junit", "r.xml")
    assert (run.status, skipped(run)) == (0, EVERY_SKILL)
    assert "nothing moved (3 unchanged skills skipped)" in run.words
    assert len(run.out.splitlines()) <= 3
    assert {q.prompt for q in same.asked} == {None, "high", "low", "double 1", "double 61"}


def test_only_the_edited_skill_is_asked_and_it_is_red(toy, green):
    run = toy("check", build("double", changes={7: {"twice": 1}}), *CACHED)
    assert (run.status, skipped(run)) == (1, ["HighSkill", "LowSkill"])
    assert run.report["changed_code"] == []


def test_a_red_skill_is_asked_again_and_the_others_of_its_run_are_not(toy):
    toy("accept", build(), *BASELINE)
    runs = [toy("check", build(changes={7: {"twice": 1}}), *CACHED) for _ in range(2)]
    assert [(run.status, skipped(run)) for run in runs] == [(1, []), (1, ["HighSkill", "LowSkill"])]


def test_a_skill_is_asked_wholly_if_an_example_moves_though_its_fingerprint_has_not(toy, green):
    run = toy("check", edited := build(words={"double 1": "New.", "double 7": "New."}), *CACHED)
    assert (run.status, skipped(run)) == (1, ["HighSkill", "LowSkill"])
    assert double(7) in edited.asked


@pytest.mark.parametrize("flags", [("--full",), ("--cold",), ("--only", "double")], ids=str)
def test_nothing_is_skipped_with(toy, green, flags):
    run = toy("check", build(changes={2: {"twice": 1}}), *CACHED, *flags)
    assert (run.status, skipped(run)) == (1, [])


def test_nothing_is_skipped_without_a_cache_or_by_tickets(toy, green):
    assert skipped(toy("check", build(), *BASELINE)) == []
    assert skipped(toy("tickets", build(), *CACHED)) == []


def test_a_full_run_fills_the_cache_for_the_next(toy):
    toy("accept", build(), *BASELINE)
    toy("check", build(), *CACHED, "--full")
    assert skipped(toy("check", build(), *CACHED)) == EVERY_SKILL


def test_another_platform_or_suite_asks_everything(toy, green):
    assert skipped(toy("check", build(platform=".NET 11"), *CACHED)) == []
    assert skipped(toy("check", build(), *CACHED, suite=toy_suite(version=TOY.version + 1))) == []


def test_other_options_masks_or_specs_ask_everything(toy, green, write):
    assert skipped(toy("check", build(), *CACHED, "--allow-fixed")) == []
    write("mine.yaml", MINE)
    toy("accept", build(), *BASELINE, *ALL)
    toy("check", build(), *CACHED, *ALL)
    assert skipped(toy("check", build(), *CACHED, *ALL)) == EVERY_SKILL
    write("mine.yaml", MINE.replace("answered", "declined"))
    assert toy("check", build(), *CACHED, *ALL).status == 1
    write("mine.yaml", MINE)
    write("ga-conformance.toml", "masks = ['Tip']")
    assert skipped(toy("check", build(), *CACHED, *ALL)) == []


def test_accepting_one_skill_asks_just_that_one_again(toy, green):
    toy("accept", build("LowSkill", words={"low": "Down."}), *BASELINE)
    run = toy("check", build(), *CACHED)
    assert (run.status, skipped(run)) == (1, ["HighSkill", "double"])


@pytest.mark.parametrize("harm", [os.unlink, lambda file: file.write_bytes(b"edited")])
def test_a_lost_file_of_a_skill_that_was_green_is_still_an_error(toy, green, tmp_path, harm):
    harm(tmp_path / "b.answers/double.answers.xz")
    assert toy("check", build(), *CACHED).status == 2


def test_a_lost_skill_is_red_though_all_the_others_are_skipped(toy, green):
    run = toy("check", build(without=["LowSkill"]), *CACHED)
    assert (run.status, skipped(run)) == (1, ["HighSkill", "double"])


@pytest.mark.parametrize("flags", [("--allow-fixed",), ("--fail-on", "regressed")], ids=str)
def test_a_change_that_is_let_through_is_reported_by_every_run(toy, green, flags):
    for _ in range(2):
        run = toy("check", build("double", fixed=CARRIES, examples=(1, 61)), *CACHED, *flags)
        assert run.status == 0 and "no-carry is fixed" in run.words


def test_a_warning_is_given_by_every_run(toy, write):
    write("mine.yaml", MINE)
    toy("accept", build(), *BASELINE, *ALL)
    for _ in range(2):
        run = toy("check", build(), *CACHED)
        assert "Not asked: 1 accepted question of your file 'mine'" in run.words
    assert skipped(run) == ["HighSkill", "double"]


def test_a_run_without_a_baseline_still_says_that_it_compared_no_text(toy):
    toy("check", build(), "--cache", "cache")
    run = toy("check", build(), "--cache", "cache")
    assert skipped(run) == EVERY_SKILL and "text not compared" in run.words


def test_a_run_with_an_error_remembers_nothing(toy):
    toy("accept", build(), *BASELINE)
    assert toy("check", build(changes={7: Failure("it crashed")}), *CACHED).status == 2
    assert skipped(toy("check", build(), *CACHED)) == []


def test_nothing_is_remembered_if_the_baseline_is_written_during_the_run(toy, tmp_path):
    toy("accept", build(), *BASELINE)
    touching = build(words={"double 7": lambda: os.utime(tmp_path / "b.yaml", (1, 1)) or "New."})
    toy("check", touching, *CACHED)
    assert skipped(toy("check", build(), *CACHED)) == []


def test_a_damaged_cache_is_ignored(toy, green, tmp_path):
    [file] = (tmp_path / "cache").glob("green-*")
    file.write_bytes(b"no database" * 100)
    run = toy("check", build(), *CACHED)
    assert (run.status, skipped(run)) == (0, []) and "was damaged" in run.words


def test_accept_last_after_a_run_that_skipped_keeps_the_skipped_skills(toy, green):
    toy("check", build("LowSkill", words={"low": "Down."}), *CACHED)
    assert toy("accept", "--last").status == 0
    assert toy("check", build("LowSkill", words={"low": "Down."}), *BASELINE).status == 0
    others = build("LowSkill", words={"low": "Down.", "high": "Up.", "double 7": "New."})
    assert len(toy("check", others, *BASELINE).report["items"]) == 2


@pytest.mark.parametrize("flags", [(), ("--full",)], ids=str)
def test_changed_code_that_moves_no_answer_is_named_and_is_green(toy, green, flags):
    run = toy("check", build("double"), *CACHED, *flags)
    assert run.status == 0 and len(run.out.splitlines()) <= 3
    assert "The code of double changed, but we saw no answer change: double.Pattern." in run.words


def test_changed_code_is_named_from_the_nearest_green_version(toy, green):
    toy("check", build("double"), *CACHED)
    [note] = toy("check", build("LowSkill"), *CACHED).report["changed_code"]
    assert note == {"owner": "LowSkill", "members": ["LowSkill.Pattern"], "was_run": True}


def test_changed_code_is_named_in_the_first_check_after_an_accept(toy):
    toy("accept", build(), *CACHED)
    assert "double.Pattern" in toy("check", build("double"), *CACHED).words


def test_code_whose_new_answers_were_accepted_with_it_is_not_named(toy, green):
    toy("accept", build("LowSkill", words={"low": "Down."}), *BASELINE)
    run = toy("check", build("LowSkill", words={"low": "Down."}), *CACHED)
    assert (run.status, run.report["changed_code"]) == (0, [])


def test_a_change_to_a_class_that_we_only_copy_is_named_as_not_run(toy, green):
    run = toy("check", build(orchestrator="edited"), *CACHED)
    assert run.status == 0
    assert "Changed code that was not run: Orchestrator.Answer." in run.words


def test_a_diff_skips_the_skills_that_are_the_same_in_both(toy):
    run = toy("diff", build(), build("double", changes={7: {"twice": 1}}))
    assert (run.status, skipped(run)) == (1, ["HighSkill", "LowSkill"])
    same = toy("diff", build(), build())
    assert (same.status, skipped(same)) == (0, EVERY_SKILL)
    assert skipped(toy("diff", build(), build(), "--full")) == []


def test_a_diff_asks_a_skill_whose_example_moves_and_names_code_that_moves_nothing(toy):
    run = toy("diff", build(), build("double", words={"low": "Down."}, orchestrator="b"), "--text")
    assert (run.status, skipped(run)) == (1, ["HighSkill"])
    assert [note["owner"] for note in run.report["changed_code"]] == ["double", "Orchestrator"]


def test_a_row_of_a_skipped_skill_runs_if_it_asks_one_that_is_not_skipped():
    rows = [row for row in SUITE.rows if row.suite == "lesson-22"]
    answers = Answers(Gate(SUITE), Edited())
    others = frozenset(answers.implementation.greeting.skills) - {"hints"}
    whole = make_plan([answers], Selection(rows)).questions
    narrow = make_plan([answers], Selection(rows, skipped=others)).questions
    assert narrow and narrow == [question for question in whole if question.skill == "hints"]
