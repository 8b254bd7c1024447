"""Nothing that was accepted goes unnoticed, and nothing is accepted that was not asked."""

import re
import shutil

import pytest

from common import BASELINE, SUITE, TESTS, red
from ga_conformance.baseline.read import read_baseline
from ga_conformance.baseline.write import write_baseline
from ga_conformance.oracles.oracle import Cause
from keeping import ALL, MINE, Speaker, files_of
from toy import CARRIES, TOY

INTENDED = ("--regressions", "--reason", "it is retired")


@pytest.fixture
def whole(toy, write, tmp_path):
    write("mine.yaml", MINE)
    assert toy("accept", Speaker(), *ALL, *BASELINE).status == 0
    return files_of(tmp_path)


@pytest.mark.parametrize(
    ("implementation", "options", "needed"),
    [
        (Speaker(), (*ALL, "--skill", "HighSkill"), "--skill LowSkill"),
        (Speaker(), (*ALL, "--skill", "HighSkill", "--prune"), "--skill LowSkill"),
        (Speaker(), (), "the suite 'mine'"),
        (Speaker(), ("--specs", "mine.yaml"), "the bundled suite"),
        (Speaker(says=None), ALL, "gives the answers of double"),
    ],
)
def test_lost_answers_are_replaced_only_by_a_run_that_asks_them_all(
    toy, whole, tmp_path, implementation, options, needed
):
    shutil.rmtree(tmp_path / "b.answers")
    run = toy("accept", implementation, *options, *BASELINE)
    assert (run.status, needed in run.words) == (2, True)
    assert toy("check", Speaker(), *BASELINE).status == 2
    assert "Replaced" in toy("accept", Speaker(), *ALL, *BASELINE).words
    assert files_of(tmp_path) == whole


def test_prune_gives_up_the_lost_answers_of_a_suite_that_is_gone(toy, whole, tmp_path):
    shutil.rmtree(tmp_path / "b.answers")
    assert toy("accept", Speaker(), "--prune", *BASELINE).status == 0
    assert toy("check", Speaker(), *BASELINE).status == 0


def test_a_file_that_the_baseline_no_longer_names_is_not_green(toy, whole, write, tmp_path):
    write("b.yaml", re.sub(rb" +(answers|listed|notes|spaces|asked):.*\n", b"", whole["b.yaml"]))
    assert toy("check", Speaker(), *BASELINE).status == 2
    shutil.rmtree(tmp_path / "b.answers")
    assert toy("check", Speaker(), *BASELINE).status == 1


def test_an_emptied_baseline_is_not_taken_for_a_new_one(toy, whole, write):
    write("b.yaml", "")
    assert toy("accept", Speaker(), "--skill", "LowSkill", *BASELINE).status == 2


def test_a_checkout_with_crlf_is_green(toy, whole, write):
    for name, data in whole.items():
        write(name, data if name.endswith(".xz") else data.replace(b"\n", b"\r\n"))
    assert toy("check", Speaker(), *ALL, *BASELINE).status == 0


def test_a_changed_answer_of_a_space_is_shown_beside_its_accepted_text(toy, whole):
    [edit] = toy("check", Speaker({"double 7": "New."}), *BASELINE).report["edits"]
    assert "Twice 7 is 4." in str(edit) and "New." in str(edit)


def test_a_skill_that_is_gone_is_accepted_only_with_a_reason(toy, whole, tmp_path):
    broken = Speaker(without=["HighSkill"])
    assert "--regressions" in toy("check", broken, *BASELINE).words
    run = toy("accept", broken, *BASELINE)
    assert (run.status, "gone: HighSkill" in run.words, files_of(tmp_path)) == (1, True, whole)
    assert toy("accept", broken, *INTENDED, *BASELINE).status == 0
    assert toy("accept", broken, *BASELINE).status == toy("check", broken, *BASELINE).status == 0
    assert read_baseline(TOY, tmp_path / "b.yaml").gone == {"HighSkill": "it is retired"}
    assert toy("check", Speaker({"high": "New."}), *BASELINE).report["edits"]


def test_a_narrowed_accept_leaves_other_skills_as_they_were(toy, whole, tmp_path):
    assert toy("accept", Speaker(fixed=CARRIES), *BASELINE).status == 0
    before = files_of(tmp_path)
    assert toy("accept", Speaker(), "--skill", "LowSkill", *ALL, *INTENDED, *BASELINE).status == 0
    assert files_of(tmp_path) == before
    assert ("regressed", "double 7") in red(toy("check", Speaker(), *BASELINE))


@pytest.mark.slow
def test_a_fix_is_recorded_only_in_the_skill_that_was_asked(cli, tmp_path):
    assert cli("accept", "reference:fixed", "--skill", "scale", *BASELINE).status == 0
    fixed = read_baseline(SUITE, tmp_path / "b.yaml").fixed
    assert Cause("scale-relative-in-flats", "scale") in fixed
    assert {cause.skill for cause in fixed} == {"scale"}
    assert cli("check", "recording", "--skill", "key", *BASELINE).status == 0


@pytest.mark.parametrize("name", ["baseline.yaml", "baseline.yml"])
def test_format_2_is_rewritten_whole(tmp_path, name):
    shutil.copytree(TESTS / "formats/2/baseline.answers", tmp_path / "baseline.answers")
    file = shutil.copy(TESTS / "formats/2/baseline.yaml", tmp_path / name)
    write_baseline(file, before := read_baseline(SUITE, file))
    assert "format: 4" in file.read_text("utf-8")
    assert read_baseline(SUITE, file) == before
