"""Where each ticket stands, and what is in the way of closing it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from ga_conformance.commands.results.tickets import TicketItem, TicketStatus, Witness
from ga_conformance.engine.answers import Answers, readable
from ga_conformance.engine.change import Change
from ga_conformance.engine.compare import at_the_pin
from ga_conformance.engine.examination import Examination, asked_whole
from ga_conformance.engine.findings import Finding, Verdict
from ga_conformance.engine.standings import State, combined
from ga_conformance.oracles.oracle import Cause
from ga_conformance.oracles.reasons import ChangeKind
from ga_conformance.pack_api.questions import UNREAD, Question
from ga_conformance.pack_api.space import Space
from ga_conformance.suite.expectations import TEXT_KEYS
from ga_conformance.suite.model import Defect, Expectation, Row, Ticket
from ga_conformance.suite.plainness import plainness
from ga_conformance.suite.suite import Suite
from ga_conformance.support.text import clip, count, in_words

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
    if row.open_bug and cell in TEXT_KEYS:
        return _of_the_text(row.label, value, row.open_bug.got[0], expectation)
    if row.open_bug:
        was = next((e.value for e in row.open_bug.got if e.column == cell), value.now)
        right = expectation.value
    else:
        was = expectation.value
        right = examination.gate.suite.forecasts.value(expectation.compute, frozenset({defect.id}))
    is_fixed = value.kind is ChangeKind.FIXED
    witness = Witness(row.label, cell, value.now, value.now if is_fixed else right, was)
    if row.question and row.bundled:
        return _behind_a_flag(witness, row.question, examination.answers)
    return witness


def _of_the_text(asked: str, value: Change, wrong: Expectation, right: Expectation) -> Witness:
    """Show a case's tests of the text, as the phrases that pass them tell a reader nothing."""
    was, should_be = (f"{test.column} {in_words(test.value, _LONGEST)}" for test in (wrong, right))
    got = {ChangeKind.KNOWN: was, ChangeKind.FIXED: should_be}.get(value.kind, "neither")
    return Witness(asked, "text", got, should_be, was)


def _behind_a_flag(witness: Witness, question: Question, answers: Answers) -> Witness:
    """If a witness's cell is a flag, show the cell that it is raised over instead."""
    suite = answers.suite
    skill = suite.packs.skill(question.skill)
    if witness.cell not in skill.flags:
        return witness
    was, now = at_the_pin(suite, question).cells, readable(answers.cells(question))
    is_right = witness.got == witness.should_be
    right = now if is_right else suite.oracles[question.skill].right_cells(question, now)
    cell, *_ = skill.cells_to_tell(witness.cell, was, now, right)
    return Witness(witness.asked, cell, now.get(cell), right.get(cell), was.get(cell))


def _skills_asked_too_little(
    defect: Defect, skills: Sequence[str], examination: Examination
) -> Iterator[str]:
    """Yield the skills in which nothing speaks against a fix, but the run left questions out."""
    asked, evidence = examination.asked, examination.evidence
    whole = asked_whole(examination.answers, examination.selection, asked.plan)
    rows_run = {row.id for row in (*asked.plan.rows, *evidence.plan.rows)}
    lacks_evidence = not rows_run.issuperset(defect.witnesses | defect.controls)
    for skill in skills:
        cause = Cause(defect.id, skill)
        standing = examination.standings[cause]
        if standing.state is State.FIXED or standing.is_present or standing.can_be_vouched:
            continue
        is_untested = standing.state is State.UNKNOWN and (lacks_evidence or skill not in whole)
        # A maintainer's word counts only in a run that has tried every witness and control.
        awaits_a_word = lacks_evidence and cause in examination.gate.baseline.vouched
        if standing.is_fixed_as_far_as_asked or is_untested or awaits_a_word:
            yield skill


def _item(defect: Defect, skills: Sequence[str], examination: Examination) -> TicketItem:
    """Say where a defect stands in the skills that one ticket covers."""
    standings = {skill: examination.standings[Cause(defect.id, skill)] for skill in skills}
    states = {skill: standing.state for skill, standing in standings.items()}
    unasked = list(_skills_asked_too_little(defect, skills, examination))
    begun = (
        skill
        for skill, state in states.items()
        if state not in (State.FIXED, State.PRESENT) and skill not in unasked
    )
    return TicketItem(
        defect,
        states,
        combined(states.values()),
        _witness(defect, skills, examination),
        vouched="; ".join(dict.fromkeys(s.vouched for s in standings.values() if s.vouched)),
        unfinished=list(filter(None, (_why_unfinished(defect, s, examination) for s in begun))),
        unasked_skills=unasked,
    )


