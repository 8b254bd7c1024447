import itertools
from dataclasses import replace

import pytest

from common import BASELINE, ROOT, SUITE
from routed import routed_checkout


@pytest.fixture
def build(standin, tmp_path):
    folders = (tmp_path / f"ga{n}" for n in itertools.count())
    return lambda *symbols, **edits: routed_checkout(standin, next(folders), *symbols, **edits)


@pytest.fixture
def gate(cli):
    """The stand-in does not have GA's hints, so the lesson's rows are left out."""
    suite = replace(SUITE, spec_paths=[ROOT / "specs/defects"])

    def run(command, *arguments, baseline=BASELINE):
        flags = (*baseline, "--skill", "routing")
        return cli(command, *arguments, *flags, report=command != "accept", suite=suite)

    return run
