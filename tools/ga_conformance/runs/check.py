"""Hold an implementation against the specs, the pin and the baseline."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence

from ga_conformance.engine import stale
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.cells import Tally
from ga_conformance.engine.examination import Examination, examine, is_watched
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.observation import Observation
from ga_conformance.engine.standings import still_open
from ga_conformance.engine.texts import TextReview, review_texts
from ga_conformance.implementations.base import Implementation
from ga_conformance.knowledge.oracle import Change, causes_in
from ga_conformance.results.findings import Finding, Gating, Verdict
from ga_conformance.results.runs import Result, SpaceRun
from ga_conformance.runs import coverage
from ga_conformance.runs.closing import ticket_statuses
from ga_conformance.runs.concluding import Counts, add_participant, conclude, without_repeats
from ga_conformance.runs.naming import in_check
from ga_conformance.suite.selection import Selection


def _unlisted(tallies: Iterable[Tally], found: Examination) -> Counts:
    """The verdicts on the cells that did not move, and so were only counted."""
    counts: Counts = defaultdict(Counter)
    for skill, unmoved in (item for done in tallies for item in done.unmoved.items()):
        for defects, number in (
            unmoved.items() if is_watched(skill, found.chosen, found.gate) else ()
        ):
            causes = still_open(causes_in(skill, defects), found.standings)
            counts[skill][Verdict.KNOWN if causes else Verdict.PASS] += number
    return counts


def _space_runs(found: Examination, findings: Sequence[Finding]) -> Iterator[SpaceRun]:
    listed = Counter((f.table, f.skill, f.verdict) for f in findings if f.path is None)
    for space, done in found.asked.spaces.items():
        if is_watched(space.skill, found.chosen, found.gate):
            counts = _unlisted([done], found)[space.skill]
            counts += Counter({v: listed[space.name, space.skill, v] for v in Verdict})
            causes = still_open(frozenset(done.showing), found.standings)
            yield SpaceRun(space, counts, Counter({c.defect: len(done.showing[c]) for c in causes}))


def _limits(found: Examination, optional: Sequence[Observation]) -> Iterator[str]:
    yield from coverage.not_asked([found.answers], found.asked.plan, found.chosen)
    if not found.gate.baseline.path:
        yield from found.asked.plan.surveys.not_compared(found.asked.plan.questions)
    if optional:
        yield f"Not shown by {found.answers.name}: {', '.join(seen.topic for seen in optional)}."


def _gaps(found: Examination, texts: TextReview) -> Iterator[str]:
    yield from texts.left_out
    if found.gate.baseline.path:
        yield from found.asked.plan.surveys.not_compared(found.asked.plan.questions)
    yield from coverage.accepted_but_not_asked(found)


def judge(found: Examination, kind: type[Result] = Result, compare_text: bool = True) -> Result:
    """To be called while the implementation is open, as some questions may be asked again."""
    suite, chosen, sides = found.gate.suite, found.chosen, [found.answers]
    values = found.decide(found.asked.values)
    cells = found.decide(
        seen
        for seen in found.asked.cells
        if is_watched(seen.cell.skill, chosen, found.gate) or seen.change is Change.WRONG
    )
    own = [one for one in values if one.seen.cell.row and not one.seen.cell.row.bundled]
    texts = review_texts(found, cells + own) if compare_text else TextReview()
    gaps = list(coverage.gaps(found))
    optional = [
        seen for seen in gaps if seen.cell.name in suite.packs.skill(seen.cell.skill).optional
    ]
    named = {seen.topic for seen in found.asked.values if seen.change is Change.MISSING}
    absent = found.decide(seen for seen in (*gaps, *texts.lost) if seen.topic not in named)
    absent = [one for one in absent if one.gating is Gating.BLOCKS or one.seen not in optional]
    findings = list(map(in_check, values + without_repeats(values, cells) + absent))
    result = kind(suite.version, findings=findings, edits=texts.edits)
    wanted = filter(chosen.includes, coverage.every_skill(sides) if chosen.examples else ())
    unlisted = _unlisted(found.asked.tallies, found)
    conclude(result, found, sides, unlisted, found.asked.plan.questions, texts.uses, wanted)
    result.tickets = ticket_statuses(found, findings, texts.edits)
    for skill in result.skills:
        skill.is_missed |= bool(chosen.named or skill.counts[Verdict.SKIPPED])
    result.stale = list(stale.stale_entries(found))
    result.spaces = list(_space_runs(found, findings))
    result.gaps, result.limits = list(_gaps(found, texts)), list(_limits(found, optional))
    result.limits += (
        f"#{status.ticket.number} also covers what we cannot see: {status.ticket.unseen}"
        for status in result.tickets
        if status.ticket and status.ticket.unseen and status.can_be_closed
    )
    if (version := found.gate.baseline.suite_version) < suite.version:
        result.notices.append(
            f"The baseline is from suite version {version}. What was added up to "
            f"version {suite.version} does not gate until the next accept."
        )
    return result


def run_check(
    implementation: Implementation,
    chosen: Selection,
    gate: Gate,
    when_red: Callable[[Examination, Result], None] | None = None,
) -> Result:
    """`when_red` is called while the implementation is still open."""
    answers = Answers(gate.suite, implementation)
    with implementation:
        result = judge(found := examine(answers, chosen, gate))
        if when_red and result.exit_status == 1:
            when_red(found, result)
    add_participant(result, answers)
    return result
