"""Baselines that were accepted on two branches."""

import shutil
import subprocess

import pytest

from common import BASELINE
from toy import (
    CARRIES,
    ZERO,
    Toy,
)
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


def test_branches_that_reword_different_skills_merge(cli, offer, merged):
    offer(base=Classes(), a=Reworded(BOTH[1]), b=Reworded(BOTH[3]), both=Reworded(*BOTH))
    assert merged("base", "a", "b", *BOTH)
    assert cli("check", "both", *BASELINE, *BOTH).status == 0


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
