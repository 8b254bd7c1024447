"""Each command that a report prints runs as it is copied."""

import json
import subprocess
from types import SimpleNamespace

import pytest

from common import BASELINE
from toy import CARRIES, Toy
from trials import posix_only

AWKWARD = ['it\'s "$HOME" `x` * ! # ; double 2', "--double 2", "é ♭ \\ double 2"]


def as_a_shell_reads(command):
    """Return the arguments that a real shell would give to the program."""
    script = command.replace("ga-conformance", r"printf '%s\0'", 1)
    done = subprocess.run(["sh", "-c", script], capture_output=True, check=True, encoding="utf-8")
    return done.stdout.split("\0")[:-1]


def printed_commands(run):
    lines = [line.strip() for line in run.out.splitlines() if line.startswith("  ga-conformance ")]
    return list(map(as_a_shell_reads, lines))


@posix_only
@pytest.mark.parametrize("prompt", AWKWARD)
def test_the_offered_question_is_the_one_that_is_shown(toy, write, prompt):
    case = {"id": "mine", "skill": "double", "prompt": prompt, "expect": {"twice": 5}}
    write("my specs.yaml", json.dumps({"cases": [case]}))
    ask, accept = printed_commands(toy("check", Toy(), "--specs", "my specs.yaml"))
    assert f"asked double: {prompt}\n" in toy(*ask).out
    assert toy(*accept).status == 0


@posix_only
@pytest.mark.parametrize("command", [["check"], ["diff", "old"], ["skills"]], ids=" ".join)
@pytest.mark.parametrize("changes", [{}, {1: {"twice": 5}}], ids=["a fix", "a fix and a fault"])
def test_the_last_command_makes_the_run_green(toy, offer, command, changes):
    baseline = ("--baseline", "it's a b.yaml")
    offer(old=Toy(), **{"new build": Toy(CARRIES, changes)})
    toy("accept", "old", *baseline)
    again = (*command, "new build", *baseline)
    run = toy(*again)
    assert run.status == 1
    for words in printed_commands(run):
        assert toy(*words).status == 0, words
    assert toy(*again).status == 0


def test_a_doubt_beside_a_regression_is_not_offered_for_accepting_alone(toy):
    toy("accept", Toy(), *BASELINE)
    run = toy("check", Toy(CARRIES, {2: {"sum": "2 - 2"}, 3: {"remark": "odd"}}), *BASELINE)
    assert [item["verdict"] for item in run.report["items"]] == ["regressed", "review", "fixed"]
    assert run.report["next_steps"][1]["command"].endswith("--last 3")


def test_on_windows_a_command_is_quoted_for_powershell(toy, offer, monkeypatch):
    offer(**{"it's $new": Toy(changes={2: {"twice": 5}})})
    monkeypatch.setattr("ga_conformance.cli.next_steps.sys", SimpleNamespace(platform="win32"))
    ask, _ = toy("check", "it's $new").report["next_steps"]
    assert ask["command"] == "ga-conformance ask 'it''s $new' double 'double 2'"
