"""Two implementations side by side."""

import re
from dataclasses import replace

import pytest

from common import BASELINE, ROOT, SUITE, Edited, check, cmd, quick_selection
from edits import on, without_transpose
from ga_conformance.commands.diff import Diff
from ga_conformance.engine.gate import Gate
from ga_conformance.implementations.base import Implementation
from ga_conformance.implementations.python import Reference
from ga_conformance.oracles.reasons import Reason
from ga_conformance.pack_api.questions import Answer, Greeting, Question
from ga_conformance.packs.icv.skills import SKILLS
from ga_conformance.suite.selection import select
from samples import PROMPTS
from toy import CARRIES, TOY, ZERO, Toy

REFUSES_EVERY_KEY = """
import json, sys
skills = {"key": ["outcome", "key", "signature"]}
print(json.dumps({"protocol": 1, "name": "mine", "skills": skills}), flush=True)
for line in sys.stdin:
    print(json.dumps({"id": json.loads(line)["id"], "cells": {"outcome": "declined"}}), flush=True)
"""


def diffed(first, second):
    is_toy = isinstance(first, Toy)
    diff = Diff(first, second, Gate(TOY if is_toy else SUITE))
    diff.over_specs(select(TOY) if is_toy else quick_selection())
    return diff.finished()


@pytest.mark.slow
def test_the_reference_equals_the_real_ga_on_the_specs(cli):
    run = cli("diff", "reference", "recording", report=True)
    assert run.status == 0
    assert run.report["counts"]["same"] == sum(run.report["counts"].values()) > 700_000


@pytest.mark.slow
def test_differences_are_grouped_by_their_defect(cli):
    run = cli("diff", "reference", "reference:fix=zero-delta", "--over", "pairs", report=True)
    assert (run.status, run.report["counts"]["unexplained"]) == (1, 0)
    assert sum(cell["column"] == "l1" for cell in run.report["cells"]) == 4320
    assert run.report["defects"]["zero-delta"]["state"] == "partly-fixed"  # only pairs were asked
    assert run.report["defects"]["garbled-arrow"]["state"] == "present"
    assert [item["verdict"] for item in run.report["items"]] == ["explained"]
    assert len(run.out.splitlines()) < 40


def test_over_a_space_each_difference_names_its_defect(toy):
    run = toy("diff", Toy(), Toy(CARRIES), "--over", "digits")
    assert (run.status, run.report["counts"]["explained"]) == (1, 5)
    states = [defect["state"] for defect in run.report["defects"].values()]
    assert states == ["partly-fixed", "present"]  # one space is too little to call it fixed
    assert [item["verdict"] for item in run.report["items"]] == ["explained"]


def test_a_fault_beside_a_fix_is_unexplained():
    result = diffed(Toy(), Toy(CARRIES, {3: {"sum": "0"}}))
    assert {f.cell for f in result.findings if f.verdict == "unexplained"} == {"sum"}
    assert {d for f in result.findings for d in f.defects} == {"no-carry"}


def test_a_deleted_rule_explains_nothing():
    counts = diffed(Edited(), Edited(edit=without_transpose)).counts
    assert counts["explained"] == 0 < counts["unexplained"]


def test_diff_compares_shared_hints_and_check_the_whole_list():
    def add_capo(question, cells):
        return (
            {"intents": ["skill.capo", *cells["intents"]], "boosts": [0.06, *cells["boosts"]]}
            if "intents" in cells
            else None
        )

    assert (
        diffed(Reference(SUITE, "reference", frozenset()), Edited(edit=add_capo)).exit_status == 0
    )
    assert check(Edited(edit=add_capo)).exit_status == 1


@pytest.mark.parametrize(
    ("first", "second", "status"),
    [
        ("recording", CARRIES, 0),
        (CARRIES, "recording", 0),
        (CARRIES, CARRIES, 0),
        ("recording", [*CARRIES, *ZERO], 1),
        (CARRIES, ZERO, 1),
        ("recording", ZERO, 1),
    ],
)
def test_a_baseline_accepts_its_fixes_and_only_those(toy, offer, write, first, second, status):
    offer(recording=Toy())
    write("p.txt", "double 0\ndouble 7\n")
    assert toy("accept", Toy(CARRIES), *BASELINE).status == 0
    sides = (side if side == "recording" else Toy(side) for side in (first, second))
    assert toy("diff", *sides, "--prompts", "p.txt", *BASELINE).status == status