def unasked_spaces(items: Sequence[TicketItem], examination: Examination) -> list[Space]:
    """Return the spaces of these defects' skills that the run did not ask in full.

    A bug that has only its cases needs none.
    """
    suite, asked = examination.gate.suite, examination.asked.plan.spaces
    skills = {skill for item in items if item.defect.id in suite.defects for skill in item.skills}
    spaces = (space for space in suite.packs.spaces if space.skill in skills)
    # A space that was not asked at all need not be made, which takes long for a large one.
    return [s for s in spaces if s not in asked or len(asked[s]) < len(s.questions)]


def other_callers(suite: Suite, defects: Iterable[Defect]) -> list[str]:
    """Name the tools whose cases show what mending these defects does to GA's other callers."""
    effects = (suite.defects[d.id].side_effect for d in defects if d.id in suite.defects)
    return [effect.shown_by for effect in effects if effect and effect.shown_by]


def _told(question: Question, cell: str, now: object, was: object) -> str:
    """Tell one cell of one answer, with its old value if that was another."""
    asked = clip(str(question), _LONGEST)
    if now is UNREAD:
        return f'"{asked}", whose {cell} cannot be read'
    before = "" if now == was else f" (was: {in_words(was, _LONGEST)})"
    return f'"{asked}", whose {cell} is {in_words(now, _LONGEST)}{before}'


def _answers_behind(value: Change, examination: Examination) -> str:
    """Tell the answers behind a spec's value: the one at fault, or else those that it names."""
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
    """Return the values of a defect's witnesses and controls in one skill."""
    ids = defect.witnesses | defect.controls
    values = examination.asked.values + examination.evidence.values
    return [v for v in values if v.place.row and v.place.row.id in ids and v.place.skill == skill]


def _why_unfinished(defect: Defect, skill: str, examination: Examination) -> str | None:
    """Say why a fix that has begun is not whole, with an answer that stands in its way."""
    name, cause = defect.id, Cause(defect.id, skill)
    standing, evidence = examination.standings[cause], _evidence(defect, skill, examination)
    if control := standing.broken_control:
        values = (v for v in evidence if v.place.row and v.place.row.id == control)
        wrong = next((v for v in values if v.kind is ChangeKind.WRONG), None)
        answer = f" in {_answers_behind(wrong, examination)}" if wrong else ""
        return f"{name}: its control {control} did not hold{answer}."
    if standing.is_present and (questions := examination.still_showing(cause)):
        first = clip(questions[0].subject, _LONGEST)
        return f"{name} still shows in {count(len(questions), 'answer')}, such as '{first}'."
    if showing := next((v for v in evidence if cause in v.still_there), None):
        return f"{name} still shows in {_answers_behind(showing, examination)}."
    if question := standing.unclaimed:
        return (
            f"{name}: {skill} now answers '{clip(question.subject, _LONGEST)}', but its CanHandle "
            "accepts that question only if it is typed in another way."
        )
    if question := standing.wrong_variation:
        return f"{name}: the fix does not hold for {clip(str(question), _LONGEST)}."
    unproved = next((v for v in evidence if v.is_unexplained), None)
    if unproved or standing.can_be_vouched:
        answer = f": see {_answers_behind(unproved, examination)}" if unproved else ""
        doubt = f"{name} has changed in {skill}, but we cannot prove it fixed{answer}."
        offer = f" If it is fixed, say so with `accept --vouch {name} --reason ...`."
        return doubt + offer if standing.can_be_vouched else doubt
    if standing.state is not State.UNKNOWN and not standing.is_present:
        return f"{name}: not every witness and control in {skill} could be tested."
    return None


