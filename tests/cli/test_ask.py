"""`ask`."""

import pytest

from common import BASELINE, red
from toy import CARRIES, Toy
from worded import Classes


def test_ask_shows_evidence_and_data(cli, offer):
    offer(ga=Classes())
    words = cli("ask", "ga", "ModesSkill", "dorian").words
    assert 'Raw answer Try dorian. Evidence a table Data {"length": 11}' in words


@pytest.mark.parametrize(
    ("build", "number", "verdict", "cell"),
    [
        ({}, 2, "right (pass)", "twice 4 sum"),
        ({}, 5, "wrong (known: as at the pin) no-carry (#1)", "twice 0 <- right: 10"),
        ({}, 0, "refused (known: as at the pin) zero-declined", "twice (none) <- right: 0"),
        ({"fixed": CARRIES}, 5, "right (fixed since the pin) no-carry", "twice 10 sum"),
        ({"changes": {2: {"twice": 5}}}, 2, "wrong (regressed", "twice 5 <- right: 4"),
    ],
)
def test_it_gives_the_verdict_and_the_right_answer(toy, build, number, verdict, cell):
    for skill in ("double", "DoubleSkill"):
        words = toy("ask", Toy(**build), skill, f"double {number}").words
        assert f"Verdict: {verdict}" in words
        assert cell in words


def test_it_gives_the_verdict_of_check_when_an_accepted_fix_is_undone(toy):
    toy("accept", Toy(CARRIES), *BASELINE)
    assert ("regressed", "double 7") in red(toy("check", Toy(), *BASELINE))
    words = toy("ask", Toy(), "double", "double 7", *BASELINE).words
    assert (
        "Verdict: wrong (regressed: it got worse) The accepted fix of no-carry is undone" in words
    )


@pytest.mark.parametrize(
    ("skill", "prompt", "verdict"),
    [
        ("delta", "harmonic distance from C to G", "known"),
        ("ModesSkill", "What is the fifth mode of harmonic minor?", "regressed"),
        ("vector", "ICV of the minor pentatonic scale", "regressed"),
        ("vector", "ICV of the lydian mode", "pass"),
    ],
)
def test_its_case_can_be_pasted_and_expects_the_right_answer(cli, write, skill, prompt, verdict):
    write("case.yaml", "cases:\n" + cli("ask", "recording", skill, prompt, "--spec").out)
    today = cli("check", "recording", "--specs", "case.yaml", report=True)
    assert verdict in {cell["verdict"] for cell in today.report["cells"]}
    assert today.status == (verdict == "regressed")
    assert cli("check", "reference:fixed", "--specs", "case.yaml", "--allow-fixed").status == 0


@pytest.mark.parametrize(("prompt", "is_said"), [("double 2", False), ("double me", True)])
def test_a_case_says_when_its_values_are_only_todays(toy, prompt, is_said):
    assert ("today's values" in toy("ask", Toy(), "double", prompt, "--spec").out) == is_said
