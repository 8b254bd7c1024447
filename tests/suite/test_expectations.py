"""What a case may expect of an answer's text and Data, and a skill's two names."""

import pytest

from ga_conformance.support import limits
from toy import Toy
from worded import Classes


@pytest.mark.parametrize(
    ("expect", "status", "said"),
    [
        (r"matches: '^Try \w+\.$'", 0, "nothing moved"),
        ("matches: [dorian, '(?i)LYDIAN']", 1, "does not match"),
        ("matches: '('", 2, "s.yaml:2: 'matches' needs a regular expression"),
        ("matches: '[[:alpha:]]'", 2, "Possible nested set"),
        ("matches: 'dorian{e}'", 1, "does not match"),
        (r"matches: 'r[a-z]{2,3}n\N{FULL STOP}'", 0, "nothing moved"),
        ("Data.length: 11", 0, "nothing moved"),
        ("Data.length: 12", 1, "expected 12, now 11"),
        ("contains: [dorian, lydian]", 1, "The text lacks 'lydian'."),
        ("lacks: [dorian, lydian]", 1, "The text holds 'dorian'."),
        ("Data.lenght: null", 1, "no member 'lenght', only length"),
    ],
)
def test_a_pattern_and_a_member_of_data(cli, offer, write, expect, status, said):
    offer(ga=Classes())
    write("s.yaml", f"cases:\n- {{skill: ModesSkill, prompt: dorian, expect: {{{expect}}}}}\n")
    run = cli("check", "ga", "--specs", "s.yaml")
    assert (run.status, said in run.words) == (status, True), run.words


def test_a_pattern_that_would_never_end_is_stopped_and_its_case_named(toy, write, monkeypatch):
    monkeypatch.setattr(limits, "PATTERN_SECONDS", 0.05)
    write("s.yaml", "cases:\n- {skill: double, prompt: double 3, expect: {matches: '(a|aa)+$'}}")
    run = toy("check", Toy(says="a" * 200 + "!"), "--specs", "s.yaml")
    assert run.status == 2
    assert "s.yaml:2: the pattern '(a|aa)+$' took more than 0.05 s" in run.err
    assert "double 3" in run.err


@pytest.mark.parametrize(("twice", "status"), [(6, 0), (7, 1)])
def test_a_class_name_has_the_cells_of_its_short_name(toy, write, twice, status):
    write(
        "s.yaml", f"cases:\n- {{skill: DoubleSkill, prompt: double 3, expect: {{twice: {twice}}}}}"
    )
    assert toy("check", Toy(), "--specs", "s.yaml").status == status
