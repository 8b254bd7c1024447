"""A baseline's files hold all that was accepted."""

import shutil

from common import BASELINE, SUITE
from ga_conformance.baseline.model import Accepted, Baseline, Why
from ga_conformance.baseline.read import read_baseline
from ga_conformance.baseline.render import baseline_text
from ga_conformance.oracles.oracle import Cause
from worded import Classes


def test_a_baseline_without_its_answers_is_refused_until_accepted_again(cli, offer, tmp_path):
    own = ("--skill", "ModesSkill", *BASELINE)
    offer(ga=Classes())
    assert cli("accept", "ga", *own).status == 0
    before = {file: file.read_bytes() for file in tmp_path.rglob("*") if file.is_file()}
    shutil.rmtree(tmp_path / "b.answers")
    run = cli("check", "ga", *own)
    assert (run.status, "is missing, and b.yaml needs it" in run.words) == (2, True)
    assert cli("accept", "ga", *own).status == 0
    assert {file: file.read_bytes() for file in before} == before


def test_any_text_survives_the_baseline_file(write):
    texts = ["no", "3.60", "", " a: #b", 'â†’ "x" \\', "\x1b\x85\u2028\n", "null", "é" * 2000]
    changes = {f"{text}:c": Accepted(Why.INTENDED, text, text or "why", text) for text in texts}
    baseline = Baseline(2, vouched={Cause("zero-delta", "delta"): texts[5]}, changes=changes)
    assert read_baseline(SUITE, write("b.yaml", baseline_text(baseline))) == baseline