def _such_as(findings: Sequence[Finding]) -> str:
    """Name the plainest of some findings: a cell of one answer, rather than a table's value."""

    def obscurity(finding: Finding) -> tuple[object, ...]:
        return (
            not finding.change.has_value,
            finding.change.was is None,
            plainness(finding.answers[0]),
            len(finding.change.value),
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


def _beyond_proof(skills: set[str], examination: Examination, is_vouched: bool) -> Iterator[str]:
    """Yield a sentence for each skill that hides cells, or whose answers cannot all be read."""
    known = examination.gate.suite.packs.skills
    for skill in sorted(skills & known.keys()):
        exempt = {
            *examination.answers.judged_cells(skill),
            *known[skill].private,
            *known[skill].optional,
        }
        if hidden := [name for name in known[skill].cells if name not in exempt]:
            yield f"These cells of {skill} are not shown: {', '.join(hidden)}."
    if is_vouched:
        return
    unread: dict[str, list[Question]] = defaultdict(list)
    for change in examination.asked.cells:
        if change.is_unread and change.place.question:
            unread[change.place.skill].append(change.place.question)
    for skill in sorted(skills & unread.keys()):
        plainest = clip(str(min(unread[skill], key=plainness)), _LONGEST)
        yield (
            f"{count(len(unread[skill]), 'answer')} of {skill} cannot be read in full, such as "
            f'"{plainest}". If the fix holds there, say so with '
            "`accept --vouch DEFECT --reason ...`."
        )


def _unsettled_answers(findings: Sequence[Finding]) -> dict[str, list[str]]:
    """For each skill, say how many answers have each verdict that keeps a ticket open."""
    grouped: dict[tuple[Verdict, str], list[Finding]] = defaultdict(list)
    for finding in findings:
        if finding.verdict in _IN_THE_WAY:
            grouped[finding.verdict, finding.skill].append(finding)
    sentences: dict[str, list[str]] = defaultdict(list)
    for (verdict, skill), own in sorted(grouped.items()):
        amount = count(len({finding.question or finding.row_id for finding in own}), "answer")
        sentences[skill].append(f"{amount} of {skill} {_IN_THE_WAY[verdict]}{_such_as(own)}.")
    return sentences


def _status(
    ticket: Ticket, examination: Examination, unsettled: Mapping[str, Sequence[str]]
) -> TicketStatus:
    """Say where one ticket stands.

    What was not asked is kept apart from what speaks against closing it, as a narrowed run must not
    call a ticket open that a whole one would close.
    """
    items = [
        _item(defect, defect.tickets[ticket.number], examination)
        for defect in examination.defects.values()
        if ticket.number in defect.tickets
    ]
    skills = {skill for item in items for skill in item.skills}
    obstacles = [sentence for item in items for sentence in item.unfinished]
    callers = other_callers(examination.gate.suite, (item.defect for item in items))
    for skill in sorted(skills.union(callers)):
        obstacles += unsettled.get(skill, ())
    may_be_done = all(item.may_be_fixed for item in items)
    if may_be_done and any(item.state is not State.UNKNOWN for item in items):
        obstacles += _beyond_proof(skills, examination, any(item.vouched for item in items))
    if obstacles or not may_be_done:
        return TicketStatus(ticket, items, tuple(dict.fromkeys(obstacles)))
    unasked = [skill for item in items for skill in item.unasked_skills]
    spaces = [space for space in unasked_spaces(items, examination) if space.skill not in unasked]
    unasked += (f"the space {space.name}" for space in spaces)
    return TicketStatus(ticket, items, unasked=tuple(dict.fromkeys(unasked)))


def _without_a_ticket(examination: Examination) -> TicketStatus:
    """Gather each defect in those of its skills that no ticket covers."""
    items = []
    for defect in examination.defects.values():
        covered = {skill for skills in defect.tickets.values() for skill in skills}
        if rest := [skill for skill in defect.skills if skill not in covered]:
            items.append(_item(defect, rest, examination))
    return TicketStatus(None, items)


def ticket_statuses(examination: Examination, findings: Sequence[Finding]) -> list[TicketStatus]:
    """Say where each ticket stands. The last status gathers the defects that have no ticket."""
    known, unsettled = examination.gate.suite.tickets, _unsettled_answers(findings)
    numbers = {number for defect in examination.defects.values() for number in defect.tickets}
    of_users = [
        Ticket(number, "An open bug from your own specs", url="")
        for number in sorted(numbers - {ticket.number for ticket in known})
    ]
    tickets = (ticket for ticket in (*known, *of_users) if ticket.number in numbers)
    statuses = [_status(ticket, examination, unsettled) for ticket in tickets]
    return [*statuses, _without_a_ticket(examination)]
