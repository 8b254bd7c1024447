"""A skill needs no clone of its bugs, and no edit outside its own folder; or no pack at all."""

import re
from dataclasses import replace

import pytest

from common import ROOT, SUITE, cmd
from ga_conformance.pack_api.knowledge import NO_FIXES, Right, Theory
from ga_conformance.pack_api.pack import Pack
from ga_conformance.pack_api.packs import Packs, find_packs
from ga_conformance.pack_api.questions import Question
from ga_conformance.pack_api.skill import Skill
from ga_conformance.pack_api.space import Space
from ga_conformance.support import shapes

PACKAGE = ROOT / "tools/ga_conformance"
PROGRAM = """\
import json, sys
off = int(sys.argv[1])
print(json.dumps({"protocol": 1, "skills": {"frets": ["count", "detail"]}}), flush=True)
for line in sys.stdin:
    request = json.loads(line)
    cells = {"count": len(request["prompt"]) + off, "detail": {"open": False, "ratio": [1.5, None]}}
    print(json.dumps({"id": request["id"], "cells": cells, "raw": "Counted."}), flush=True)
"""
SPEC = "cases:\n- {skill: frets, prompt: abc, expect: {count: 3}}\n"


WORDS = Space("words", "five", "frets", lambda: (Question("frets", "x" * n) for n in range(5)), "w")
THEORY = Theory(lambda question: Right({"count": len(question.prompt)}), lambda *_: NO_FIXES)
BARE = Pack("frets", {"frets": Skill({"count": shapes.INTEGER})})


@pytest.mark.parametrize(
    ("pack", "options", "cells"),
    [
        (BARE, ["--specs", "s.yaml"], 1),
        (replace(BARE, theory=THEORY, spaces=[WORDS]), ["--skill", "frets"], 5),
    ],
    ids=["a spec", "a theory"],
)
def test_a_pack_needs_nothing_but_its_value(cli, write, pack, options, cells):
    suite = replace(SUITE, packs=Packs([pack]), spec_paths=[])
    program, _ = write("program.py", PROGRAM), write("s.yaml", SPEC)
    for off, verdict in enumerate(("pass", "regressed")):
        run = cli("check", cmd(program, off), *options, report=True, suite=suite)
        counted = run.report["counts"][verdict], run.report["compared"]
        assert (run.status, *counted) == (off, cells, cells)


def test_each_folder_under_packs_is_found():
    folders = {file.parent.name for file in PACKAGE.glob("packs/*/__init__.py")}
    assert {pack.name.replace("-", "_") for pack in find_packs()} == folders - {"kit"}


def test_a_programs_own_skill_is_checked_from_a_spec_alone(cli, write):
    program = write("program.py", PROGRAM)
    detail = "detail: {open: no, ratio: [1.50, null]}, contains: Counted"
    write("s.yaml", SPEC.replace("count: 3", f"count: 3, {detail}"))
    for off, verdict in enumerate(("pass", "regressed")):
        run = cli("check", cmd(program, off), "--specs", "s.yaml", report=True)
        verdicts = [cell["verdict"] for cell in run.report["cells"]]
        assert (run.status, verdicts) == (off, [verdict, "pass", "pass"])
    run = cli("diff", cmd(program, 0), cmd(program, 1), "--specs", "s.yaml", report=True)
    assert (run.status, run.report["counts"]["review"]) == (1, 1)


@pytest.mark.parametrize(
    ("slip", "message"),
    [
        (("frets", "frest"), "unknown skill 'frest'; did you mean 'frets'?"),
        (("count", "cuont"), "unknown cell 'cuont'; did you mean 'count'?"),
    ],
)
def test_a_misspelt_name_is_not_taken_for_a_programs_own(cli, write, slip, message):
    write("s.yaml", SPEC.replace(*slip))
    run = cli("check", cmd(write("program.py", PROGRAM), 0), "--specs", "s.yaml")
    assert (run.status, f"s.yaml:2: {message}" in run.err) == (2, True)


def test_the_engine_and_the_bridge_name_no_skill():
    """import-linter holds the imports; this holds the names."""
    ordinary_words = {"path", "key", "scale", "intents", "mode"}
    classes = SUITE.packs.judged_classes
    names = "|".join(map(re.escape, sorted(SUITE.packs.skills.keys() - ordinary_words)))
    pattern = re.compile(rf"""["'](?:{names})["']|{"|".join(classes)}""")
    engine = [
        file
        for file in PACKAGE.rglob("*.py")
        if file.relative_to(PACKAGE).parts[0] not in ("packs", "theory")
        and file.name != "vocabulary.py"  # its "chord" is a template's slot
    ]
    assert len(engine) > 50
    assert [file.name for file in engine if pattern.search(file.read_text("utf-8"))] == []
