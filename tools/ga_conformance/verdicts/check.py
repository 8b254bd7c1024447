"""Hold an implementation against the specs, the pin and the baseline."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain

from ga_conformance import registry
from ga_conformance.implementations.base import Implementation
from ga_conformance.suite.catalogue import catalogue
from ga_conformance.suite.selection import Selection
from ga_conformance.support.text import count
from ga_conformance.verdicts import coverage, stale
from ga_conformance.verdicts.answers import Answers
from ga_conformance.verdicts.examining import Examination, examine, is_watched
from ga_conformance.verdicts.gate import Gate
from ga_conformance.verdicts.observation import UNREAD_CELLS, Observation, Seen
from ga_conformance.verdicts.result import Cause, Finding, Result, SpaceRun, Verdict
from ga_conformance.verdicts.ruling import rule, still_open
from ga_conformance.verdicts.states import states_of
from ga_conformance.verdicts.sweep import Sweep
from ga_conformance.verdicts.text_review import TextReview, review_texts
from ga_conformance.verdicts.tickets import ticket_statuses

Counts = dict[str, Counter[Verdict]]


def _is_watched(skill: str, found: Examination) -> bool:
    return is_watched(skill, found.chosen, found.gate)


def _told_by(cell: Observation, finding: Finding) -> Iterator[tuple[object, ...]]:
    """The findings on unnamed cells that would only repeat this one on a spec's value."""
    places = cell.rests_on or [(cell.question, cell.column)]
    if cell.seen is Seen.UNREAD:
        places = [(cell.question, UNREAD_CELLS)]
    if cell.seen is Seen.FAILED:
        places = [(cell.question, "answer")]
    return ((*place, finding.verdict, finding.red) for place in places)


def _findings(found: Examination, texts: TextReview) -> list[Finding]:
    def ruled(cell: Observation) -> Finding:
        return rule(cell, found.standings, found.gate)

    findings = [ruled(cell) for cell in found.asked.values]
    told = {
        key for pair in zip(found.asked.values, findings, strict=True) for key in _told_by(*pair)
    }
    for cell in found.asked.cells:
        if _is_watched(cell.skill, found) or cell.seen is Seen.WRONG:
            finding = ruled(cell)
            is_repeat = (cell.question, cell.column, finding.verdict, finding.red) in told
            if not is_repeat or (cell.is_example and cell.column == "outcome"):
                findings.append(finding)
    named = {cell.topic for cell in found.asked.values if cell.seen is Seen.NOT_SHOWN}
    for cell in (cell for cell in found.gaps + texts.lost if cell.topic not in named):
        finding = ruled(cell)
        if finding.red or cell.column not in registry.skill_named(cell.skill).optional:
            findings.append(finding)
    return findings


def _unlisted(sweeps: Sequence[Sweep], found: Examination) -> Counts:
    """The verdicts on the cells that did not move, and so were only counted."""
    counts: Counts = defaultdict(Counter)
    for skill, unmoved in chain.from_iterable(done.unmoved.items() for done in sweeps):
        for defects, number in unmoved.items() if _is_watched(skill, found) else ():
            causes = still_open(frozenset(Cause(d, skill) for d in defects), found.standings)
            counts[skill][Verdict.KNOWN if causes else Verdict.PASS] += number
    return counts


def _space_runs(found: Examination, findings: Sequence[Finding]) -> Iterator[SpaceRun]:
    listed = Counter((f.table, f.verdict) for f in findings if f.path is None)
    for space, done in found.asked.spaces.items():
        if _is_watched(space.skill, found):
            counts = _unlisted([done], found)[space.skill]
            counts.update({v: n for (table, v), n in listed.items() if table == space.name})
            causes = still_open(frozenset(done.lingering), found.standings)
            yield SpaceRun(
                space, counts, Counter({c.defect: len(done.lingering[c]) for c in causes})
            )


def _not_looked_at(found: Examination, texts: TextReview) -> Iterator[str]:
    yield from coverage.not_asked([found.answers], found.asked.plan, found.chosen)
    optional = [c.topic for c in found.gaps if c.column in registry.skill_named(c.skill).optional]
    if optional:
        yield f"Not shown by {found.answers.implementation.name}: {', '.join(optional)}."
    unread = Counter(cell.skill for cell in found.asked.cells if cell.seen is Seen.UNREAD)
    for skill, number in sorted(unread.items()):
        yield f"Some cells cannot be read from the text of {count(number, 'answer')} of {skill}."
    if texts.unkept:
        yield f"No text is accepted yet for {count(len(texts.unkept), 'answer')}; run `accept`."
    yield from stale.of_other_suites(found)


def judged(found: Examination, command: str = "check", compare_text: bool = True) -> Result:
    """To be called while the implementation is open, as some questions may be asked again."""
    texts = review_texts(found) if compare_text else TextReview({})
    baseline = found.gate.baseline
    findings = _findings(found, texts)
    counts = _unlisted(found.asked.sweeps, found)
    for finding in findings:
        counts[finding.skill][finding.verdict] += 1
    for question in {change.question for edit in texts.edits for change in edit.changes}:
        counts[question.owner][Verdict.REVIEW] += 1
    sides, chosen = [found.answers], found.chosen
    wanted = filter(chosen.includes, coverage.every_skill(sides) if chosen.examples else ())
    result = Result(
        command,
        [],
        sum(counts.values(), Counter[Verdict]()),
        findings,
        states=states_of(found.standings),
        tickets=ticket_statuses(found, findings, texts.edits),
        stale=list(stale.stale_entries(found)),
        problems=found.problems,
        edits=texts.edits,
        skills=coverage.skill_runs(sides, found.asked.plan.questions, counts, texts.uses, wanted),
        spaces=list(_space_runs(found, findings)),
        not_looked_at=list(_not_looked_at(found, texts)),
        defects=found.defects,
        baseline=baseline.path,
    )
    for status in result.tickets:
        if status.ticket and status.ticket.unseen and status.can_be_closed:
            result.not_looked_at.append(
                f"#{status.ticket.number} also covers what we cannot see: {status.ticket.unseen}"
            )
    if baseline.suite_version < catalogue().version:
        result.notices.append(
            f"The baseline is from suite version {baseline.suite_version}. What was added up to "
            f"version {catalogue().version} does not gate until the next accept."
        )
    return result


def run_check(
    implementation: Implementation, chosen: Selection, gate: Gate, command: str = "check"
) -> Result:
    answers = Answers(implementation)
    with implementation:
        result = judged(examine(answers, chosen, gate), command)
    answers.describe(result)  # its last faults are only known once it is closed
    return result
