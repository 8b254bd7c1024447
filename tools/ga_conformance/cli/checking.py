"""`check`, `tickets` and `skills`."""

import sys
from argparse import Namespace

from ga_conformance.cli import shared
from ga_conformance.cli.next_steps import next_steps
from ga_conformance.reports import markdown
from ga_conformance.reports.console import Terminal
from ga_conformance.reports.skill_list import print_skills
from ga_conformance.results.runs import Result, SkillsResult, TicketsResult
from ga_conformance.runs.check import run_check
from ga_conformance.runs.skills import run_skills
from ga_conformance.runs.tickets import run_tickets
from ga_conformance.suite.selection import Selection, select
from ga_conformance.suite.suite import Suite
from ga_conformance.support.errors import UserError, unknown
from ga_conformance.support.files import print_utf8


def _gated_implementation(arguments: Namespace) -> str | None:
    if arguments.baseline and arguments.impl is None:
        raise UserError(
            "--baseline needs the implementation spelt out, so that the reference is not "
            "gated by mistake: ga-conformance check ga:DIR --baseline FILE"
        )
    name: str | None = arguments.impl
    return name


def check(suite: Suite, arguments: Namespace) -> int:
    with shared.reporting_failure(Result, suite, [arguments.impl], arguments):
        name = _gated_implementation(arguments)
        chosen, gate = shared.selection(suite, arguments), shared.gate_of(suite, arguments)
        result = run_check(shared.start(name, arguments), chosen, gate)
    result.next_steps = list(next_steps(result, arguments))
    return shared.publish(result, arguments)


def _wanted_ticket(suite: Suite, arguments: Namespace, chosen: Selection) -> str:
    numbers = [ticket.number for ticket in suite.tickets]
    numbers += [row.open_bug.ticket for row in chosen.rows if row.open_bug]
    named = [text.lstrip("#") for text in (arguments.ticket, arguments.comment) if text is not None]
    wanted: str = next((text for text in named if text != "all"), "all")
    if wanted not in (choices := ["all", "none", *map(str, numbers)]):
        raise UserError(unknown("ticket", wanted, choices))
    return wanted


def tickets(suite: Suite, arguments: Namespace) -> int:
    with shared.reporting_failure(TicketsResult, suite, [arguments.impl], arguments):
        name, chosen = (
            _gated_implementation(arguments),
            select(suite, arguments.specs, with_bundled=True),
        )
        wanted, gate = _wanted_ticket(suite, arguments, chosen), shared.gate_of(suite, arguments)
        result = run_tickets(shared.start(name, arguments), chosen, gate, wanted)
    if arguments.comment is None or result.exit_status:
        return shared.publish(result, arguments)
    print_utf8(markdown.comment(result, result.tickets))
    shared.write_reports(result, arguments)
    return 0


def skills(suite: Suite, arguments: Namespace) -> int:
    with shared.reporting_failure(SkillsResult, suite, [arguments.impl], arguments):
        name, gate = _gated_implementation(arguments), shared.gate_of(suite, arguments)
        result = run_skills(shared.start(name, arguments), gate)
    result.next_steps = list(next_steps(result, arguments))
    return shared.publish(result, arguments, lambda: print_skills(Terminal(sys.stdout), result))
