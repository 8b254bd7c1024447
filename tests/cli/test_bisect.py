"""`check --bisect`."""

import pytest

from common import BASELINE
from ga_conformance.pack_api.questions import Failure
from toy import CARRIES, Toy


@pytest.mark.parametrize(
    ("build", "plain", "bisecting"),
    [
        ({}, 0, 0),
        ({"fixed": CARRIES}, 1, 0),
        ({"says": "Reworded."}, 1, 0),
        ({"changes": {3: {"twice": 7}}}, 1, 1),
        ({"changes": {3: {"twice": 7}}, "fixed": CARRIES, "says": "Reworded."}, 1, 1),
        ({"changes": {3: Failure("it threw")}}, 2, 1),
    ],
    ids=str,
)
def test_only_a_regression_or_a_skills_error_is_bad(toy, build, plain, bisecting):
    toy("accept", Toy(), *BASELINE)
    assert toy("check", Toy(**build), *BASELINE).status == plain
    assert toy("check", Toy(**build), *BASELINE, "--bisect").status == bisecting


@pytest.mark.parametrize(
    "words", [[], ["ga:not-built"], ["reference", "--baseline", "missing.yaml"], ["--no-such-flag"]]
)
def test_a_run_that_cannot_be_made_skips_the_commit(cli, words):
    assert cli("check", "--bisect", *words).status == 125
