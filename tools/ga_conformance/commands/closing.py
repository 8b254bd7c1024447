"""Where each ticket stands, and what is in the way of closing it."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence

from ga_conformance.commands.results.tickets import TicketItem, TicketStatus, Witness
from ga_conformance.engine.change import Change
from ga_conformance.engine.compare import at_the_pin
from ga_conformance.engine.examination import Examination
from ga_conformance.engine.findings import Finding, Verdict
from ga_conformance.engine.standings import State, combined
from ga_conformance.oracles.oracle import Cause
from ga_conformance.oracles.reasons import ChangeKind
from ga_conformance.pack_api.questions import UNREAD, Question
from ga_conformance.pack_api.space import Space
from ga_conformance.suite.model import Defect, Row, Ticket
from ga_conformance.suite.plainness import plainness
from ga_conformance.support.text import clip, count, shown

_LONGEST = 200
_IN_THE_WAY = {
    Verdict.ERROR: "without an answer",
    Verdict.REGRESSED: "regressed",
    Verdict.UNEXPLAINED: "unexplained",
    Verdict.REVIEW: "awaiting review",
}


def _witness(defect: Defect, skills: Sequence[str], examination: Examination) -> Witness | None:
    """Return the first witness that is not right yet, or else the first.

    What it should be is what mending this defect alone gives, as others may spoil it too.
    """
    causes = {Cause(defect.id, skill) for skill in skills}
    candidates = [
        (row, value)
        for value in examination.asked.values + examination.evidence.values
        if value.basis.fixable_by & causes and value.has_value
        if (row := value.place.row) and row.id in defect.witnesses
    ]
    if not candidates:
        return None

    def rank(candidate: tuple[Row, Change]) -> tuple[bool, bool]:
        row, value = candidate
        return value.kind is ChangeKind.FIXED, row.suite != "defects"

    row, value = min(candidates, key=rank)
    cell, expectation = value.place.cell, row.expectation(value.place.cell)
    if row.open_bug:
        was = next((e.value for e in row.open_bug.got if e.column == cell), value.now)
        right = expectation.value
    else:
        was = expectation.value
        right = examination.gate.suite.forecasts.value(expectation.compute, frozenset({defect.id}))
    is_fixed = value.kind is ChangeKind.FIXED
    return Witness(row.label, cell, value.now, value.now if is_fixed else right, was)


def _item(defect: Defect, skills: Sequence[str], examination: Examination) -> TicketItem:
    """Say where a defect stands in the skills that one ticket covers."""
    standings = {skill: examination.standings[Cause(defect.id, skill)] for skill in skills}
    states = {skill: standing.state for skill, standing in standings.items()}
    begun = (s for s, state in states.items() if state not in (State.FIXED, State.PRESENT))
    return TicketItem(
        defect,
        states,
        combined(states.values()),
        _witness(defect, skills, examination),
        vouched="; ".join(dict.fromkeys(s.vouched for s in standings.values() if s.vouched)),
        unfinished=list(filter(None, (_why_unfinished(defect, s, examination) for s in begun))),
    )


def unasked_spaces(items: Sequence[TicketItem], examination: Examination) -> list[Space]:
    """The spaces over which the fixes have yet to be seen to hold. A user's bug has its cases."""
    suite, asked = examination.gate.suite, examination.asked.plan.spaces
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


def _answers_behind(value: Change, examination: Examination) -> str:
    """The answers that a spec's value rests on: the one at fault, or else those that it names."""
    at_fault = value.place.question
    if at_fault and value.is_unread:
        return f'"{clip(str(at_fault), _LONGEST)}", which cannot be read in full'
    told = []
    for read in value.basis.reads:
        named = () if read.is_total else read.questions
        for question in {at_fault}.intersection(read.questions) if at_fault else named:
            now = examination.answers.cells(question).get(read.cell)
            was = at_the_pin(examination.gate.suite, question).cells.get(read.cell)
            if now != was or not value.is_unexplained:
                told.append(_told(question, read.cell, now, was))
    return ", and ".join(dict.fromkeys(told)) or str(value.place)


def _evidence(defect: Defect, skill: str, examination: Examination) -> list[Change]:
    """The values of a defect's witnesses and controls in one skill."""
    ids = defect.witnesses | defect.controls
    values = examination.asked.values + examination.evidence.values
    return [v for v in values if v.place.row and v.place.row.id in ids and v.place.skill == skill]


