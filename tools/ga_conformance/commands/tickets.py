"""The run behind `tickets`: a check, and the whole spaces of any ticket that looks done."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from ga_conformance.commands.check import judge
from ga_conformance.commands.closing import other_callers, unasked_spaces
from ga_conformance.commands.concluding import add_participant
from ga_conformance.commands.results.result import Result, TicketsResult
from ga_conformance.commands.results.tickets import TicketItem, TicketStatus, Witness
from ga_conformance.engine.answers import Answers, NoValue
from ga_conformance.engine.examination import examine
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.standings import State
from ga_conformance.implementations.base import Implementation
from ga_conformance.oracles.columns import Read
from ga_conformance.pack_api.tools import is_tool
from ga_conformance.suite.open_bugs import open_bugs, with_open_bugs
from ga_conformance.suite.selection import Selection, skills_named
from ga_conformance.suite.suite import Suite


def side_effects(answers: Answers) -> Iterator[tuple[str, list[Witness]]]:
    """Yield each defect's id with what its other callers got, get now and get after the fix."""
    forecasts = answers.suite.forecasts
    for name, defect in answers.suite.defects.items():
        if effect := defect.side_effect:
            read = Read(effect.questions, effect.cell)
            sources = answers.source, forecasts.having(frozenset({name})), forecasts.at_the_pin
            with suppress(NoValue):
                values = (source.values(read) for source in sources)
                effects = [
                    Witness(str(question), effect.cell, got=now, should_be=after, was=before)
                    for question, now, after, before in zip(effect.questions, *values, strict=True)
                ]
                yield name, effects


def _with_the_unasked(suite: Suite, statuses: Sequence[TicketStatus]) -> list[TicketStatus]:
    """Add the tickets that we know only by cases which the implementation could not be asked."""
    *numbered, without_a_ticket = statuses
    for ticket in set(suite.tickets) - {status.ticket for status in numbered}:
        items = [
            TicketItem(defect, dict.fromkeys(skills, State.UNKNOWN), State.UNKNOWN, witness=None)
            for defect in suite.every_defect.values()
            if (skills := defect.tickets.get(ticket.number))
        ]
        numbered.append(TicketStatus(ticket, items))
    return [*sorted(numbered, key=_place_in_the_list), without_a_ticket]


def _place_in_the_list(status: TicketStatus) -> tuple[bool, int]:
    """Put GA's tickets first, and then those that only a user's specs name."""
    assert status.ticket is not None
    return not status.ticket.url, status.ticket.number


def _is_wanted(status: TicketStatus, wanted: str) -> bool:
    return wanted in ("all", str(status.ticket.number) if status.ticket else "none")


def _narrowed(answers: Answers, selection: Selection, wanted: str) -> tuple[Selection, list[str]]:
    """Narrow a selection to the skills that one ticket covers, and name that ticket's defects."""
    if not wanted.isdigit():
        return selection, []
    number, suite, known = int(wanted), answers.suite, answers.suite.defects
    defects = list(with_open_bugs(known, open_bugs(selection.rows)).values())
    defects = [defect for defect in defects if number in defect.tickets]
    named = {skill for defect in defects for skill in defect.tickets[number]}
    named.update(other_callers(suite, defects))
    # A tool that the implementation lacks has no part in the ticket, unless it is all there is.
    named = {skill for skill in named if answers.has(skill) or not is_tool(skill)} or named
    spaces = [space for space in selection.spaces if space.skill in named]
    skills = skills_named(suite.packs, sorted(named))
    narrowed = replace(
        selection, whole_suites=(), spaces=spaces, named=sorted(named), skills=skills
    )
    return narrowed, [defect.id for defect in defects if defect.id in known]


def run_tickets(
    implementation: Implementation, selection: Selection, gate: Gate, wanted: str = "all"
) -> Result:
    """Run a check, and again with all the spaces of any wanted ticket whose defects are fixed.

    `wanted` is a ticket's number, `none` for the defects without one, or `all`.
    """
    answers = Answers(gate, implementation)
    selection, defects = _narrowed(answers, selection, wanted)
    with implementation:
        examination = examine(answers, selection, gate, of_interest=defects)
        result = judge(examination, TicketsResult)
        more = [
            space
            for status in result.tickets
            if status.ticket and _is_wanted(status, wanted)
            if all(item.state is State.FIXED for item in status.items)
            for space in unasked_spaces(status.items, examination)
            if space not in selection.spaces
        ]
        if more:
            wider = replace(selection, spaces=[*selection.spaces, *dict.fromkeys(more)])
            result = judge(examine(answers, wider, gate, of_interest=defects), TicketsResult)
        effects = dict(side_effects(answers))
    add_participant(result, answers)
    statuses = _with_the_unasked(gate.suite, result.tickets)
    result.tickets = [status for status in statuses if _is_wanted(status, wanted)]
    for item in (item for status in result.tickets for item in status.items):
        item.side_effects = effects.pop(item.defect.id, [])
    return result
