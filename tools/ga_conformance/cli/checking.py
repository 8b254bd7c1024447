"""`check`, `score`, `tickets` and `skills`."""

import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path

from ga_conformance.cli import last_run, shared
from ga_conformance.cli.last_run import LastRun
from ga_conformance.cli.next_steps import next_steps
from ga_conformance.engine.examination import Examination
from ga_conformance.engine.gate import Gate
from ga_conformance.implementations.files import fingerprint
from ga_conformance.reports import markdown
from ga_conformance.reports.console import Terminal
from ga_conformance.reports.items import items_of
from ga_conformance.reports.skill_list import print_skills
from ga_conformance.results.findings import WRONG, Verdict
from ga_conformance.results.runs import Result, SkillsResult, TicketsResult
from ga_conformance.results.scores import ScoreResult
from ga_conformance.runs.check import run_check
from ga_conformance.runs.pending import shared_out, to_accept
from ga_conformance.runs.score import run_score
from ga_conformance.runs.skills import run_skills
from ga_conformance.runs.tickets import run_tickets
from ga_conformance.suite.selection import Selection, select
from ga_conformance.suite.suite import Suite
from ga_conformance.support.errors import UserError, unknown
from ga_conformance.support.files import print_utf8


def _keeping(
    name: str, home: Path, gate: Gate, kept: list[LastRun]
) -> Callable[[Examination, Result], None]:
    """The build's digest is taken before it is asked anything."""
    build, baseline = fingerprint(name, home), gate.baseline

    def keep(found: Examination, result: Result) -> None:
        if (differences := to_accept(found)) is None:
            return
        items = [item for item in items_of(result) if item.red]
        pending = shared_out(found, differences, items)
        regressions = {item.number for item in items if item.verdict is Verdict.REGRESSED}
        regressions.update(n for one in pending if one.needs_a_reason for n in one.waits_for)
        where = last_run.release_of(gate.suite), str(Path.cwd()), name, str(baseline.path)
        titles = [item.title for item in items]
        kept.append(
            LastRun(*where, build, baseline.version or "", titles, [*regressions], [], pending)
        )

    return keep


def _for_bisect(result: Result) -> int:
    """Only a regression or a skill's error makes a commit bad."""
    if any(finding.red and finding.verdict in WRONG for finding in result.findings):
        return 1
    return 2 if result.exit_status == 2 else 0


def check(suite: Suite, arguments: Namespace) -> int:
    kept: list[LastRun] = []
    with shared.reporting_failure(Result, suite, [arguments.impl], arguments):
        if not arguments.bisect:
            last_run.forget(arguments)
        name = shared.named_implementation(arguments)
        chosen, gate = shared.selection(suite, arguments), shared.gate_of(suite, arguments)
        is_kept = arguments.baseline and not arguments.bisect
        when_red = _keeping(name, arguments.home, gate, kept) if is_kept else None
        result = run_check(shared.start(name, arguments), chosen, gate, when_red)
    result.gaps += shared.prompt_remarks(arguments, chosen)
    last = kept[0] if kept and result.exit_status == 1 else None
    try:
        if last:
            last_run.save(arguments, last)
    except UserError as error:
        last, result.notices = None, [*result.notices, f"Not kept for `accept --last`: {error}"]
    result.next_steps = list(next_steps(result, arguments, last))
    status = shared.publish(result, arguments)
    return _for_bisect(result) if arguments.bisect else status


def score(suite: Suite, arguments: Namespace) -> int:
    with shared.reporting_failure(ScoreResult, suite, [arguments.impl], arguments):
        name, gate = shared.named_implementation(arguments), shared.gate_of(suite, arguments)
        result = run_score(shared.start(name, arguments), gate, arguments.skill)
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
            shared.named_implementation(arguments),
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
        name, gate = shared.named_implementation(arguments), shared.gate_of(suite, arguments)
        result = run_skills(shared.start(name, arguments), gate)
    result.next_steps = list(next_steps(result, arguments))
    return shared.publish(result, arguments, lambda: print_skills(Terminal(sys.stdout), result))
