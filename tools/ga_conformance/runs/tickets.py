"""The run behind `tickets`: a check, and the whole spaces of any ticket that looks done."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from ga_conformance.engine.answers import Answers, NoValue
from ga_conformance.engine.examination import examine
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.standings import open_bugs
from ga_conformance.implementations.base import Implementation
from ga_conformance.knowledge.columns import Read
from ga_conformance.results.findings import Gating, Verdict
from ga_conformance.results.runs import Result, TicketsResult
from ga_conformance.results.tickets import State, TicketStatus, Witness
from ga_conformance.runs.check import judge
from ga_conformance.runs.closing import unasked_spaces
from ga_conformance.runs.concluding import add_participant
from ga_conformance.suite.selection import Selection, skills_named
from ga_conformance.suite.suite import Suite


def side_effects(answers: Answers) -> Iterator[tuple[str, list[Witness]]]:
    """For each defect, what its other callers got at the pin, get now and get after the fix."""
    forecasts = answers.suite.forecasts
    for name, defect in answers.suite.defects.items():
        if effect := defect.side_effect:
            read = Read(effect.questions, effect.cell)
            sources = answers.source, forecasts.having(frozenset({name})), forecasts.at_the_pin
            with suppress(NoValue):
                rows = zip(effect.questions, *(one.values(read) for one in sources), strict=True)
                yield name, [Witness(str(question), effect.cell, *rest) for question, *rest in rows]


def _is_wanted(status: TicketStatus, wanted: str) -> bool:
    return wanted in ("all", str(status.ticket.number) if status.ticket else "none")


def _narrowed(suite: Suite, chosen: Selection, wanted: str) -> tuple[Selection, list[str]]:
    """One ticket needs only the skills that it covers. Also gives its defects."""
    if not wanted.isdigit():
        return chosen, []
    number, known = int(wanted), suite.defects
    defects = [d for d in (known | open_bugs(chosen.rows)).values() if number in d.tickets]
    named = sorted({skill for defect in defects for skill in defect.tickets[number]})
    spaces, skills = (
        [s for s in chosen.spaces if s.skill in named],
        skills_named(suite.packs, named),
    )
    narrowed = replace(chosen, whole_suites=(), spaces=spaces, named=named, skills=skills)
    return narrowed, [defect.id for defect in defects if defect.id in known]


def run_tickets(
    implementation: Implementation, chosen: Selection, gate: Gate, wanted: str = "all"
) -> Result:
    """`wanted` is a ticket's number, `none` for the defects without one, or `all`."""
    answers, (chosen, defects) = (
        Answers(gate.suite, implementation),
        _narrowed(gate.suite, chosen, wanted),
    )
    with implementation:
        found = examine(answers, chosen, gate, of_interest=defects)
        result = judge(found, TicketsResult)
        more = [
            space
            for status in result.tickets
            if status.ticket and _is_wanted(status, wanted)
            if all(item.state is State.FIXED for item in status.items)
            for space in unasked_spaces(status.items, found)
            if space not in chosen.spaces
        ]
        if more:
            wider = replace(chosen, spaces=[*chosen.spaces, *dict.fromkeys(more)])
            result = judge(examine(answers, wider, gate, of_interest=defects), TicketsResult)
        effects = dict(side_effects(answers))
    add_participant(result, answers)
    result.tickets = [status for status in result.tickets if _is_wanted(status, wanted)]
    for item in (item for status in result.tickets for item in status.items):
        item.side_effects = effects.pop(item.defect.id, [])
    for finding in result.findings:  # this command reports; it does not gate
        if finding.red and finding.verdict is not Verdict.ERROR:
            finding.gating = Gating.CLEAN
    result.stale = []
    return result