@pytest.mark.slow
def test_music21_differs_from_the_real_ga_only_where_the_catalogue_explains(cli):
    run = cli(
        "diff",
        "recording",
        cmd(ROOT / "examples/music21_adapter.py"),
        "--over",
        "sets",
        report=True,
    )
    counts = run.report["counts"]
    assert (counts["unexplained"], counts["error"]) == (0, 0)
    assert counts["same"] > 80_000
    assert counts["skipped"] > 0
    assert {d for cell in run.report["cells"] for d in cell["defects"]} == {
        "zero-delta",
        "aggregate-vector",
    }


def test_nothing_in_common_is_not_a_pass(cli, write):
    write("p.txt", PROMPTS)
    run = cli("diff", "reference", cmd(ROOT / "examples/music21_adapter.py"), "--prompts", "p.txt")
    assert (run.status, "nothing was compared" in run.out) == (2, True)


def another_middle(cells):
    path = cells["path"]
    return path[:1] + [sorted((n + 1) % 12 for n in notes) for notes in path[1:-1]] + path[1:][-1:]


def test_equally_short_paths_are_green():
    result = diffed(Edited(), Edited(edit=on("path", path=another_middle)))
    assert (result.exit_status, result.counts["unexplained"]) == (0, 0)
    assert {f.reason for f in result.findings if f.verdict == "explained"} == {Reason.EQUALLY_RIGHT}


@pytest.mark.slow
def test_a_fix_that_both_sides_have_explains_no_difference():
    def reworded(cells):
        return cells["interpretation"].replace("No change", "Identical interval content")

    fixed = Edited("zero-delta")
    counts = diffed(fixed, Edited("zero-delta", edit=on("delta", interpretation=reworded))).counts
    assert (counts["explained"], counts["unexplained"]) == (0, 0) != (counts["review"], 0)


def test_edited_examples_are_for_review():
    def edit(question, cells):
        new = ["how far is it from Am to D7", *cells.get("prompts", ())[3:]]
        return {"prompts": new} if question.skill == "delta.examples" else None

    for result in (diffed(Edited(), Edited(edit=edit)), check(Edited(edit=edit))):
        assert {finding.verdict for finding in result.findings if finding.blocks} == {"review"}


@pytest.mark.parametrize("order", [("whole", "lacking"), ("lacking", "whole")])
@pytest.mark.slow
def test_with_a_baseline_a_lost_skill_is_red_until_accepted(cli, offer, write, order):
    offer(whole=Edited(), lacking=Edited(hides={f"path: {cell}" for cell in SKILLS["path"].cells}))
    write("p.txt", PROMPTS)
    options = ("--baseline", "b.yaml", "--skill", "path", "--skill", "hints")
    assert cli("accept", "whole", *options).status == 0
    run = cli("diff", *order, "--prompts", "p.txt", *options)
    assert (run.status, "path cannot be asked: lacking" in run.words) == (1, True)
    assert cli("accept", "lacking", *options).status == 1
    assert cli("accept", "lacking", *options, "--regressions", "--reason", "retired").status == 0
    assert cli("diff", *order, "--prompts", "p.txt", *options).status == 0


def test_hints_that_the_sides_do_not_both_model_are_not_counted(cli, offer, write):
    other = Edited()
    other.greeting = replace(other.greeting, meta={"intents": ["skill.capo"]})
    offer(other=other)
    write("p.txt", PROMPTS)
    run = cli("diff", "reference", "other", "--prompts", "p.txt", "--skill", "hints")
    assert (run.status, "nothing was compared" in run.out) == (2, True)
    run = cli("fuzz", "reference", "other", "--skill", "hints")
    assert (run.status, "no cell in common" in run.err) == (2, True)
    assert "no cell in common: hints" in cli("fuzz", "reference", "other", "--count", "5").words


