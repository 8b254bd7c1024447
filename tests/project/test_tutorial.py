"""The pack that docs/packs.md builds, on a skill of our own that has its defect."""

import re
import shlex
import sys
from dataclasses import replace

import pytest

import ga_conformance.packs
from common import ROOT, SUITE
from ga_conformance.implementations.base import Implementation
from ga_conformance.implementations.recording import Recording
from ga_conformance.pack_api.packs import Packs, find_packs
from ga_conformance.pack_api.questions import Answer, Greeting
from ga_conformance.pack_api.skill import Response

PAGE = (ROOT / "docs/packs.md").read_text("utf-8")
COMMANDS = [shlex.split(line)[1:] for line in re.findall("(?m)^ga-conformance .*", PAGE)]


class Spans(Implementation):
    """As in the bridge, the pack's reader makes the cells."""

    def __init__(self, skill, between="-?", off=0):
        super().__init__("", Greeting("", {"span": tuple(skill.cells)}, {"read_from_text": True}))
        self._read, self._diagram, self._off = skill.read, rf"[x\d](?:{between}[x\d]){{5}}", off

    def ask(self, questions):
        for question in questions:
            diagram = re.search(self._diagram, question.prompt, re.IGNORECASE)
            frets = [int(fret) for fret in re.findall("[1-9]", diagram[0])] if diagram else []
            text = f"Its span is {max(frets) - min(frets) + self._off}." if frets else "Sorry."
            cells = self._read(Response(question.prompt, text, float(bool(frets))))
            yield Answer({"confidence": float(bool(frets)), "can_handle": True, **cells}, text)


@pytest.fixture
def pack(write, tmp_path, monkeypatch):
    for name, content in re.findall(r"Save this as `(.+?)`:\n\n```\w+\n(.*?)```", PAGE, re.DOTALL):
        write(name, content)
    folders = [*ga_conformance.packs.__path__, str(tmp_path / "tools/ga_conformance/packs")]
    monkeypatch.setattr(ga_conformance.packs, "__path__", folders)
    yield find_packs().pack_of("span")
    del sys.modules["ga_conformance.packs.span"]


def test_the_tutorials_pack_tells_a_fix_from_a_fault(cli, offer, tmp_path, pack):
    skill, packs = pack.skills["span"], Packs([pack])
    suite = replace(SUITE, packs=packs, spec_paths=[tmp_path / "specs"])
    offer(**{"ga:bin": Spans(skill)}, fixed=Spans(skill, "[ -]?"), broken=Spans(skill, off=1))
    *recording, check = COMMANDS
    assert [cli(*command, suite=suite).status for command in recording] == [0, 0]
    pin = Recording("recording", [tmp_path / "span.jsonl.xz"], packs)
    suite = replace(suite, pin=pin, wordings_paths=[*tmp_path.glob("golden/wordings/*")])
    run = cli(*check, suite=suite, report=True)
    assert (run.status, run.report["defects"]["span-blanks-declined"]["state"]) == (0, "present")
    report = cli("check", "fixed", suite=suite, report=True).report
    assert report["defects"]["span-blanks-declined"]["state"] == "fixed"
    assert cli("check", "broken", suite=suite, report=True).report["counts"]["regressed"] > 81
