"""Where each ticket stands, and what is in the way of closing it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from ga_conformance.contract.questions import UNREAD, Question
from ga_conformance.contract.space import Space
from ga_conformance.engine.compare import at_the_pin
from ga_conformance.engine.examination import Examination
from ga_conformance.engine.observation import Observation
from ga_conformance.knowledge.oracle import Cause, Change
from ga_conformance.results.findings import Finding, Verdict
from ga_conformance.results.tickets import State, TicketItem, TicketStatus, Witness, combined
from ga_conformance.suite.model import Defect, Ticket
from ga_conformance.support.text import clip, count, shown
from ga_conformance.texts.changes import Edit

_LONGEST = 200
_IN_THE_WAY = {
    Verdict.ERROR: "without an answer",
    Verdict.REGRESSED: "regressed",
    Verdict.UNEXPLAINED: "unexplained",
    Verdict.REVIEW: "awaiting review",
}


def _witness(defect: Defect, skills: Sequence[str], found: Examination) -> Witness | None:
    """The first witness that is not right yet, or else the first.

    What it should be is what mending this defect alone gives, as others may spoil it too.
    """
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
        was = expectation.value
        right = found.gate.suite.forecasts.value(expectation.compute, frozenset({defect.id}))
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


def _told(question: Question, cell: str, now: object, was: object) -> str:
    """One cell of one answer, with its old value if that was another."""

    def in_words(value: object) -> str:
        return "nothing" if value is None else clip(shown(value), _LONGEST)

    asked = clip(str(question), _LONGEST)
    if now is UNREAD:
        return f'"{asked}", whose {cell} cannot be read'
    before = "" if now == was else f" (was: {in_words(was)})"
    return f'"{asked}", whose {cell} is {in_words(now)}{before}'


def _answers_behind(value: Observation, found: Examination) -> str:
    """The answers that a spec's value rests on: the one at fault, or else those that it names."""
    at_fault = value.cell.question
    if at_fault and value.is_unread:
        return f'"{clip(str(at_fault), _LONGEST)}", which cannot be read in full'
    told = []
    for read in value.basis.reads:
        named = () if read.is_total else read.questions
        for question in {at_fault}.intersection(read.questions) if at_fault else named:
            now = found.answers.cells(question).get(read.cell)
            was = at_the_pin(found.gate.suite, question).cells.get(read.cell)
            if now != was or not value.is_unexplained:
                told.append(_told(question, read.cell, now, was))
    return ", and ".join(dict.fromkeys(told)) or str(value.cell)


def _evidence(defect: Defect, skill: str, found: Examination) -> list[Observation]:
    """The values of a defect's witnesses and controls in one skill."""
    ids = defect.witnesses | defect.controls
    values = found.asked.values + found.evidence.values
    return [v for v in values if v.cell.row and v.cell.row.id in ids and v.cell.skill == skill]


def _why_unfinished(defect: Defect, skill: str, found: Examination) -> str | None:
    """Why a fix that has begun is not whole, with an answer that stands in its way."""
    name, cause = defect.id, Cause(defect.id, skill)
    standing, evidence = found.standings[cause], _evidence(defect, skill, found)
    if control := standing.broken_control:
        values = (v for v in evidence if v.cell.row and v.cell.row.id == control)
        wrong = next((v for v in values if v.change is Change.WRONG), None)
        answer = f" in {_answers_behind(wrong, found)}" if wrong else ""
        return f"{name}: its control {control} did not hold{answer}."
    if standing.is_present and (questions := found.still_showing(cause)):
        first = clip(str(questions[0]), _LONGEST)
        return f"{name} still shows in {count(len(questions), 'answer')}, such as {first}."
    if showing := next((v for v in evidence if cause in v.still_there), None):
        return f"{name} still shows in {_answers_behind(showing, found)}."
    if question := standing.wrong_variation:
        return f"{name}: the fix does not hold for {clip(str(question), _LONGEST)}."
    unproved = next((v for v in evidence if v.is_unexplained), None)
    if unproved or standing.can_be_vouched:
        answer = f": see {_answers_behind(unproved, found)}" if unproved else ""
        doubt = f"{name} has changed in {skill}, but we cannot prove it fixed{answer}."
        offer = f" If it is fixed, say so with `accept --vouch {name} --reason ...`."
        return doubt + offer if standing.can_be_vouched else doubt
    if standing.state is not State.UNKNOWN and not standing.is_present:
        return f"{name}: not every witness and control in {skill} could be seen."
    return None


def _unfinished(item: TicketItem, found: Examination) -> Iterator[str]:
    begun = (s for s, state in item.skills.items() if state not in (State.FIXED, State.PRESENT))
    return filter(None, (_why_unfinished(item.defect, skill, found) for skill in begun))


def _such_as(findings: Sequence[Finding]) -> str:
    """The plainest of some findings: a short cell of one answer, with an old and a new value."""

    def obscurity(finding: Finding) -> tuple[bool, bool, int]:
        length = len(f"{finding.question}{finding.actual}")
        return not finding.has_value, finding.expected is None, length

    own = [f for f in findings if f.question and (not f.spec or f.spec.question)]
    if not own:
        return f", such as {findings[0].id}"
    finding = min(own, key=obscurity)
    question = finding.question
    assert question is not None
    if not finding.has_value:
        return f', such as in "{clip(str(question), _LONGEST)}"'
    return f", such as in {_told(question, finding.column, finding.actual, finding.expected)}"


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
    wrong: dict[tuple[Verdict, str], list[Finding]] = defaultdict(list)
    for finding in findings:
        if finding.verdict in _IN_THE_WAY:
            wrong[finding.verdict, finding.skill].append(finding)
    reworded: dict[str, list[Question]] = defaultdict(list)
    for question in dict.fromkeys(change.question for edit in edits for change in edit.changes):
        reworded[question.owner].append(question)

    def obstacles(items: Sequence[TicketItem]) -> Iterator[str]:
        skills = {skill for item in items for skill in item.skills}
        for item in items:
            yield from _unfinished(item, found)
        for (verdict, skill), cells in sorted(wrong.items()):
            if skill in skills:
                amount = count(len(cells), "cell")
                yield f"{amount} of {skill} {_IN_THE_WAY[verdict]}{_such_as(cells)}."
        for skill in sorted(skills & reworded.keys()):
            amount = count(len(reworded[skill]), "answer")
            first = clip(str(reworded[skill][0]), _LONGEST)
            yield f'The text of {amount} of {skill} awaits review, such as "{first}".'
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
