"""A diff over all that `check` asks: each spec's values, and the whole answers behind them."""

from collections.abc import Iterator
from dataclasses import replace

from ga_conformance.contract.questions import Question
from ga_conformance.suite.cases import check_foreign_names
from ga_conformance.suite.model import TEXT, Expectation, Row
from ga_conformance.suite.selection import Selection
from ga_conformance.verdicts import coverage
from ga_conformance.verdicts.diff import Diff
from ga_conformance.verdicts.differences import Explanation, Side, worst_of
from ga_conformance.verdicts.judge import changed_cells, evaluate
from ga_conformance.verdicts.observation import Seen
from ga_conformance.verdicts.plan import Plan, make_plan
from ga_conformance.verdicts.predicted import forecast
from ga_conformance.verdicts.result import OTHER_CELLS, Finding, Verdict

Place = tuple[Question, str]


def _explanations(diff: Diff, places: list[Place]) -> Iterator[Explanation]:
    for question, cell in places:
        sides = [Side(side.cells(question), side.assessment(question)) for side in diff.sides]
        yield diff.explain(question, cell, sides)


def _value(diff: Diff, row: Row, expectation: Expectation) -> tuple[Finding, list[Place]]:
    """The finding, and the cells of answers that it speaks for."""
    both = [evaluate(side, row, expectation) for side in diff.sides]
    cells = [found.observation for found in both]
    for unseen in (Seen.FAILED, Seen.NOT_SHOWN, Seen.NOT_RECORDED):
        for cell in (cell for cell in cells if cell.seen is unseen):
            is_error = unseen is Seen.FAILED
            verdict = Verdict.ERROR if is_error else Verdict.SKIPPED
            return diff.spared(cell.finding(verdict, is_error, expected=None), cell), []
    ours, values = cells[diff.subject], [cell.actual for cell in cells]
    if unread := [cell for cell in cells if cell.seen is Seen.UNREAD]:
        if len(unread) == len(cells):
            return ours.finding(Verdict.SKIPPED, expected=None), []
        why = Explanation(Verdict.REVIEW, topic=unread[0].topic, question=unread[0].question)
        return replace(diff.finding(ours, values, why), seen=False, note=unread[0].note), []
    if values[0] == values[1]:
        verdict = Verdict.SAME if both[0].reads else Verdict.THEORY
        return ours.finding(verdict, expected=values[0]), []
    shows = diff.sides[1].implementation.shows
    reads = [
        read
        for read in both[0].reads
        if read.cell != TEXT
        and read in both[1].reads
        and read.questions
        and read.cell in shows(read.questions[0].skill)
    ]
    usual = forecast(expectation.compute)
    places = list(changed_cells(reads, usual.reads, *diff.sides))
    finding = diff.finding(ours, values, worst_of(_explanations(diff, places)))
    return finding, [] if any(read.is_total for read in reads) else places


def _whole_answers(
    diff: Diff, plan: Plan, chosen: Selection, told: set[tuple[object, ...]]
) -> None:
    """Beside a few rows only the text is compared, as the user chose which cells matter."""
    tables = {q: space.name for space, questions in plan.spaces.items() for q in questions}
    for question in plan.questions:
        replies = [side.replies[question] for side in diff.sides if question in side.replies]
        if len(replies) < len(diff.sides) or not all(
            s.implementation.holds(question) for s in diff.sides
        ):
            continue
        found = diff.compare(question, replies, tables.get(question, OTHER_CELLS))
        if chosen.examples:
            diff.findings += (
                f for f in found if (question, f.column, f.verdict, f.red) not in told
            )
    if not chosen.examples:
        diff.unlisted.clear()


def compare_specs(diff: Diff, chosen: Selection) -> None:
    check_foreign_names(chosen.rows, [side.implementation.greeting for side in diff.sides])
    plan = make_plan(diff.sides, chosen)
    for side in diff.sides:
        side.fetch(plan.questions)
    told: set[tuple[object, ...]] = set()
    for row in plan.rows:
        for expectation in row.expected:
            finding, places = _value(diff, row, expectation)
            diff.findings.append(finding)
            told.update((*place, finding.verdict, finding.red) for place in places)
    _whole_answers(diff, plan, chosen, told)
    diff.result.not_looked_at += coverage.not_asked(diff.sides, plan, chosen)
    wanted = coverage.every_skill(diff.sides) if chosen.examples else [q.owner for q in plan.listed]
    ours = [row for row in plan.rows if not row.foreign]
    diff.conclude(
        plan.questions,
        [skill for skill in dict.fromkeys(wanted) if chosen.includes(skill)],
        Selection(ours, spaces=list(plan.spaces)),
    )
