"""The last step that `check` and `diff` share: from the findings to the counts and the items."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from ga_conformance.baseline.model import TextUse
from ga_conformance.commands import coverage
from ga_conformance.commands.results.details import RunDetails
from ga_conformance.commands.results.result import Participant, Result
from ga_conformance.commands.skipping.skills import skill_at
from ga_conformance.engine.answers import SLOWEST_KEPT, Answers
from ga_conformance.engine.change import UNREAD_CELLS, WHOLE_ANSWER, Change
from ga_conformance.engine.examination import Examination
from ga_conformance.engine.findings import Finding, Verdict
from ga_conformance.engine.grouping import items_of
from ga_conformance.engine.items import Item
from ga_conformance.oracles.reasons import ChangeKind, Reason
from ga_conformance.pack_api.host import ROUTINE_NOTICES
from ga_conformance.pack_api.questions import Question
from ga_conformance.support.progress import Progress

#: For each skill, how many cells have each verdict.
Counts = dict[str, Counter[Verdict]]


def _cells_under(value: Change) -> Iterable[tuple[Question | None, str]]:
    """Name the cells of answers that a spec's value reports."""
    if value.basis.speaks_for:
        return value.basis.speaks_for
    if value.kind is ChangeKind.FAILED:
        return [(value.place.question, WHOLE_ANSWER)]
    return [(value.place.question, UNREAD_CELLS if value.is_unread else value.place.cell)]


def without_repeats(values: Iterable[Finding], cells: Iterable[Finding]) -> list[Finding]:
    """Drop the findings of cells that a spec's value already reports with the same verdict.

    An example's outcome always stays, as `skills` lists them all.
    """
    reported = {
        (question, cell, value.verdict, value.needs_accepting)
        for value in values
        for question, cell in _cells_under(value.change)
    }
    return [
        finding
        for finding in cells
        if (finding.change.place.is_an_example and finding.cell == "outcome")
        or (finding.question, finding.cell, finding.verdict, finding.needs_accepting)
        not in reported
    ]


def _was_already_so(finding: Finding, examination: Examination) -> bool:
    """Whether a cell is another right value than the pin's, in answers that are as accepted."""
    if finding.reason is not Reason.EQUALLY_RIGHT or finding.change.reason or not finding.answers:
        return False
    texts = {question: examination.answers.text_of(question) for question in finding.answers}
    return all(text and examination.gate.accepts_text(q, text) for q, text in texts.items())


def conclude(
    result: Result,
    examination: Examination,
    sides: Sequence[Answers],
    unlisted: Counts,
    asked: Sequence[Question],
    text_uses: Mapping[str, TextUse],
    wanted: Iterable[str],
    other_items: Iterable[Item] = (),
) -> None:
    """Fill in a result that has its findings and its texts.

    `unlisted` counts the cells that are not among the findings, and `wanted` are the skills that
    the run set out to compare.
    """
    gate = examination.gate
    for finding in result.findings:
        unlisted[finding.skill][finding.verdict] += 1
    for finding in () if gate.allow_text else result.text_findings:
        unlisted[finding.skill][finding.verdict] += 1
    result.counts = sum(unlisted.values(), Counter[Verdict]())
    with Progress("grouping the changes"):
        news = [f for f in result.findings if result.sides or not _was_already_so(f, examination)]
        result.items = items_of(
            news, result.text_findings, result.texts, examination.standings, other_items
        )
    result.skills = coverage.skill_runs(sides, asked, unlisted, text_uses, list(wanted))
    skipped = {skill_at(gate.suite.packs, address) for address in examination.selection.skipped}
    result.skipped_skills = sorted(skipped)
    result.overviews = list(examination.asked.plan.surveys.overviews())
    result.details = RunDetails(
        examination.answers, gate, result.findings, is_diff=bool(result.sides)
    )
    result.warnings += coverage.unreadable_answers(examination)
    result.defects, result.baseline = examination.defects, gate.baseline.path
    for (defect, skill), standing in examination.standings.items():
        result.standings.setdefault(defect, {})[skill] = standing
    for value in examination.evidence.values:
        if value.kind is ChangeKind.FAILED:
            result.problems.append(f"a defect's witness or control got no answer: {value.detail}")
            break


def add_participant(result: Result, answers: Answers) -> None:
    """Note who answered. Call it once that is closed, as its last faults are only known then."""
    implementation, greeting = answers.implementation, answers.implementation.greeting
    meta = {key: value for key, value in greeting.meta.items() if key != "notices"}
    result.participants.append(Participant(implementation.name, greeting.name, meta))
    for notice in implementation.notices:
        notes = result.footnotes if notice in ROUTINE_NOTICES else result.notices
        if notice not in notes:
            notes.append(notice)
    result.problems += implementation.problems
    result.slowest = sorted(result.slowest + answers.slowest, reverse=True)[:SLOWEST_KEPT]
