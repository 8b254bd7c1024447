"""Each row under specs/ is a test. `pytest specs --impl ga:DIR` runs them on GA."""

from collections.abc import Sequence
from dataclasses import replace

import pytest

from ga_conformance.implementations.base import Replies
from ga_conformance.implementations.names import Options
from ga_conformance.implementations.python import Reference
from ga_conformance.implementations.shipped import shipped_suite
from ga_conformance.pack_api.knowledge import NO_FIXES
from ga_conformance.pack_api.questions import Answer, Failure, Question
from ga_conformance.pack_api.tools import is_tool
from ga_conformance.pytest_plugin import run_specs
from ga_conformance.suite.suite import Suite


class ReferenceOrRecording(Reference):
    """The real C#'s recorded cells answer for the packs that have no model."""

    def __init__(self, suite: Suite, name: str, options: Options) -> None:
        super().__init__(suite, name, NO_FIXES)
        self._pin, self._modelled = suite.pin, self.greeting.skills
        recorded = {s: c for s, c in suite.pin.greeting.skills.items() if s in suite.packs.skills}
        self.greeting = replace(self.greeting, skills={**recorded, **self._modelled})

    def ask(self, questions: Sequence[Question]) -> Replies:
        for question in questions:
            if question.skill in self._modelled:
                yield from super().ask([question])
            elif (cells := self._pin.cells_of(question)) is not None:
                yield Answer(cells)
            else:
                yield Failure("the recording does not hold this question")


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption(
        "--require",
        default="",
        metavar="MARKS",
        help="fail, not skip, when these lack their tools: bridge,router,browser,actionlint",
    )
    parser.addoption("--slow", action="store_true", help="also run the tests that are marked slow")


def pytest_configure(config: pytest.Config) -> None:
    opener = None if config.getoption("ga_impl") else ReferenceOrRecording
    run_specs(config, collect_bundled=False, opener=opener)


def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    """Without `--impl`, leave out the rows that only GA can answer, such as those of its tools."""
    packs = shipped_suite().packs

    def needs_ga(item: pytest.Item) -> bool:
        row = getattr(item, "row", None)
        if row is None:
            return False
        is_of_a_tool = row.question is not None and is_tool(row.question.skill)
        if is_of_a_tool or (row.bundled and row.open_bug):
            return True
        return any(question.skill not in packs.skills for question in row.asks)

    if not config.getoption("ga_impl"):
        config.hook.pytest_deselected(items=list(filter(needs_ga, items)))
        items[:] = [item for item in items if not needs_ga(item)]
