"""`check`: hold an implementation against the specs, the pin and the baseline."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

from ga_conformance.commands import coverage
from ga_conformance.commands.closing import ticket_statuses
from ga_conformance.commands.concluding import Counts, add_participant, conclude, without_repeats
from ga_conformance.commands.probing import add_probes
from ga_conformance.commands.results.result import Result, SpaceRun
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.cells import Tally
from ga_conformance.engine.change import Change
from ga_conformance.engine.examination import Examination, examine
from ga_conformance.engine.findings import Finding, Verdict
from ga_conformance.engine.gaps import new_skills
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.grouping import stale_item
from ga_conformance.engine.spec_values import says_what_is_right
from ga_conformance.engine.stale import stale_entries
from ga_conformance.engine.standings import still_open
from ga_conformance.engine.text import comparing
from ga_conformance.engine.text.comparing import TextComparison
from ga_conformance.implementations.base import Implementation
from ga_conformance.oracles.oracle import causes_in
from ga_conformance.oracles.reasons import ChangeKind
from ga_conformance.suite.selection import Selection


def _unmoved_counts(tallies: Iterable[Tally], examination: Examination) -> Counts:
    """Count the cells that did not move: `known` if an open defect spoils them, or else `pass`."""
    counts: Counts = defaultdict(Counter)
    for tally in tallies:
        for skill in filter(examination.counts_every_cell, tally.unmoved):
            for defects, number in tally.unmoved[skill].items():
                is_known = still_open(causes_in(skill, defects), examination.standings)
                counts[skill][Verdict.KNOWN if is_known else Verdict.PASS] += number
    return counts


def _space_runs(examination: Examination, findings: Sequence[Finding]) -> Iterator[SpaceRun]:
    """Yield the counts of each space, and how many of its answers show each defect."""
    places = ((finding.change.place, finding.verdict) for finding in findings)
    listed = Counter((at.table, at.skill, verdict) for at, verdict in places if at.row is None)
    for space, tally in examination.asked.spaces.items():
        if examination.counts_every_cell(space.skill):
            counts = _unmoved_counts([tally], examination)[space.skill]
            counts += Counter({v: listed[space.name, space.skill, v] for v in Verdict})
            causes = still_open(frozenset(tally.showing), examination.standings)
            yield SpaceRun(
                space, counts, Counter({c.defect: len(tally.showing[c]) for c in causes})
            )


def _is_optional(gap: Change, examination: Examination) -> bool:
    return gap.place.cell in examination.gate.suite.packs.skill(gap.place.skill).optional


def _findings_of_gaps(examination: Examination, lost_texts: Sequence[Change]) -> list[Finding]:
    """Decide what is not there, unless a spec's value says so, or it is optional and not due."""
    named = {value.topic for value in examination.asked.values if value.kind is ChangeKind.MISSING}
    gaps = [gap for gap in (*examination.gaps, *lost_texts) if gap.topic not in named]
    return [
        finding
        for finding in examination.decide(gaps)
        if finding.needs_accepting or not _is_optional(finding.change, examination)
    ]


def judge(
    examination: Examination, kind: type[Result] = Result, compares_text: bool = True
) -> Result:
    """Put an examination's changes to the rules, and make the result.

    Call it while the implementation is open, as some questions may be asked again.
    """
    answers, gate, selection = examination.answers, examination.gate, examination.selection
    values = examination.value_findings
    cells = [
        finding
        for finding in examination.cell_findings
        if examination.counts_every_cell(finding.change.place.skill)
        or finding.change.kind is ChangeKind.WRONG
    ]
    comparison = comparing.compare_with_baseline(examination) if compares_text else TextComparison()
    of_cases = [value for value in values if says_what_is_right(value.change)]
    text_changes = comparing.unexplained_changes(
        comparison.differing, cells + of_cases, answers, gate
    )

    result = kind(gate.suite.version)
    result.findings = values + without_repeats(values, cells)
    result.findings += examination.undone_fixes(examination.evidence.values)
    result.findings += _findings_of_gaps(examination, comparison.lost)
    result.findings += examination.decide(list(new_skills(answers, examination.asked.plan, gate)))
    result.text_findings = examination.decide(text_changes)
    result.texts = {text.question: text for text in comparison.differing}
    stale = list(stale_entries(examination)) if result.gates else []
    conclude(
        result,
        examination,
        [answers],
        _unmoved_counts(examination.asked.tallies, examination),
        examination.asked.plan.questions,
        comparison.uses,
        filter(selection.includes, coverage.every_skill([answers]) if selection.examples else ()),
        other_items=[stale_item(stale, gate)] if stale else [],
    )
    result.spaces = list(_space_runs(examination, result.findings))
    in_the_way = result.findings + result.text_findings
    in_the_way += add_probes(result, examination, examination.probing)
    result.tickets = ticket_statuses(examination, in_the_way)
    _say_what_was_left_out(result, examination, comparison)
    return result


def _say_what_was_left_out(
    result: Result, examination: Examination, comparison: TextComparison
) -> None:
    """Add the warnings and the limits, so that the result claims no more than was looked at."""
    answers, selection = examination.answers, examination.selection
    for skill in result.skills:
        skill.is_missed |= bool(selection.named or skill.counts[Verdict.SKIPPED])
    result.warnings += coverage.texts_not_compared(examination, comparison)
    result.warned_of = coverage.skills_warned_of(examination, comparison)
    result.limits += coverage.not_asked([answers], examination.asked.plan, selection)
    if result.baseline:
        result.warnings += coverage.baseline_not_compared(examination)
    if optional := [gap.topic for gap in examination.gaps if _is_optional(gap, examination)]:
        result.limits.append(f"Not shown by {answers.name}: {', '.join(optional)}.")
    for status in result.tickets:
        if status.ticket and status.ticket.unseen and status.can_be_closed:
            number, unseen = status.ticket.number, status.ticket.unseen
            result.limits.append(f"#{number} also covers what we cannot see: {unseen}")
    if (version := examination.gate.baseline.suite_version) < result.suite_version:
        result.footnotes.append(
            f"The baseline is from suite version {version}. What the suite has added since does "
            "not gate until the next accept."
        )


def run_check(
    implementation: Implementation,
    selection: Selection,
    gate: Gate,
    before_closing: Callable[[Examination, Result], None] | None = None,
) -> Result:
    """Run a check. `before_closing` is called while the implementation can still be asked."""
    answers = Answers(gate, implementation)
    with implementation:
        examination = examine(answers, selection, gate)
        result = judge(examination)
        if before_closing:
            before_closing(examination, result)
    add_participant(result, answers)
    return result
