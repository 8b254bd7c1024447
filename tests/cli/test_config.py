"""`ga-conformance.toml`."""

import sys

import pytest

from common import BASELINE
from toy import CARRIES, Toy

NAME = "ga-conformance.toml"
USUAL = 'implementation = "old"\nbaseline = "b.yaml"\n'
PROGRAM = """
import json, sys
print(json.dumps({"protocol": 1, "name": "mine", "skills": {"mine": ["said"]}}), flush=True)
for line in sys.stdin:
    reply = {"id": json.loads(line)["id"], "cells": {"said": open("answer.txt").read()}}
    print(json.dumps(reply), flush=True)
"""


@pytest.fixture(autouse=True)
def builds(offer):
    offer(old=Toy(), new=Toy(CARRIES))


def test_it_gives_the_defaults_and_says_so(toy, write, tmp_path):
    write(NAME, USUAL)
    assert toy("accept").status == 0
    run = toy("check")
    said = f"Using {NAME} for the implementation and baseline."
    assert (run.status, run.out.split(":")[0], run.err.strip()) == (0, "GREEN old", said)
    assert said in run.report["notices"]
    assert "Twice 2 is 4." in toy("ask", "double", "double 2").out


def test_flags_outrank_it(toy, write):
    write(NAME, USUAL)
    toy("accept")
    run = toy("check", "new")
    assert (run.status, run.err.strip()) == (1, f"Using {NAME} for the baseline.")
    assert toy("accept", "new", "--baseline", "other.yaml").err == ""
    assert toy("check", "new", "--baseline", "other.yaml").status == 0
    assert "accept needs an implementation" in toy("accept", *BASELINE, "--no-config").err


def test_it_is_found_up_to_the_repositorys_root_and_its_paths_are_from_there(
    toy, write, tmp_path, monkeypatch
):
    write(NAME, USUAL)
    monkeypatch.chdir(write("src/deep/file", "").parent)
    assert toy("accept").status == 2
    write(".git/HEAD", "")
    assert toy("accept").status == 0
    assert (tmp_path / "b.yaml").is_file()


@pytest.mark.parametrize(("line", "asked"), [("", 15), ("bundled = false", 1)])
def test_its_specs_run_with_the_bundled_ones(toy, write, line, asked):
    write("mine.yaml", "cases:\n- {skill: double, prompt: double 33, expect: {twice: 66}}\n")
    write(NAME, f'specs = "mine.yaml"\n{line}\n')
    run = toy("check", "old")
    assert (run.status, f"({asked} question" in run.words) == (1, True)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('baselin = "b.yaml"', "did you mean 'baseline'"),
        ("baseline = b.yaml", "not valid TOML"),
        ('implementation = "ga:C:\\Users"', "'single'"),
        ('cache = "c:\\temp"', "use 'single' quotes"),
        ("specs = [1]", "'specs' must be some text in quotes, or a list"),
        ('threshold = "0.5"', "'threshold' must be a number"),
        ("[check]\nbaseline = 'b.yaml'", "key 'check'"),
    ],
)
def test_a_slip_in_it_is_named(toy, write, content, cause):
    write(NAME, content)
    run = toy("accept", "old", *BASELINE)
    assert (run.status, run.err.startswith(f"error: {NAME}: ")) == (2, True)
    assert cause in run.err


@pytest.mark.parametrize("command", ["check", "score", "tickets", "skills"])
def test_a_misnamed_file_leaves_no_implementation_and_no_earlier_report(cli, write, command):
    write("ga_conformance.toml", USUAL)
    report = write("report.md", "GREEN, yesterday")
    run = cli(command, "--markdown", report)
    assert (run.status, run.out) == (2, "")
    assert f"{command} needs an implementation, here or in {NAME}, which is not in" in run.err
    assert "needs an implementation" in report.read_text("utf-8")


def test_check_says_how_to_start_a_baseline_that_is_not_written_yet(toy, write):
    write(NAME, USUAL)
    run = toy("check")
    assert run.status == 2
    assert (
        "b.yaml: this baseline does not exist. To start it, run `ga-conformance accept`" in run.err
    )


@pytest.mark.parametrize("words", [["skills"], ["score"], ["tickets"], ["diff", "old", "old"]])
def test_other_commands_go_on_without_it_unless_a_flag_names_it(toy, write, words):
    write(NAME, USUAL)
    run = toy(*words)
    assert run.status == 0
    assert "Going on without b.yaml, which `accept` has not written yet." in run.err
    assert toy(*words, "--baseline", "b.yaml").status == 2


def test_its_program_runs_in_its_folder(cli, write, monkeypatch):
    write(".git/HEAD", "")
    write("tools/mine.py", PROGRAM)
    answer = write("answer.txt", "Beside the file.")
    write(NAME, f"implementation = 'cmd:\"{sys.executable}\" tools/mine.py'")
    monkeypatch.chdir(write("src/answer.txt", "In the current folder.").parent)
    assert answer.read_text() in cli("ask", "mine", "anything").out
    assert "would overwrite the program's file" in cli("check", "--json", "../tools/mine.py").words
    typed = cli("ask", f'cmd:"{sys.executable}" ../tools/mine.py', "mine", "anything")
    assert "In the current folder." in typed.out


def test_no_report_overwrites_it(toy, write):
    file = write(NAME, USUAL)
    assert "would overwrite the file of defaults" in toy("score", "--json", NAME).words
    assert file.read_text() == USUAL


@pytest.mark.parametrize("words", [("check", "new"), ("diff", "old", "new")], ids=str)
def test_what_belongs_to_a_build_of_ga_is_not_applied_to_another_program(toy, write, offer, words):
    offer(**{"ga:bin": Toy()})
    write("mine.yaml", "cases:\n- {skill: double, prompt: double 2, expect: {twice: 4}}\n")
    write(NAME, 'implementation = "ga:bin"\nbaseline = "b.yaml"\nspecs = ["mine.yaml"]\n')
    assert "for the implementation, baseline and specs" in toy("accept").err
    assert "Using" not in toy(*words).err
    assert toy("accept", "new").status == 2
