"""A run's result, shared out among tests so that they fail exactly when `check` does."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from ga_conformance.contract.packs import Packs
from ga_conformance.contract.questions import Question
from ga_conformance.reports import edits, lines
from ga_conformance.reports.conclusion import conclusion
from ga_conformance.reports.lines import WHOLE_RUN
from ga_conformance.results.findings import Finding, Verdict
from ga_conformance.results.runs import Result
from ga_conformance.suite.model import Row
from ga_conformance.support.text import inert, visible

#: A test's name to ("passed" | "failed" | "skipped", why). Plain data, as xdist must carry it.
Outcomes = dict[str, tuple[str, str]]


def name_for_skill(packs: Packs, skill: str) -> str:
    """The test for what no spec row covers: the skill's spaces, and the text of its answers."""
    owner = skill.partition(".")[0]
    return f"the other answers of {packs.short_names.get(owner, owner)}"


def failed(why: Iterable[str]) -> tuple[str, str]:
    return "failed", inert("\n".join(map(visible, why)))


def _complaints(
    packs: Packs, result: Result, tests: Collection[str], rows: Iterable[Row]
) -> dict[str, list[str]]:
    asker = {question: row.id for row in rows for question in row.asks}

    def test_of(row: str, question: Question | None, skill: str) -> str:
        names = row, question and asker.get(question), name_for_skill(packs, skill)
        return next((name for name in names if name and name in tests), WHOLE_RUN)

    red: dict[str, list[Finding]] = defaultdict(list)
    for finding in result.findings:
        if finding.red:
            red[test_of(finding.row, finding.question, finding.skill)].append(finding)
    said = defaultdict(list, {test: lines.of_findings(result, red[test]) for test in red})
    for edit in result.red_edits:
        for test in {test_of("", c.question, c.question.skill) for c in edit.changes}:
            said[test] += [edits.title(edit), *lines.of_edit(edit)]
    whole_run = [*result.problems, *result.stale]
    if whole_run or not result.compared or (result.exit_status and not said):
        said[WHOLE_RUN] += [conclusion(result), *whole_run]
    return said


def outcomes_of(
    packs: Packs, result: Result, tests: Collection[str], rows: Iterable[Row] = ()
) -> Outcomes:
    """A case among `rows` that expects nothing fails if one of its answers is red."""
    outcomes = dict.fromkeys(tests, ("skipped", "not run on this implementation"))
    for finding in result.findings:
        if finding.verdict is Verdict.SKIPPED and finding.row in tests:
            outcomes[finding.row] = ("skipped", "not shown, as the baseline accepts")
    seen = {finding.row for finding in result.findings if finding.verdict is not Verdict.SKIPPED}
    for skill in result.skills:
        if skill.left_out:
            outcomes[name_for_skill(packs, skill.name)] = ("skipped", visible(skill.left_out))
        elif skill.untested:
            outcomes[name_for_skill(packs, skill.name)] = ("skipped", "untested")
        elif skill.questions:
            seen.add(name_for_skill(packs, skill.name))
    outcomes |= {test: ("passed", "") for test in tests if test in seen or test == WHOLE_RUN}
    return outcomes | {
        test: failed(why) for test, why in _complaints(packs, result, tests, rows).items()
    }
