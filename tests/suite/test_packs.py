"""A skill needs no clone of its bugs, and no edit outside its own folder; or no pack at all."""

import json
import os
import re
import shutil
import subprocess

import pytest

from common import COMMAND, ROOT, SUITE, cmd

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
BARE_PACK = """\
from ga_conformance.support import shapes
from ga_conformance.contract.pack import Pack
from ga_conformance.contract.skill import Skill

PACK = Pack("toy", {"frets": Skill({"count": shapes.INTEGER})})
"""
PACK_WITH_A_THEORY = """\
from ga_conformance.support import shapes
from ga_conformance.contract.knowledge import NO_FIXES, Right, Theory
from ga_conformance.contract.pack import Pack
from ga_conformance.contract.skill import Skill
from ga_conformance.contract.space import Space
from ga_conformance.contract.questions import Question

QUESTIONS = [Question("frets", "x" * n) for n in range(5)]
WORDS = Space("words", "five words", "frets", lambda: QUESTIONS, "toy")
THEORY = Theory(lambda question: Right({"count": len(question.prompt)}), lambda *_: NO_FIXES)
PACK = Pack("toy", {"frets": Skill({"count": shapes.INTEGER})}, THEORY, spaces=[WORDS])
"""


@pytest.mark.parametrize(
    ("pack", "options", "cells"),
    [(BARE_PACK, ["--specs", "s.yaml"], 1), (PACK_WITH_A_THEORY, ["--skill", "toy"], 5)],
    ids=["a spec", "a theory"],
)
def test_a_toy_pack_is_found_in_the_tree(tmp_path, write, pack, options, cells):
    shutil.copytree(PACKAGE, tmp_path / "tools/ga_conformance")
    for folder in ("specs", "golden"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    write("tools/ga_conformance/packs/toy/__init__.py", pack)
    program, _ = write("program.py", PROGRAM), write("s.yaml", SPEC)
    for off, verdict in enumerate(("pass", "regressed")):
        run = subprocess.run(
            [*COMMAND, "check", cmd(program, off), *options, "--json", "r.json"],
            cwd=tmp_path,
            env=os.environ | {"PYTHONPATH": str(tmp_path / "tools")},
        )
        report = json.loads((tmp_path / "r.json").read_bytes())
        assert (run.returncode, report["counts"][verdict], report["compared"]) == (
            off,
            cells,
            cells,
        )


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
    ordinary_words = {"path", "key", "scale"}
    classes = SUITE.packs.short_names
    names = "|".join(map(re.escape, sorted(SUITE.packs.skills.keys() - ordinary_words)))
    pattern = re.compile(rf"""["'](?:{names})["']|{"|".join(classes)}""")
    engine = [
        file
        for file in PACKAGE.rglob("*.py")
        if file.relative_to(PACKAGE).parts[0] not in ("packs", "theory")
    ]
    assert len(engine) > 50
    assert [file.name for file in engine if pattern.search(file.read_text("utf-8"))] == []
