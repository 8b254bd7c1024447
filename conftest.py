"""Each row under specs/ is a test. `pytest specs --impl ga:DIR` runs them on GA."""

import pytest

from ga_conformance.pytest_plugin import run_specs


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption(
        "--require",
        default="",
        metavar="MARKS",
        help="fail instead of skipping when these lack their tools: bridge,browser,actionlint",
    )
    parser.addoption("--slow", action="store_true", help="also run the tests that are marked slow")


def pytest_configure(config: pytest.Config) -> None:
    run_specs(config, collect_bundled=False)
