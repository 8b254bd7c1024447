"""Where each ticket stands, and what is in the way of closing it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ga_conformance import registry
from ga_conformance.contract.space import Space
from ga_conformance.suite.catalogue import catalogue
from ga_conformance.suite.model import Defect, Ticket
from ga_conformance.support.text import clip, count
from ga_conformance.texts.changes import Edit
from ga_conformance.verdicts.answers import Answers, NoAnswer, NotRead, NotShown
from ga_conformance.verdicts.examining import Examination
from ga_conformance.verdicts.judge import right_value
from ga_conformance.verdicts.observation import WITHOUT_VALUE, Observation, Seen
from ga_conformance.verdicts.predicted import AT_THE_PIN, having
from ga_conformance.verdicts.reading import Read
from ga_conformance.verdicts.result import (
    Cause,
    Finding,
    State,
    TicketItem,
    TicketStatus,
    Verdict,
    Witness,
    combined,
)

_IN_THE_WAY = {
    Verdict.ERROR: "without an answer",
    Verdict.REGRESSED: "regressed",
    Verdict.UNEXPLAINED: "unexplained",
    Verdict.REVIEW: "awaiting review",
}


def _as_witness(cell: Observation) -> Witness:
    row = cell.row
    assert row is not None
    expectation = next(e for e in row.expected if e.column == cell.column)
    if row.open_bug:
        was = next((e.value for e in row.open_bug.got if e.column == cell.column), cell.actual)
        right = expectation.value
    else:
        was, right = expectation.value, right_value(expectation.compute)
    should_be = cell.actual if cell.seen is Seen.FIXED else right
    return Witness(row.label, cell.column, cell.actual, should_be, was)


def _witness(defect: Defect, skills: Sequence[str], found: Examination) -> Witness | None:
    """The first witness that is not right yet, or else the first."""
    causes = {Cause(defect.id, skill) for skill in skills}
    candidates = [
        (cell.seen is Seen.FIXED, cell.row.suite != "defects", position, cell)
        for position, cell in enumerate(found.asked.values + found.evidence.values)
        if cell.moved_by & causes
        and cell.seen not in WITHOUT_VALUE
        and cell.row
        and cell.row.id in defect.witnesses
    ]
    return _as_witness(min(candidates)[-1]) if candidates else None


def _item(defect: Defect, skills: Sequence[str], found: Examination) -> TicketItem:
    standings = {skill: found.standings[Cause(defect.id, skill)] for skill in skills}
    states = {skill: standing.state for skill, standing in standings.items()}
    reasons = dict.fromkeys(s.vouched for s in standings.values() if s.vouched)
    witness = _witness(defect, skills, found)
    return TicketItem(
        defect, states, combined(list(states.values())), witness, vouched="; ".join(reasons)
    )


def _skills_of(items: Sequence[TicketItem]) -> set[str]:
    return {skill for item in items for skill in item.skills}


def unasked_spaces(items: Sequence[TicketItem], found: Examination) -> list[Space]:
    """The spaces over which the fixes have yet to be seen to hold. A user's bug has its cases."""
    skills = _skills_of([item for item in items if item.defect.id in catalogue().defects])
    asked = found.asked.plan.spaces
    return [
        space
        for space in registry.spaces()
        if space.skill in skills and len(asked.get(space, ())) < len(space.questions)
    ]


def _unfinished(item: TicketItem, found: Examination) -> Iterator[str]:
    """Why a fix that has begun is not whole, where its state and its witness do not say."""
    name = item.defect.id
    for skill, state in item.skills.items():
        cause = Cause(name, skill)
        standing = found.standings[cause]
        if state in (State.FIXED, State.PRESENT):
            continue
        if standing.broken_control:
            yield f"{name}: its control {standing.broken_control} did not hold."
        elif standing.is_present and (questions := found.still_showing(cause)):
            first = clip(str(questions[0]), 200)
            yield f"{name} still shows in {count(len(questions), 'answer')}, such as {first}."
        elif standing.can_be_vouched:
            yield (
                f"{name} has changed in {skill}, but we cannot prove it fixed. If it is, say so "
                f"with `accept --vouch {name} --reason ...`."
            )
        elif state is not State.UNKNOWN and not standing.is_present:
            yield f"{name}: not every witness and control in {skill} could be seen."


