"""Spec rows as pytest tests, with the verdicts of `ga-conformance check`."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any

import pytest

from ga_conformance.errors import UserError
from ga_conformance.files import display_path
from ga_conformance.implementations.names import Options, open_implementation
from ga_conformance.reports import summary
from ga_conformance.suite.catalogue import catalogue
from ga_conformance.suite.model import Row
from ga_conformance.suite.selection import select
from ga_conformance.text import inert, visible
from ga_conformance.verdicts.baseline import read_baseline
from ga_conformance.verdicts.check import run_check
from ga_conformance.verdicts.gate import Gate
from ga_conformance.verdicts.result import Verdict

_WHOLE_RUN = "the run is sound and the baseline is current"
_SHARED = "ga_conformance_outcomes"

#: A test's name to ("passed" | "failed" | "skipped", why). Plain data, as xdist must carry it.
Outcomes = dict[str, tuple[str, str]]


class SpecRows:
    def __init__(self, config: pytest.Config, collect_bundled: bool) -> None:
        self._config, self._collect_bundled = config, collect_bundled
        paths = [*config.getini("ga_specs"), *map(Path, config.getoption("ga_specs") or ())]
        baseline = config.getoption("ga_baseline")
        try:
            self._chosen = select(paths, with_bundled=True)
            self._gate = Gate(read_baseline(Path(baseline))) if baseline else Gate()
        except UserError as error:
            raise pytest.UsageError(inert(visible(str(error)))) from None
        self._gate.allow_fixed = config.getoption("ga_allow_fixed")
        self._implementation = config.getoption("ga_impl") or "reference"
        self._files: dict[Path, list[Row]] = defaultdict(list)
        for row in self._chosen.rows:
            self._files[row.path.resolve()].append(row)
        self._collected: set[Path] = set()

    @cached_property
    def outcomes(self) -> Outcomes:
        """One run judges every row, since a verdict can rest on rows in other files."""
        shared: Outcomes | None = getattr(self._config, "workerinput", {}).get(_SHARED)
        if shared is not None:
            return shared
        try:
            options = Options(cold=self._config.getoption("ga_cold"))
            result = run_check(
                open_implementation(self._implementation, options), self._chosen, self._gate
            )
        except UserError as error:
            names = [_WHOLE_RUN, *(row.id for row in self._chosen.rows)]
            return dict.fromkeys(names, ("failed", inert(visible(str(error)))))
        red: dict[str, list[str]] = defaultdict(list)
        for finding in result.findings:
            if finding.red:
                red[finding.row].append(summary.sentence(result, finding))
        red[_WHOLE_RUN] = (
            result.problems + result.stale + ([] if result.compared else ["nothing was compared"])
        )
        seen = {f.row for f in result.findings if f.verdict is not Verdict.SKIPPED} | {_WHOLE_RUN}
        outcomes = {
            row.id: ("skipped", "not shown, as the baseline accepts") for row in self._chosen.rows
        }
        outcomes |= dict.fromkeys(seen, ("passed", ""))
        return outcomes | {
            name: ("failed", inert("\n".join(map(visible, lines))))
            for name, lines in red.items()
            if lines
        }

    def pytest_report_header(self) -> str:
        return f"ga-conformance: specs run on {visible(self._implementation)}"

    @pytest.hookimpl(optionalhook=True)
    def pytest_configure_node(self, node: Any) -> None:
        node.workerinput[_SHARED] = self.outcomes  # GA is asked once, not once a worker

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
        bundled = {row.path.resolve() for row in catalogue().rows}
        for path in [path for path in self._files if path not in self._collected]:
            if self._collect_bundled or path not in bundled:
                items += session.genitems(self._file(session, path))
        if any(isinstance(item, SpecTest) for item in items):
            whole = SpecTest.from_parent(
                session, name=_WHOLE_RUN, nodeid=f"ga-conformance::{_WHOLE_RUN}"
            )
            whole.plugin, whole.key = self, _WHOLE_RUN
            items.append(whole)


class SpecFile(pytest.File):
    plugin: SpecRows
    rows: list[Row]

    def collect(self) -> Iterator[pytest.Item]:
        for row in self.rows:
            test = SpecTest.from_parent(self, name=visible(row.id).replace("::", ":"))
            test.plugin, test.key, test.line = self.plugin, row.id, row.line
            yield test


class SpecTest(pytest.Item):
    plugin: SpecRows
    key: str
    line = 1

    def runtest(self) -> None:
        outcome, why = self.plugin.outcomes[self.key]
        if outcome == "failed":
            pytest.fail(why, pytrace=False)
        if outcome == "skipped":
            pytest.skip(why)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self.line - 1, self.name
