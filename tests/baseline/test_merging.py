"""Baselines that were accepted on two branches."""

import shutil
import subprocess
from itertools import product

import pytest

from claiming import Claiming, run_on
from common import BASELINE
from toy import CARRIES, ZERO, Toy
from worded import Classes


@pytest.fixture
def merged(cli, tmp_path):
    """Accept a base, then one implementation on each of two branches. Whether they merge."""
    if not shutil.which("git"):
        pytest.skip("git is not installed")

    def git(*words):
        identity = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
        return subprocess.run(["git", *identity, *words], capture_output=True).returncode

    def merge(base, ours, theirs, *options, run=cli):
        git("init", "-b", "base")
        for branch, name in (("base", base), ("theirs", theirs), ("ours", ours)):
            if branch != "base":
                git("switch", "-c", branch, "base")
            assert run("accept", name, *BASELINE, *options).status == 0
            assert git("add", "-A") == git("commit", "-m", branch) == 0
        return git("merge", "theirs") == 0

    return merge


def test_branches_that_each_accept_a_fix_merge(toy, merged):
    """These two defects are neighbours in the file."""
    assert merged(Toy(says=None), Toy(CARRIES, says=None), Toy(ZERO, says=None), run=toy)
    assert toy("check", Toy([*CARRIES, *ZERO], says=None), *BASELINE).status == 0


class Reworded(Classes):
    def __init__(self, *skills, word="Play"):
        super().__init__()
        self._reworded, self._word = skills, word

    def ask(self, questions):
        for question, answer in zip(questions, super().ask(questions), strict=True):
            is_reworded = question.skill in self._reworded
            yield (
                answer._replace(raw=answer.raw.replace("Try", self._word))
                if is_reworded
                else answer
            )


BOTH = ("--skill", "ModesSkill", "--skill", "VoiceLeadingSkill")


@pytest.mark.slow
def test_branches_that_reword_different_skills_merge(cli, offer, merged):
    offer(base=Classes(), a=Reworded(BOTH[1]), b=Reworded(BOTH[3]), both=Reworded(*BOTH))
    assert merged("base", "a", "b", *BOTH)
    assert cli("check", "both", *BASELINE, *BOTH).status == 0


@pytest.mark.slow
def test_a_conflict_in_the_texts_is_named_and_accept_resolves_it(cli, offer, merged):
    offer(base=Classes(), a=Reworded(BOTH[1]), b=Reworded(BOTH[1], word="Use"))
    assert not merged("base", "a", "b", *BOTH)
    run = cli("check", "a", *BASELINE, *BOTH)
    assert (run.status, "merge conflict" in run.err) == (2, True)
    assert (
        cli("accept", "a", *BASELINE, *BOTH).status
        == cli("check", "a", *BASELINE, *BOTH).status
        == 0
    )


def test_accept_resolves_a_conflict_in_the_baseline_and_forgets_neither_side(toy, write):
    sides = "<<<<<<< HEAD\n  no-carry: [double]\n||||||| base\n"
    sides += "=======\n  zero-declined: [double]\n>>>>>>> theirs\n"
    write("b.yaml", f"format: 1\nsuite_version: 2\nfixed:\n{sides}end: baseline\n")
    both = Toy([*CARRIES, *ZERO])
    assert "b.yaml:4: holds an unresolved merge conflict" in toy("check", both, *BASELINE).words
    assert toy("accept", Toy(CARRIES), *BASELINE).status == 1
    assert toy("accept", both, *BASELINE).status == toy("check", both, *BASELINE).status == 0


#: For each of two skills, a change of each kind. Both new examples are among what the other
#: skill's new `CanHandle` takes, so the merged build does what neither branch has seen.
STRINGS = {
    "CanHandle": {"handles": "strings|pegs"},
    "examples": {"examples": ["buy strings", "do strings stretch"]},
    "text": {"says": "Wires."},
}
PEGS = {
    "CanHandle": {"handles": "strings|pegs"},
    "examples": {"examples": ["oil pegs", "why do pegs slip"]},
    "text": {"says": "Knobs."},
}


@pytest.mark.parametrize(("ours", "theirs"), list(product(STRINGS, PEGS)))
@pytest.mark.slow
def test_branches_that_change_different_skills_merge_and_are_green(
    cli, offer, merged, ours, theirs
):
    one, other, run = {"StringsSkill": STRINGS[ours]}, {"PegsSkill": PEGS[theirs]}, run_on(cli)
    offer(base=Claiming(), a=Claiming(**one), b=Claiming(**other), both=Claiming(**one, **other))
    assert merged("base", "a", "b", run=run)
    statuses = [run("check", name, *BASELINE).status for name in ("both", "a", "b")]
    assert statuses == [0, 1, 1]


def test_the_next_accept_guards_the_vote_that_a_merge_left_unknown(cli, offer, merged):
    one, other = {"StringsSkill": STRINGS["CanHandle"]}, {"PegsSkill": PEGS["examples"]}
    later = Claiming(StringsSkill={"handles": "strings|pegs(?! slip)"}, **other)
    offer(base=Claiming(), a=Claiming(**one), b=Claiming(**other), both=Claiming(**one, **other))
    offer(later=later)
    run = run_on(cli)
    assert merged("base", "a", "b", run=run)
    assert run("accept", "both", *BASELINE).status == 0
    assert [run("check", name, *BASELINE).status for name in ("both", "later")] == [0, 1]


def test_two_changes_of_one_can_handle_conflict_and_accept_resolves_it(cli, offer, merged):
    run, sides = run_on(cli), [{"handles": "strings|pegs"}, {"handles": "pegs"}]
    a, b = (Claiming(StringsSkill=side) for side in sides)
    offer(base=Claiming(), a=a, b=b)
    assert not merged("base", "a", "b", run=run)
    assert [run(command, "b", *BASELINE).status for command in ("check", "accept")] == [2, 0]
    assert [run("check", name, *BASELINE).status for name in ("b", "a", "base")] == [0, 1, 1]
