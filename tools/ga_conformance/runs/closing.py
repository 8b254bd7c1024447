"""Where each ticket stands, and what is in the way of closing it."""

from collections import Counter
from collections.abc import Iterator, Sequence

from ga_conformance.contract.space import Space
from ga_conformance.engine.examination import Examination
from ga_conformance.knowledge.oracle import Cause, Change
from ga_conformance.results.findings import Finding, Verdict
from ga_conformance.results.tickets import State, TicketItem, TicketStatus, Witness, combined
from ga_conformance.suite.model import Defect, Ticket
from ga_conformance.support.text import clip, count
from ga_conformance.texts.changes import Edit

_IN_THE_WAY = {
    Verdict.ERROR: "without an answer",
    Verdict.REGRESSED: "regressed",
    Verdict.UNEXPLAINED: "unexplained",
    Verdict.REVIEW: "awaiting review",
}


def _witness(defect: Defect, skills: Sequence[str], found: Examination) -> Witness | None:
    """The first witness that is not right yet, or else the first."""
    causes = {Cause(defect.id, skill) for skill in skills}
    candidates = [
        (seen.change is Change.FIXED, row.suite != "defects", position, row, seen)
        for position, seen in enumerate(found.asked.values + found.evidence.values)
        if seen.basis.fixable_by & causes and seen.has_value
        if (row := seen.cell.row) and row.id in defect.witnesses
    ]
    if not candidates:
        return None
    is_fixed, *_, row, seen = min(candidates)
    name, expectation = seen.cell.name, row.expectation(seen.cell.name)
    if row.open_bug:
        was = next((e.value for e in row.open_bug.got if e.column == name), seen.now)
        right = expectation.value
    else:
        was, right = expectation.value, found.gate.suite.forecasts.right_value(expectation.compute)
    return Witness(row.label, name, seen.now, seen.now if is_fixed else right, was)


def _item(defect: Defect, skills: Sequence[str], found: Examination) -> TicketItem:
    standings = {skill: found.standings[Cause(defect.id, skill)] for skill in skills}
    states = {skill: standing.state for skill, standing in standings.items()}
    reasons = "; ".join(dict.fromkeys(s.vouched for s in standings.values() if s.vouched))
    witness = _witness(defect, skills, found)
    return TicketItem(defect, states, combined(states.values()), witness, vouched=reasons)


def unasked_spaces(items: Sequence[TicketItem], found: Examination) -> list[Space]:
    """The spaces over which the fixes have yet to be seen to hold. A user's bug has its cases."""
    suite, asked = found.gate.suite, found.asked.plan.spaces
    skills = {skill for item in items if item.defect.id in suite.defects for skill in item.skills}
    spaces = (space for space in suite.packs.spaces if space.skill in skills)
    return [space for space in spaces if len(asked.get(space, ())) < len(space.questions)]


def _unfinished(item: TicketItem, found: Examination) -> Iterator[str]:
    """Why a fix that has begun is not whole, where its state and its witness do not say."""
    name = item.defect.id
    for skill, state in item.skills.items():
        standing = found.standings[cause := Cause(name, skill)]
        if state in (State.FIXED, State.PRESENT):
            continue
        if standing.broken_control:
            yield f"{name}: its control {standing.broken_control} did not hold."
        elif standing.is_present and (questions := found.still_showing(cause)):
            first = clip(str(questions[0]), 200)
            yield f"{name} still shows in {count(len(questions), 'answer')}, such as {first}."
        elif standing.wrong_variation:
            yield f"{name}: the fix does not hold for {clip(str(standing.wrong_variation), 200)}."
        elif standing.can_be_vouched:
            yield (
                f"{name} has changed in {skill}, but we cannot prove it fixed. If it is, say so "
                f"with `accept --vouch {name} --reason ...`."
            )
        elif state is not State.UNKNOWN and not standing.is_present:
            yield f"{name}: not every witness and control in {skill} could be seen."


def _unseen(skills: set[str], found: Examination, on_their_word: bool) -> Iterator[str]:
    known = found.gate.suite.packs.skills
    for skill in sorted(skills & known.keys()):
        exempt = {*found.answers.judged_cells(skill), *known[skill].private, *known[skill].optional}
        if hidden := [name for name in known[skill].cells if name not in exempt]:
            yield f"These cells of {skill} are not shown: {', '.join(hidden)}."
    unread = Counter(seen.cell.skill for seen in found.asked.cells if seen.is_unread)
    for skill in sorted(skills & unread.keys()) if not on_their_word else ():
        yield (
            f"{count(unread[skill], 'answer')} of {skill} cannot be read in full. If the fix holds "
            "there, say so with `accept --vouch DEFECT --reason ...`."
        )


def ticket_statuses(
    found: Examination, findings: Sequence[Finding], edits: Sequence[Edit]
) -> list[TicketStatus]:
    wrong = Counter((f.verdict, f.skill) for f in findings if f.verdict in _IN_THE_WAY)
    reworded = Counter(q.owner for q in {c.question for edit in edits for c in edit.changes})

    def obstacles(items: Sequence[TicketItem]) -> Iterator[str]:
        skills = {skill for item in items for skill in item.skills}
        for item in items:
            yield from _unfinished(item, found)
        for (verdict, skill), number in sorted(wrong.items()):
            if skill in skills:
                yield f"{count(number, 'cell')} of {skill} {_IN_THE_WAY[verdict]}."
        for skill in sorted(skills & reworded.keys()):
            yield f"The text of {count(reworded[skill], 'answer')} of {skill} awaits review."
        if all(item.state is State.FIXED for item in items):
            yield from _unseen(skills, found, any(item.vouched for item in items))
            if spaces := unasked_spaces(items, found):
                names = ", ".join(space.name for space in spaces)
                yield f"The fix was not seen to hold over all of {names}; `tickets` asks that."

    defects, known, statuses = found.defects.values(), found.gate.suite.tickets, []
    own = sorted({n for defect in defects for n in defect.tickets} - {t.number for t in known})
    for ticket in (*known, *(Ticket(n, "An open bug from your own specs", "") for n in own)):
        items = [
            _item(d, d.tickets[ticket.number], found) for d in defects if ticket.number in d.tickets
        ]
        statuses.append(TicketStatus(ticket, items, tuple(dict.fromkeys(obstacles(items)))))
    unreported = []
    for defect in defects:
        covered = {skill for skills in defect.tickets.values() for skill in skills}
        if rest := [skill for skill in defect.skills if skill not in covered]:
            unreported.append(_item(defect, rest, found))
    return [*statuses, TicketStatus(None, unreported)]
