"""Spec rows as pytest tests, with the verdicts of `ga-conformance check`."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from ga_conformance.baseline.masks import declared_in
from ga_conformance.baseline.read import read_baseline
from ga_conformance.commands.check import run_check
from ga_conformance.commands.results.result import Result
from ga_conformance.engine.gate import FailOn, Gate
from ga_conformance.implementations.base import Implementation
from ga_conformance.implementations.names import (
    Opener,
    Options,
    check_embedder,
    open_implementation,
)
from ga_conformance.implementations.shipped import shipped_suite
from ga_conformance.pytest_plugin.outcomes import Outcomes, failed, name_for_skill, outcomes_of
from ga_conformance.reports.lines import WHOLE_RUN
from ga_conformance.suite.model import Row
from ga_conformance.suite.selection import select
from ga_conformance.support import config_file
from ga_conformance.support.errors import UserError
from ga_conformance.support.files import display_path
from ga_conformance.support.interrupts import signals_as_ctrl_c
from ga_conformance.support.text import inert, visible

_SHARED_OUTCOMES, _SHARED_TESTS = "ga_conformance_outcomes", "ga_conformance_tests"


def _as_name(key: str) -> str:
    return visible(key).replace("::", ":")


class SpecRows:
    """The plugin that makes a test of each spec row. One `check` judges them all."""

    def __init__(self, config: pytest.Config, collect_bundled: bool, opener: Opener | None) -> None:
        self._config, self._collect_bundled = config, collect_bundled
        self._open = opener or open_implementation
        paths = [*config.getini("ga_specs"), *map(Path, config.getoption("ga_specs") or ())]
        baseline = config.getoption("ga_baseline")
        try:
            self._suite = suite = shipped_suite()
            self._selection = select(suite, paths, with_bundled=True)
            accepted = read_baseline(suite, Path(baseline), lean=True) if baseline else None
            toml = config_file.find()
            defaults = config_file.read(toml) if toml else {}
            masks = declared_in(toml, defaults) if toml else None
        except UserError as error:
            raise pytest.UsageError(inert(visible(str(error)))) from None
        fail_on = FailOn(config.getoption("ga_fail_on") or defaults.get("fail-on", FailOn.REVIEW))
        self._gate = Gate(suite, accepted, config.getoption("ga_allow_fixed"), masks, fail_on)
        self._implementation = config.getoption("ga_impl") or "reference"
        self._files: dict[Path, list[Row]] = defaultdict(list)
        for row in self._selection.rows:
            self._files[row.path.resolve()].append(row)
        self._collected: set[Path] = set()

    def _from_controller(self, key: str) -> Any:
        return getattr(self._config, "workerinput", {}).get(key)

    def _start(self) -> Implementation:
        cache = self._config.getoption("ga_cache")
        embedder, threshold = map(self._config.getoption, ("ga_embedder", "ga_threshold"))
        check_embedder(embedder, threshold, [self._implementation])
        options = Options(
            self._config.getoption("ga_cold"),
            cache=Path(cache) if cache else None,
            renamed=self._config.getoption("ga_renamed") or (),
            embedder=embedder,
            threshold=threshold,
        )
        return self._open(self._suite, self._implementation, options)

    def _check(self) -> Result:
        return run_check(self._start(), self._selection, self._gate)

    @cached_property
    def _tests_without_rows(self) -> list[str]:
        """The names of a test for each skill in the greeting, and of one for whatever remains."""
        if shared := self._from_controller(_SHARED_TESTS):
            return list(shared)
        skills: list[str] = []
        with suppress(UserError), signals_as_ctrl_c(), self._start() as implementation:
            skills += implementation.greeting.skills  # if it cannot start, the tests will say so
        return [
            *dict.fromkeys(name_for_skill(self._suite.packs.name_of(skill)) for skill in skills),
            WHOLE_RUN,
        ]

    @cached_property
    def outcomes(self) -> Outcomes:
        """One run judges every row, since a verdict can rest on rows in other files."""
        if shared := self._from_controller(_SHARED_OUTCOMES):
            return dict(shared)
        tests = {*(row.id for row in self._selection.rows), *self._tests_without_rows}
        try:
            with signals_as_ctrl_c():
                return outcomes_of(self._check(), tests, self._selection.rows)
        except UserError as error:
            return dict.fromkeys(tests, failed([str(error)]))

    def pytest_report_header(self) -> str:
        return f"ga-conformance: specs run on {visible(self._implementation)}"

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput[_SHARED_TESTS] = self._tests_without_rows
        node.workerinput[_SHARED_OUTCOMES] = self.outcomes  # GA is asked once, not once a worker

    def _file(self, parent: pytest.Collector, path: Path) -> "SpecFile":
        self._collected.add(path)
        file = SpecFile.from_parent(parent, path=path, nodeid=display_path(path))
        file.rows, file.plugin = self._files[path], self
        return file

    def pytest_collect_file(self, file_path: Path, parent: pytest.Collector) -> "SpecFile | None":
        path = file_path.resolve()
        return self._file(parent, path) if path in self._files else None

    @pytest.hookimpl(tryfirst=True)
    def pytest_collection_modifyitems(
        self, session: pytest.Session, items: list[pytest.Item]
    ) -> None:
        """Add the spec files that pytest did not come upon, and the tests that have no row."""
        bundled = {row.path.resolve() for row in self._suite.rows}
        for path in [path for path in self._files if path not in self._collected]:
            if self._collect_bundled or path not in bundled:
                items += session.genitems(self._file(session, path))
        if any(isinstance(item, SpecTest) for item in items):
            rest = OtherTests.from_parent(session, name="ga-conformance", nodeid="ga-conformance")
            rest.plugin, rest.keys = self, self._tests_without_rows
            items += session.genitems(rest)


class OtherTests(pytest.Collector):
    plugin: SpecRows
    keys: list[str]

    def collect(self) -> Iterator[pytest.Item]:
        for key in self.keys:
            test = SpecTest.from_parent(self, name=_as_name(key))
            test.plugin, test.key = self.plugin, key
            yield test


class SpecFile(pytest.File):
    plugin: SpecRows
    rows: list[Row]

    def collect(self) -> Iterator[pytest.Item]:
        for row in self.rows:
            test = SpecTest.from_parent(self, name=_as_name(row.id))
            test.plugin, test.key, test.row = self.plugin, row.id, row
            yield test


class SpecTest(pytest.Item):
    """One row's or one skill's share of the run. It only reports what the run found."""

    plugin: SpecRows
    key: str
    row: Row | None = None

    def runtest(self) -> None:
        outcome, why = self.plugin.outcomes[self.key]
        if outcome == "failed":
            pytest.fail(why, pytrace=False)
        if outcome == "skipped":
            pytest.skip(why)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.row.line - 1 if self.row else 0, self.name
