"""`accept --last`."""

import shutil
from itertools import permutations

import pytest

from common import BASELINE
from keeping import Speaker, files_of
from toy import CARRIES

REASON = ("--regressions", "--reason", "meant")
ITEMS = [
    "regressed: double: twice (1 answer)",
    "review: an edit in 1 answer of HighSkill",
    "review: an edit in 1 answer of LowSkill",
    "fixed, not accepted: no-carry (7 answers)",
]


def titles(run):
    return [item["title"] for item in run.report["items"]]


@pytest.fixture
def new(toy, offer):
    """A build that has just been checked, and found to have those items."""
    build = Speaker({"high": "Up.", "low": "Down, then."}, fixed=CARRIES, changes={3: {"twice": 7}})
    offer(old=Speaker(), new=build)
    toy("accept", "old", *BASELINE)
    run = toy("check", "new", *BASELINE)
    assert titles(run) == ITEMS
    assert "ga-conformance accept --last 2 3 4" in run.out
    build.asked.clear()
    return build


@pytest.mark.parametrize("number", [1, 2, 3, 4])
def test_it_takes_just_the_item_that_is_named_and_asks_nothing(toy, new, number):
    run = toy("accept", "--last", number, *REASON * (number == 1))
    assert (run.status, new.asked) == (0, [])
    assert f"accepted [{number}] {ITEMS[number - 1]}" in run.words
    left = titles(toy("check", "new", *BASELINE))
    assert left == [title for title in ITEMS if title != ITEMS[number - 1]]


@pytest.mark.parametrize("steps", [[[]], *permutations([[1], [2, 3], [4]])], ids=str)
def test_all_items_in_any_order_give_the_files_of_a_whole_accept(toy, new, tmp_path, steps):
    for numbers in steps:
        assert toy("accept", "--last", *numbers, *REASON).status == 0
    assert toy("check", "new", *BASELINE).status == 0
    in_steps = files_of(tmp_path)
    toy("accept", "old", *BASELINE, *REASON)
    toy("accept", "new", *BASELINE, *REASON)
    assert files_of(tmp_path) == in_steps


def test_a_copy_of_the_folder_writes_its_own_baseline(
    toy, new, tmp_path, tmp_path_factory, monkeypatch
):
    before, copy = files_of(tmp_path), tmp_path_factory.mktemp("copy")
    monkeypatch.chdir(shutil.copytree(tmp_path, copy, dirs_exist_ok=True))
    assert toy("accept", "--last", "2").status == 0
    assert files_of(tmp_path) == before != files_of(copy)


def test_a_regression_needs_its_reason(toy, new, tmp_path):
    before, run = files_of(tmp_path), toy("accept", "--last")
    assert (run.status, files_of(tmp_path)) == (1, before)
    assert "it would accept a regression, [1]" in run.words


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["--last", "5"], "no item '5', only 1 to 4"),
        (["old", "--last", "2"], "the last check was of new, not of old"),
        (["--baseline", "other.yaml", "--last", "2"], "had the baseline b.yaml"),
        (["--skill", "double", "--last"], "cannot have --skill"),
    ],
)
def test_it_refuses_what_the_check_did_not_show(toy, new, words, cause):
    run = toy("accept", *words)
    assert (run.status, cause in run.words) == (2, True)


def test_it_refuses_after_the_baseline_has_changed(toy, new):
    toy("accept", Speaker({"low": "Other."}), *BASELINE)
    run = toy("accept", "--last", "2")
    assert (run.status, "the baseline, b.yaml, has changed" in run.words) == (2, True)


def test_it_refuses_after_the_build_has_changed(toy, new):
    toy("record", "new", "--over", "specs", "--over", "examples", "--text", "-o", "r.xz")
    assert toy("check", "recording:r.xz", *BASELINE).status == 1
    toy("record", "old", "--over", "specs", "-o", "r.xz")
    run = toy("accept", "--last", *REASON)
    assert (run.status, "the build, recording:r.xz, has changed" in run.words) == (2, True)


def test_a_later_check_replaces_the_last_and_a_damaged_one_is_refused(toy, new, write):
    write(".ga-conformance/last-check.json.gz", "junk")
    assert "cannot read the last check" in toy("accept", "--last").words
    assert toy("check", "old", *BASELINE).status == 0
    assert "there is nothing for --last to take" in toy("accept", "--last").words
