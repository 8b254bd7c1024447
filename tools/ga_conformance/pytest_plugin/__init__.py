"""The pytest plugin's options. Until one is given, it imports nothing more and does nothing.

Every pytest in the environment loads this module, so it uses only what old releases have too.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from ga_conformance.implementations.names import Opener

_OPTIONS: dict[str, dict[str, Any]] = {
    "impl": {"metavar": "IMPL", "help": "run the specs on this implementation, such as ga:DIR"},
    "specs": {"metavar": "PATH", "action": "append", "help": "also run this spec file or folder"},
    "baseline": {"metavar": "FILE", "help": "the baseline that `ga-conformance accept` wrote"},
    "allow-fixed": {"action": "store_true", "help": "pass on fixes that are not accepted yet"},
    "fail-on": {"choices": ("review", "regressed"), "help": "the mildest verdict that fails"},
    "cold": {"action": "store_true", "help": "ask GA without the cache shortcut"},
    "only": {"action": "store_true", "help": "collect none of the repository's own tests"},
    "cache": {"metavar": "DIR", "help": "keep GA's slow answers in this folder between runs"},
    "renamed": {"metavar": "NEW=OLD", "action": "append", "help": "ask a renamed class as it was"},
    "embedder": {"metavar": "MODEL", "help": "also run GA's router, with this model"},
    "threshold": {"metavar": "SCORE", "type": float, "help": "the router's least score"},
}
_SHORT_FLAGS = ("--impl", "--specs", "--baseline", "--allow-fixed", "--fail-on", "--cold")
_NAME = "ga-conformance-rows"
_IS_PYTEST_7_OR_LATER = hasattr(pytest, "version_tuple")


def _add(parser: pytest.Parser, flag: str, name: str) -> None:
    about = f"ga-conformance ({', '.join(_SHORT_FLAGS)} work too, unless others have taken them)"
    dest = "ga_" + name.replace("-", "_")
    parser.getgroup("ga-conformance", about).addoption(flag, dest=dest, **_OPTIONS[name])


def pytest_addoption(parser: pytest.Parser) -> None:
    for name in _OPTIONS:
        _add(parser, f"--ga-{name}", name)
    about = "spec files or folders to run with the bundled specs when --impl is given"
    if _IS_PYTEST_7_OR_LATER:
        parser.addini("ga_specs", about, type="paths")


def _unclaimed_flags(parser: pytest.Parser, args: list[str]) -> set[str]:
    if not any(word.startswith(("@", *_SHORT_FLAGS)) for word in map(str, args)):
        return set()
    # argparse takes an unknown `--impl=cmd:a b` for a path, because of the space.
    known, unknown = parser.parse_known_and_unknown_args(args)
    flags = {str(word).partition("=")[0] for word in [*unknown, *known.file_or_dir]}
    return flags.intersection(_SHORT_FLAGS)


@pytest.hookimpl(trylast=True)
def pytest_load_initial_conftests(parser: pytest.Parser, args: list[str]) -> None:
    """Read a short flag that nobody has taken as its `--ga-` form.

    Declaring it would clash with a conftest.py that is only found during collection.
    """
    unclaimed = _unclaimed_flags(parser, args)
    for position, word in enumerate(map(str, args)):
        if word == "--":
            break
        if word.partition("=")[0] in unclaimed:
            args[position] = "--ga-" + word.removeprefix("--")
    for flag in _unclaimed_flags(parser, args):  # those in an @file
        _add(parser, flag, flag.removeprefix("--"))


def run_specs(
    config: pytest.Config, collect_bundled: bool = True, opener: Opener | None = None
) -> None:
    """Make each spec row a test. Without `collect_bundled`, pytest's paths choose among them."""
    if not _IS_PYTEST_7_OR_LATER:
        raise pytest.UsageError("running ga-conformance's specs needs pytest 7 or later")
    from ga_conformance.pytest_plugin.rows import SpecRows

    if not config.pluginmanager.has_plugin(_NAME):
        config.pluginmanager.register(SpecRows(config, collect_bundled, opener), _NAME)


def pytest_ignore_collect(config: pytest.Config) -> bool | None:
    return True if config.getoption("ga_only") else None


@pytest.hookimpl(trylast=True)
def pytest_configure(config: pytest.Config) -> None:
    """Start the plugin if an implementation is named, and refuse options that need one."""
    implementation = config.getoption("ga_impl")
    if implementation is not None and not implementation.strip():
        raise pytest.UsageError("--impl is empty, as from an unset variable; give ga:DIR, say")
    if config.getoption("ga_baseline") and not implementation:
        raise pytest.UsageError("--baseline needs --impl, so the reference is not gated by mistake")
    if config.getoption("ga_specs") and not implementation:
        raise pytest.UsageError("--specs needs --impl, so the reference is not gated by mistake")
    if config.getoption("ga_only") and not implementation:
        raise pytest.UsageError("--ga-only needs --impl, such as --impl ga:DIR")
    if implementation:
        run_specs(config)