def other_program(answers):
    """A program that is not GA, and is right but for these cells of its answers to some prompts."""

    class Program(Implementation):
        def ask(self, questions):
            for question, answer in zip(questions, target.ask(questions), strict=True):
                yield Answer({**answer.cells, **answers.get(question.prompt, {})})

    target = Edited(*SUITE.defects)
    return Program("mine", Greeting("mine", target.greeting.skills))


@pytest.fixture
def against_the_target(cli, offer, write):
    def diff(program, skill, prompt, order=1):
        offer(mine=program)
        write("p.txt", f"{prompt}\n")
        sides = ("reference:fixed", "mine")[::order]
        return cli("diff", *sides, "--prompts", "p.txt", "--skill", skill, report=True)

    return diff


@pytest.mark.parametrize("order", [1, -1])
def test_a_right_program_does_not_differ_from_the_target_where_we_judge_nothing(
    against_the_target, order
):
    prompt = "What notes are in C# major in this chord?"
    run = against_the_target(
        other_program({prompt: {"relative": "A# minor"}}), "scale", prompt, order
    )
    [cell] = run.report["cells"]
    assert ({cell["a"], cell["b"]}, cell["verdict"]) == ({"Bb minor", "A# minor"}, "skipped")
    assert run.status == 0


@pytest.mark.parametrize("order", [1, -1])
def test_the_defects_of_ga_explain_no_bug_of_another_program(against_the_target, order):
    prompt = "What notes are in C# major?"
    bug = {"relative": "Bb minor"}
    assert SUITE.pin.cells_of(Question("scale", prompt)).items() >= bug.items()
    run = against_the_target(other_program({prompt: bug}), "scale", prompt, order)
    verdicts = [(cell["verdict"], cell["defects"]) for cell in run.report["cells"]]
    assert (run.status, verdicts) == (1, [("unexplained", [])])


@pytest.mark.parametrize(
    "command", [["check"], ["diff", "reference:fix=capo-c-flat-declined"]], ids=["check", "diff"]
)
@pytest.mark.parametrize(
    ("was", "now", "is_odd"),
    [("D#", "Eb", False), ("E", "Fb", True)],
)
@pytest.mark.slow
def test_an_example_shows_the_chord_behind_a_flag(cli, offer, command, was, now, is_odd):
    def respell(question, cells):
        is_its_own = cells.get("sounds") == was and "shape sound like" in question.prompt
        return cells | {"sounds": now, "oddly_spelt": is_odd} if is_its_own else None

    offer(build=Edited("capo-c-flat-declined", edit=respell))
    run = cli(*command, "build", "--skill", "capo")
    assert (
        f"sounds was {was}, now {now}" if command == ["check"] else f"sounds A: {was}, B: {now}"
    ) in run.words
    assert not re.search(r"\b(true|false)\b", run.words)


def test_the_defects_of_ga_explain_no_bug_of_another_program_beside_the_recording(
    cli, offer, write
):
    prompt = "Capo on fret 3, song in C#, what shape?"
    offer(mine=other_program({prompt: {"shape": "A", "sounds": "C"}}))
    write("p.txt", f"capo: {prompt}\n")
    run = cli("diff", "recording", "mine", "--prompts", "p.txt", report=True)
    assert "unexplained" in {item["verdict"] for item in run.report["items"]}
    assert "known defect" not in run.words


def test_a_refusal_that_is_allowed_is_as_right_as_the_targets_answer(cli, write):
    write("keys.txt", "key: How many sharps in A# major?\n")
    program = write("refuses.py", REFUSES_EVERY_KEY)
    run = cli("diff", "reference:fixed", cmd(program), "--prompts", "keys.txt")
    assert run.status == 0 and "equally right" in run.words
    write("keys.txt", "key: How many sharps in A major?\n")
    assert cli("diff", "reference:fixed", cmd(program), "--prompts", "keys.txt").status == 1
