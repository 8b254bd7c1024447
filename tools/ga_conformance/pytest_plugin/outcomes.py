"""A run's result, shared out among tests so that they fail exactly when `check` does."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from ga_conformance.commands.results.result import Result
from ga_conformance.engine.findings import Finding, Verdict
from ga_conformance.reports import lines
from ga_conformance.reports.conclusion import conclusion
from ga_conformance.reports.lines import WHOLE_RUN
from ga_conformance.reports.titles import title
from ga_conformance.suite.model import Row
from ga_conformance.support.text import inert, visible

#: A test's name to ("passed" | "failed" | "skipped", why). Plain data, as xdist must carry it.
Outcomes = dict[str, tuple[str, str]]


def name_for_skill(skill: str) -> str:
    """Name the test for what no spec row covers: the skill's spaces, and its answers' text."""
    return f"the other answers of {skill}"


def failed(why: Iterable[str]) -> tuple[str, str]:
    return "failed", inert("\n".join(map(visible, why)))


def _complaints(
    result: Result, tests: Collection[str], rows: Iterable[Row]
) -> dict[str, list[str]]:
    """Give each finding that blocks to a test: its row's, its skill's, or the whole run's."""
    asker = {question: row.id for row in rows for question in row.asks}

    def test_of(finding: Finding) -> str:
        row = asker.get(finding.question) if finding.question else None
        names = finding.row_id, row, name_for_skill(finding.skill)
        return next((name for name in names if name and name in tests), WHOLE_RUN)

    blocking: dict[str, list[Finding]] = defaultdict(list)
    for finding in result.findings:
        if finding.blocks:
            blocking[test_of(finding)].append(finding)
    complaints = defaultdict(
        list, {test: lines.of_findings(result, blocking[test]) for test in blocking}
    )
    for item in (item for item in result.items_and_echoes if item.blocks):
        for test in {test_of(finding) for finding in item.texts}:
            complaints[test] += [title(result, item), *lines.of_item(result, item)]
    whole_run = [*result.problems, *(e for item in result.items if item.blocks for e in item.stale)]
    if whole_run or not result.compared or (result.exit_status and not complaints):
        complaints[WHOLE_RUN] += [conclusion(result), *whole_run]
    return complaints


def outcomes_of(result: Result, tests: Collection[str], rows: Iterable[Row] = ()) -> Outcomes:
    """Say how each test ends. A case that expects nothing fails if one of its answers is red."""
    outcomes = dict.fromkeys(tests, ("skipped", "not run on this implementation"))
    for finding in result.findings:
        if finding.verdict is Verdict.SKIPPED and finding.row_id in tests:
            outcomes[finding.row_id] = ("skipped", "not shown, as the baseline accepts")
    compared = {
        finding.row_id for finding in result.findings if finding.verdict is not Verdict.SKIPPED
    }
    for skill in result.skills:
        if skill.left_out:
            outcomes[name_for_skill(skill.name)] = ("skipped", visible(skill.left_out))
        elif skill.untested:
            outcomes[name_for_skill(skill.name)] = ("skipped", "untested")
        elif skill.questions:
            compared.add(name_for_skill(skill.name))
    outcomes |= {test: ("passed", "") for test in tests if test in compared or test == WHOLE_RUN}
    return outcomes | {test: failed(why) for test, why in _complaints(result, tests, rows).items()}
