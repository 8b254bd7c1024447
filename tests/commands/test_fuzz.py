"""`fuzz`."""

import pytest
from hypothesis import strategies as st

from common import served
from toy import CARRIES, Toy, toy_pack, toy_suite


def test_fuzz_is_green_on_equal_implementations_and_leaves_nothing(cli, tmp_path):
    run = cli("fuzz", "reference", served("reference"), "--count", "120")
    assert (run.status, "no disagreement in 120 prompts" in run.out) == (0, True)
    assert not list(tmp_path.iterdir())


@pytest.mark.slow
def test_fuzz_shrinks_a_disagreement_to_a_row_that_can_be_pasted(cli, write):
    hunt = (
        "fuzz",
        "reference",
        "reference:fix=capital-m-as-minor",
        "--seed",
        "3",
        "--skill",
        "delta",
    )
    run = cli(*hunt)
    assert (run.status, run.out) == (1, cli(*hunt).out)
    write("found.yaml", "format: 1\ncases:\n" + run.out)
    checked = cli("check", "reference", "--specs", "found.yaml", report=True)
    assert checked.status == 0
    assert len(checked.report["cells"][0]["asked"]) <= len("delta: CM to C")
    assert cli("check", "reference:fix=capital-m-as-minor", "--specs", "found.yaml").status == 1


def test_fuzz_prints_a_disagreement_as_a_row_that_expects_the_first_answer(toy, write):
    suite = toy_suite(toy_pack(grammar=lambda: st.integers(1, 99).map("double {}".format)))
    run = toy("fuzz", Toy(), Toy(CARRIES), suite=suite)
    assert (run.status, "twice:" in run.out) == (1, True)
    found = ("--specs", write("found.yaml", "cases:\n" + run.out))
    assert (toy("check", Toy(), *found).status, toy("check", Toy(CARRIES), *found).status) == (0, 1)


def test_fuzz_says_at_once_that_a_recording_cannot_answer(cli):
    run = cli("fuzz", "reference", "recording")
    assert (run.status, "cannot answer generated prompts" in run.err) == (2, True)