def _unseen(skills: set[str], found: Examination, on_their_word: bool) -> Iterator[str]:
    for skill in sorted(skills & registry.skills().keys()):
        contract = registry.skills()[skill]
        public = [
            name for name in contract.cells if name not in contract.private | contract.optional
        ]
        if hidden := [name for name in public if name not in found.answers.judged_cells(skill)]:
            yield f"These cells of {skill} are not shown: {', '.join(hidden)}."
    unread = Counter(c.skill for c in found.asked.cells if c.seen is Seen.UNREAD)
    for skill in sorted(skills & unread.keys()) if not on_their_word else ():
        yield (
            f"{count(unread[skill], 'answer')} of {skill} cannot be read in full. If the fix holds "
            "there, say so with `accept --vouch DEFECT --reason ...`."
        )


def _obstacles(
    items: Sequence[TicketItem],
    found: Examination,
    findings: Sequence[Finding],
    edits: Sequence[Edit],
) -> Iterator[str]:
    skills = _skills_of(items)
    for item in items:
        yield from _unfinished(item, found)
    wrong = Counter((f.verdict, f.skill) for f in findings if f.verdict in _IN_THE_WAY)
    for (verdict, skill), number in sorted(wrong.items()):
        if skill in skills:
            yield f"{count(number, 'cell')} of {skill} {_IN_THE_WAY[verdict]}."
    reworded = Counter(q.owner for q in {c.question for edit in edits for c in edit.changes})
    for skill in sorted(skills & reworded.keys()):
        yield f"The text of {count(reworded[skill], 'answer')} of {skill} awaits review."
    if all(item.state is State.FIXED for item in items):
        yield from _unseen(skills, found, any(item.vouched for item in items))
        if spaces := unasked_spaces(items, found):
            names = ", ".join(space.name for space in spaces)
            yield f"The fix was not seen to hold over all of {names}; `tickets` asks that."


def _tickets(found: Examination) -> list[Ticket]:
    known = catalogue().tickets
    own = {n for d in found.defects.values() for n in d.tickets} - {t.number for t in known}
    return [*known, *(Ticket(n, "An open bug from your own specs", "") for n in sorted(own))]


def ticket_statuses(
    found: Examination, findings: Sequence[Finding], edits: Sequence[Edit] = ()
) -> list[TicketStatus]:
    defects, statuses = found.defects.values(), []
    findings = [finding for finding in findings if finding.verdict in _IN_THE_WAY]
    for ticket in _tickets(found):
        items = [
            _item(d, d.tickets[ticket.number], found) for d in defects if ticket.number in d.tickets
        ]
        obstacles = dict.fromkeys(_obstacles(items, found, findings, edits))
        statuses.append(TicketStatus(ticket, items, tuple(obstacles)))
    unreported = []
    for defect in defects:
        covered = {skill for skills in defect.tickets.values() for skill in skills}
        if rest := [skill for skill in defect.skills if skill not in covered]:
            unreported.append(_item(defect, rest, found))
    return [*statuses, TicketStatus(None, unreported)]


def side_effects(answers: Answers) -> dict[str, list[Witness]]:
    """For each defect, what its other callers got at the pin, get now and get after the fix."""
    found = {}
    for name, defect in catalogue().defects.items():
        if effect := defect.side_effect:
            read = Read(effect.questions, effect.cell)
            try:
                now = answers.values(read)
            except (NotShown, NoAnswer, NotRead):
                continue
            after, before = having(frozenset({name})).values(read), AT_THE_PIN.values(read)
            rows = zip(effect.questions, now, after, before, strict=True)
            found[name] = [Witness(str(question), effect.cell, *rest) for question, *rest in rows]
    return found