def _why_unfinished(defect: Defect, skill: str, examination: Examination) -> str | None:
    """Why a fix that has begun is not whole, with an answer that stands in its way."""
    name, cause = defect.id, Cause(defect.id, skill)
    standing, evidence = examination.standings[cause], _evidence(defect, skill, examination)
    if standing.is_fixed_as_far_as_asked:
        return f"{name} is fixed in all that was asked of {skill}, but this run did not ask it all."
    if control := standing.broken_control:
        values = (v for v in evidence if v.place.row and v.place.row.id == control)
        wrong = next((v for v in values if v.kind is ChangeKind.WRONG), None)
        answer = f" in {_answers_behind(wrong, examination)}" if wrong else ""
        return f"{name}: its control {control} did not hold{answer}."
    if standing.is_present and (questions := examination.still_showing(cause)):
        first = clip(str(questions[0]), _LONGEST)
        return f"{name} still shows in {count(len(questions), 'answer')}, such as {first}."
    if showing := next((v for v in evidence if cause in v.still_there), None):
        return f"{name} still shows in {_answers_behind(showing, examination)}."
    if question := standing.wrong_variation:
        return f"{name}: the fix does not hold for {clip(str(question), _LONGEST)}."
    unproved = next((v for v in evidence if v.is_unexplained), None)
    if unproved or standing.can_be_vouched:
        answer = f": see {_answers_behind(unproved, examination)}" if unproved else ""
        doubt = f"{name} has changed in {skill}, but we cannot prove it fixed{answer}."
        offer = f" If it is fixed, say so with `accept --vouch {name} --reason ...`."
        return doubt + offer if standing.can_be_vouched else doubt
    if standing.state is not State.UNKNOWN and not standing.is_present:
        return f"{name}: not every witness and control in {skill} could be seen."
    return None


def _such_as(findings: Sequence[Finding]) -> str:
    """Name the plainest of some findings: a cell of one answer, rather than a table's value."""

    def obscurity(finding: Finding) -> tuple[object, ...]:
        return (
            not finding.change.has_value,
            finding.change.was is None,
            plainness(finding.answers[0]),
        )

    own = [f for f in findings if f.question and not f.change.basis.worst_cell]
    if not own:
        return f", such as {findings[0].change.place}"
    change = min(own, key=obscurity).change
    question = change.place.question
    assert question is not None
    if not change.has_value or change.is_of_text:
        return f', such as "{clip(str(question), _LONGEST)}"'
    return f", such as {_told(question, change.place.cell, change.now, change.was)}"


def _unseen(skills: set[str], examination: Examination, on_their_word: bool) -> Iterator[str]:
    known = examination.gate.suite.packs.skills
    for skill in sorted(skills & known.keys()):
        exempt = {
            *examination.answers.judged_cells(skill),
            *known[skill].private,
            *known[skill].optional,
        }
        if hidden := [name for name in known[skill].cells if name not in exempt]:
            yield f"These cells of {skill} are not shown: {', '.join(hidden)}."
    unread = Counter(value.place.skill for value in examination.asked.cells if value.is_unread)
    for skill in sorted(skills & unread.keys()) if not on_their_word else ():
        yield (
            f"{count(unread[skill], 'answer')} of {skill} cannot be read in full. If the fix holds "
            "there, say so with `accept --vouch DEFECT --reason ...`."
        )


def ticket_statuses(examination: Examination, findings: Sequence[Finding]) -> list[TicketStatus]:
    """Say where each ticket stands. The last status gathers the defects that have no ticket."""
    in_the_way: dict[tuple[Verdict, str], list[Finding]] = defaultdict(list)
    for finding in findings:
        if finding.verdict in _IN_THE_WAY:
            in_the_way[finding.verdict, finding.skill].append(finding)
    sentences: dict[str, list[str]] = defaultdict(list)
    for (verdict, skill), own in sorted(in_the_way.items()):
        amount = count(len({finding.question or finding.row_id for finding in own}), "answer")
        sentences[skill].append(f"{amount} of {skill} {_IN_THE_WAY[verdict]}{_such_as(own)}.")

    def obstacles(items: Sequence[TicketItem]) -> Iterator[str]:
        skills = {skill for item in items for skill in item.skills}
        for item in items:
            yield from item.unfinished
        for skill in sorted(skills):
            yield from sentences[skill]
        if all(item.state is State.FIXED for item in items):
            yield from _unseen(skills, examination, any(item.vouched for item in items))
            if spaces := unasked_spaces(items, examination):
                names = ", ".join(space.name for space in spaces)
                yield f"The fix was not seen to hold over all of {names}; `tickets` asks that."

    defects, known, statuses = examination.defects.values(), examination.gate.suite.tickets, []
    of_users = sorted({n for defect in defects for n in defect.tickets} - {t.number for t in known})
    for ticket in (*known, *(Ticket(n, "An open bug from your own specs", "") for n in of_users)):
        items = [
            _item(d, d.tickets[ticket.number], examination)
            for d in defects
            if ticket.number in d.tickets
        ]
        statuses.append(TicketStatus(ticket, items, tuple(dict.fromkeys(obstacles(items)))))
    unreported = []
    for defect in defects:
        covered = {skill for skills in defect.tickets.values() for skill in skills}
        if rest := [skill for skill in defect.skills if skill not in covered]:
            unreported.append(_item(defect, rest, examination))
    return [*statuses, TicketStatus(None, unreported)]
