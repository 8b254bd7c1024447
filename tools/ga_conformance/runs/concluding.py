"""The last step of every run: from its findings to its counts, states and tickets."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence

from ga_conformance.baseline.model import TextUse
from ga_conformance.contract.questions import Question
from ga_conformance.engine.answers import SLOWEST_KEPT, Answers
from ga_conformance.engine.examination import Examination
from ga_conformance.engine.observation import ANSWER, UNREAD_CELLS
from ga_conformance.engine.rules import Outcome
from ga_conformance.knowledge.oracle import Change
from ga_conformance.results.findings import EXAMPLE_PROMPTS, Gating, Verdict
from ga_conformance.results.runs import Participant, Result
from ga_conformance.runs import coverage
from ga_conformance.runs.details import RunDetails

#: By skill.
Counts = dict[str, Counter[Verdict]]


def without_repeats(values: Iterable[Outcome], cells: Iterable[Outcome]) -> list[Outcome]:
    """The outcomes of answers' cells, less those that a spec's value already reports."""
    reported: set[tuple[object, ...]] = set()
    for seen, gating, _ in values:
        name = (
            ANSWER
            if seen.change is Change.FAILED
            else UNREAD_CELLS
            if seen.is_unread
            else seen.cell.name
        )
        for place in seen.basis.speaks_for or [(seen.cell.question, name)]:
            reported.add((*place, seen.change, gating is Gating.BLOCKS))

    def is_news(outcome: Outcome) -> bool:
        (cell, change, *_), is_red = outcome.seen, outcome.gating is Gating.BLOCKS
        is_always_listed = (cell.table, cell.name) == (EXAMPLE_PROMPTS, "outcome")
        return is_always_listed or (cell.question, cell.name, change, is_red) not in reported

    return list(filter(is_news, cells))


def conclude(
    result: Result,
    found: Examination,
    sides: Sequence[Answers],
    unlisted: Counts,
    asked: Sequence[Question],
    texts: Mapping[str, TextUse],
    wanted: Iterable[str],
) -> None:
    """`unlisted` counts the cells that are not among the result's findings."""
    for finding in result.findings:
        unlisted[finding.skill][finding.verdict] += 1
    edited = {change.question for edit in result.edits for change in edit.changes}
    for question in edited if result.edits_gate else ():
        unlisted[question.owner][Verdict.REVIEW] += 1
    result.counts = sum(unlisted.values(), Counter[Verdict]())
    result.skills = coverage.skill_runs(sides, asked, unlisted, texts, list(wanted))
    result.overviews = list(found.asked.plan.surveys.overviews())
    result.details = RunDetails(found.answers, asked)
    result.lost_checks = coverage.lost_checks(found)
    result.defects, result.baseline = found.defects, found.gate.baseline.path
    for (defect, skill), standing in found.standings.items():
        result.states.setdefault(defect, {})[skill] = standing.state
    if failed := [seen for seen in found.evidence.values if seen.change is Change.FAILED]:
        result.problems.append(
            f"a defect's witness or control could not be asked: {failed[0].note}"
        )


def add_participant(result: Result, answers: Answers) -> None:
    """To be called once it is closed, as its last faults are only known then."""
    one = answers.implementation
    meta = {key: value for key, value in one.greeting.meta.items() if key != "notices"}
    result.participants.append(Participant(one.name, one.greeting.name, meta))
    result.notices = list(dict.fromkeys([*result.notices, *one.notices]))
    result.problems += one.problems
    result.slowest = sorted(result.slowest + answers.slowest, reverse=True)[:SLOWEST_KEPT]
