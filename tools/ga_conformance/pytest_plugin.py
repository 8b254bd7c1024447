"""The pytest plugin's options. Until one is given, it imports nothing more and does nothing."""

from collections.abc import Generator
from contextlib import suppress
from typing import Any

import pytest

_OPTIONS: dict[str, dict[str, Any]] = {
    "impl": {"metavar": "IMPL", "help": "run the specs on this implementation, such as ga:DIR"},
    "specs": {"metavar": "PATH", "action": "append", "help": "also run this spec file or folder"},
    "baseline": {"metavar": "FILE", "help": "the baseline that `ga-conformance accept` wrote"},
    "allow-fixed": {"action": "store_true", "help": "pass on fixes that are not accepted yet"},
    "cold": {"action": "store_true", "help": "ask GA without the cache shortcut"},
}
_NAME = "ga-conformance-rows"


def _add(parser: pytest.Parser, flag: str, name: str) -> None:
    dest = "ga_" + name.replace("-", "_")
    parser.getgroup("ga-conformance").addoption(flag, dest=dest, **_OPTIONS[name])


def pytest_addoption(parser: pytest.Parser) -> None:
    for name in _OPTIONS:
        _add(parser, f"--ga-{name}", name)
    about = "spec files or folders to run with the bundled specs when --impl is given"
    parser.addini("ga_specs", about, type="paths")


@pytest.hookimpl(wrapper=True)
def pytest_load_initial_conftests(parser: pytest.Parser) -> Generator[None, None, None]:
    """Offer `--impl` and the other short flags last, and only those that are still free."""
    yield
    groups = [*parser._groups, parser._anonymous]
    taken = {flag for group in groups for option in group.options for flag in option.names()}
    for name in _OPTIONS:
        if f"--{name}" not in taken:
            with suppress(ValueError):
                _add(parser, f"--{name}", name)


def run_specs(config: pytest.Config, collect_bundled: bool = True) -> None:
    """Make each spec row a test. Without `collect_bundled`, pytest's paths choose among them."""
    from ga_conformance.pytest_rows import SpecRows

    if not config.pluginmanager.has_plugin(_NAME):
        config.pluginmanager.register(SpecRows(config, collect_bundled), _NAME)


@pytest.hookimpl(trylast=True)
def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("ga_baseline") and not config.getoption("ga_impl"):
        raise pytest.UsageError("--baseline needs --impl, so the reference is not gated by mistake")
    if config.getoption("ga_impl") or config.getoption("ga_specs"):
        run_specs(config)
