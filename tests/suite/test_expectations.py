"""What a case may expect of an answer's text and Data, and a skill's two names."""

import pytest

from toy import Toy
from worded import Classes


@pytest.mark.parametrize(
    ("expect", "status", "said"),
    [
        (r"matches: '^Try \w+\.$'", 0, "nothing moved"),
        ("matches: [dorian, '(?i)LYDIAN']", 1, "does not match"),
        ("matches: '('", 2, "s.yaml:2: 'matches' needs a regular expression"),
        ("matches: '[[:alpha:]]'", 2, "Possible nested set"),
        ("Data.length: 11", 0, "nothing moved"),
        ("Data.length: 12", 1, "expected 12 got 11"),
        ("Data.lenght: null", 1, "no member 'lenght', only length"),
    ],
)
def test_a_pattern_and_a_member_of_data(cli, offer, write, expect, status, said):
    offer(ga=Classes())
    write("s.yaml", f"cases:\n- {{skill: ModesSkill, prompt: dorian, expect: {{{expect}}}}}\n")
    run = cli("check", "ga", "--specs", "s.yaml")
    assert (run.status, said in run.words) == (status, True), run.words


@pytest.mark.parametrize(("twice", "status"), [(6, 0), (7, 1)])
def test_a_class_name_has_the_cells_of_its_short_name(toy, write, twice, status):
    write(
        "s.yaml", f"cases:\n- {{skill: DoubleSkill, prompt: double 3, expect: {{twice: {twice}}}}}"
    )
    assert toy("check", Toy(), "--specs", "s.yaml").status == status
