"""`accept --last`."""

import re
import shlex
import shutil
from itertools import permutations

import pytest

from common import BASELINE, red
from ga_conformance.baseline.read import read_baseline
from ga_conformance.pack_api.questions import Greeting
from keeping import Speaker, files_of
from toy import CARRIES, TOY, ZERO, Toy

REASON = ("--regressions", "--reason", "meant")
ITEMS = [
    "regressed: double gives wrong values for twice (1 answer)",
    "review: the text of HighSkill changed (1 answer)",
    "review: the text of LowSkill changed (1 answer)",
    "no-carry is fixed (7 answers)",
]


def titles(run):
    return [item["title"] for item in run.report["items"]]


def printed(run):
    """The `accept` commands that a run offers, as a shell would split them."""
    lines = (line.strip() for line in run.out.splitlines())
    return [shlex.split(line)[1:] for line in lines if line.startswith("ga-conformance accept ")]


@pytest.fixture
def new(toy, offer):
    """A build that has just been checked, and found to have those items."""
    build = Speaker({"high": "Up.", "low": "Down, then."}, fixed=CARRIES, changes={3: {"twice": 7}})
    offer(old=Speaker(), new=build)
    toy("accept", "old", *BASELINE)
    run = toy("check", "new", *BASELINE)
    assert titles(run) == ITEMS
    assert printed(run)[0][-4:] == ["--last", "2", "3", "4"]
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
@pytest.mark.slow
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


@pytest.mark.parametrize(
    ("second", "options"),
    [
        (Speaker({"high": "Higher."}), ()),
        (Speaker({"low": "Down."}), ()),
        (Speaker({"high": "Up.", "low": "Down."}), ()),
        (Speaker({"high": "Up."}, fixed=CARRIES), ()),
        (Speaker(), ()),
        (Speaker({"high": "Up."}), ("--skill", "LowSkill")),
    ],
    ids=["other words", "another answer", "one more", "a fix too", "green", "narrowed"],
)
def test_a_second_check_never_changes_what_a_printed_command_accepts(
    toy, offer, tmp_path, second, options
):
    """The two have one name, as a program has whose code we cannot see."""
    toy("accept", Speaker(), *BASELINE)
    offer(it=Speaker({"high": "Up."}))
    [command], before = printed(toy("check", "it", *BASELINE)), files_of(tmp_path)
    offer(it=second)
    toy("check", "it", *BASELINE, *options)
    assert (toy(*command).status, files_of(tmp_path)) == (2, before)


def test_a_printed_command_outlives_the_same_check_run_again(toy, new):
    command, _ = printed(toy("check", "new", *BASELINE))
    toy("check", "new", *BASELINE)
    assert toy(*command).status == 0
    assert titles(toy("check", "new", *BASELINE)) == ITEMS[:1]


class Crowd(Toy):
    """Twenty more skills, each with one example. With `is_loud`, each adds words of its own."""

    NAMES = tuple(f"Say{letter}Skill" for letter in "ABCDEFGHIJKLMNOPQRST")

    def __init__(self, is_loud=False, **options):
        super().__init__(**options)
        self._is_loud = is_loud
        skills = dict(self.greeting.skills)
        for name in self.NAMES:
            skills |= {name: skills["DoubleSkill"], f"{name}.examples": ("prompts",)}
        self.greeting = Greeting("crowd", skills)

    def _reply(self, question):
        answer = super()._reply(question)
        if self._is_loud and question.skill in self.NAMES:
            return answer._replace(raw=f"{answer.raw} {question.skill}!")
        return answer


def test_the_printed_command_lists_only_printed_items(toy):
    toy("accept", Crowd(), *BASELINE)
    run = toy("check", Crowd(is_loud=True, changes={3: {"twice": 7}}), *BASELINE)
    command, _ = printed(run)
    named = command[command.index("--last") + 1 :]
    assert len(named) == len(Crowd.NAMES)
    assert named == re.findall(r"^\[(\d+)\] review", run.out, re.MULTILINE)


@pytest.mark.parametrize("fixed", [CARRIES, ZERO, [7], [*ZERO, *CARRIES]], ids=str)
@pytest.mark.parametrize(
    "other",
    [
        {"words": {"high": "Up."}},
        {"words": {"double 7": "Up."}},
        {"says": "Hard."},
        {"changes": {7: {"remark": "odd"}}},
        {"changes": {3: {"twice": 7}}},
    ],
    ids=["another skill", "a fixed answer's text", "every text", "a cell beside", "a fault"],
)
@pytest.mark.slow
def test_it_takes_no_fix_that_allow_fixed_let_through(toy, tmp_path, fixed, other):
    toy("accept", Speaker(), *BASELINE)
    build = Speaker(fixed=fixed, **other)
    assert toy("check", build, "--allow-fixed", *BASELINE).status == 1
    assert toy("accept", "--last", 1, *REASON).status == 0
    baseline = read_baseline(TOY, tmp_path / "b.yaml")
    assert not baseline.fixed and not baseline.partly_fixed
    assert "fixed" in {verdict for verdict, _ in red(toy("check", build, *BASELINE))}


@pytest.mark.parametrize("says", ["Easy.", None], ids=["with text", "without"])
@pytest.mark.parametrize(
    "narrowed", [("--only", "five"), ("--only", "no-carry"), ("--specs", "five.yaml")], ids=" ".join
)
@pytest.mark.slow
def test_after_a_narrowed_check_it_stores_no_whole_fix(toy, write, tmp_path, narrowed, says):
    """The fix holds for both witnesses, and for nothing else."""
    write("five.yaml", "cases:\n- {skill: double, prompt: double 5, expect: {twice: 0}}\n")
    half = Toy([5, 51], says=says)
    toy("accept", Toy(says=says), *BASELINE)
    run = toy("check", half, *narrowed, *BASELINE)
    assert (run.status, run.report["defects"]["no-carry"]["state"]) == (1, "partly-fixed")
    assert "no-carry is fixed in what was asked" in run.words
    assert not run.report["tickets"][0]["can_be_closed"]
    assert toy(*printed(run)[0]).status == 0
    assert not read_baseline(TOY, tmp_path / "b.yaml").fixed
    assert toy("check", half, *narrowed, *BASELINE).status == 0
    whole = toy("check", half, *BASELINE)
    assert (whole.report["counts"]["regressed"], whole.report["counts"]["review"]) == (0, 0)
    assert toy("check", Toy(says=says), *narrowed, *BASELINE).report["counts"]["regressed"]
