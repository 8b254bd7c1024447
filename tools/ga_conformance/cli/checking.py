"""`check`, `score`, `tickets` and `skills`."""

import json
import sys
from argparse import Namespace
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from ga_conformance.cli import last_run, shared
from ga_conformance.cli.last_run import LastRun
from ga_conformance.cli.next_steps import next_steps
from ga_conformance.cli.skipping import Skipping
from ga_conformance.commands.accept.pending import shared_out, to_accept
from ga_conformance.commands.check import run_check
from ga_conformance.commands.results.result import Result, SkillsResult, TicketsResult
from ga_conformance.commands.results.scores import ScoreResult
from ga_conformance.commands.score import run_score
from ga_conformance.commands.skills import run_skills
from ga_conformance.commands.tickets import run_tickets
from ga_conformance.engine.examination import Examination
from ga_conformance.engine.findings import FAULTS, Verdict
from ga_conformance.engine.gate import FailOn
from ga_conformance.implementations.files import fingerprint
from ga_conformance.reports import markdown
from ga_conformance.reports.console import Terminal
from ga_conformance.reports.skill_list import print_skills
from ga_conformance.reports.titles import title
from ga_conformance.suite.open_bugs import open_bugs
from ga_conformance.suite.selection import Selection, select
from ga_conformance.suite.suite import Suite
from ga_conformance.support.errors import UserError, unknown
from ga_conformance.support.files import print_utf8
from ga_conformance.support.progress import Progress


class _Keeper:
    """Keeps a check's items for `accept --last`, if it has any."""

    def __init__(self, name: str, home: Path) -> None:
        """The build's digest is taken before it is asked anything."""
        self._name, self._build = name, fingerprint(name, home)
        self.run: LastRun | None = None

    def keep(self, examination: Examination, result: Result) -> None:
        """Work out what each item would write. The implementation must still be open."""
        items, baseline = [item for item in result.items if item.number], examination.gate.baseline
        if not items or result.exit_status == 2:
            return
        with Progress("keeping the items"):
            if (to_write := to_accept(examination)) is None:
                return
            pending = shared_out(examination, to_write, result.items)
        regressions = {item.number for item in items if item.verdict is Verdict.REGRESSED}
        regressions.update(n for one in pending if one.needs_a_reason for n in one.waits_for if n)
        titles = [title(result, item) for item in items]
        shares = sorted(json.dumps(one, sort_keys=True) for one in pending)
        self.run = LastRun(
            release=last_run.release_of(examination.gate.suite),
            folder=str(Path.cwd()),
            implementation=self._name,
            baseline=str(baseline.path),
            build=self._build,
            version=baseline.version or "",
            titles=titles,
            regressions=sorted(regressions),
            taken=[],
            pending=pending,
            name=last_run.name_for(self._name, self._build, str(baseline.path), titles, shares),
        )


def _for_bisect(result: Result) -> int:
    """Only a regression or a skill's error makes a commit bad."""
    if any(finding.blocks and finding.verdict in FAULTS for finding in result.findings):
        return 1
    return 2 if result.exit_status == 2 else 0


def check(suite: Suite, arguments: Namespace) -> int:
    """Run the gate, keep its items for `accept --last`, and write its reports."""
    with shared.reporting_failure(Result, suite, [arguments.impl], arguments):
        if not arguments.bisect:
            last_run.forget(arguments)
        name = shared.named_implementation(arguments)
        is_kept = arguments.baseline and not arguments.bisect
        keeper = _Keeper(name, arguments.home) if is_kept else None
        skipping = Skipping(suite, arguments)
        with ExitStack() as on_failure:
            with ThreadPoolExecutor() as meanwhile:  # GA takes a second to start
                meanwhile.submit(lambda: suite.rows)
                implementation = on_failure.enter_context(shared.start(name, arguments))
            selection = shared.selection(suite, arguments)
            to_ask = skipping.what_to_ask(implementation, selection)
            gate = shared.gate_of(suite, arguments, skipped=to_ask.skipped)
            on_failure.pop_all()
        result = run_check(implementation, to_ask, gate, keeper.keep if keeper else None)
        skipping.conclude(result)
    result.warnings += shared.prompt_remarks(arguments, selection)
    last = keeper.run if keeper and result.exit_status != 2 else None
    try:
        if last:
            last_run.save(arguments, last)
    except UserError as error:
        last = None
        result.notices.append(f"Not kept for `accept --last`: {error}")
    result.next_steps = next_steps(result, arguments, last)
    status = shared.publish(result, arguments)
    return _for_bisect(result) if arguments.bisect else status


def score(suite: Suite, arguments: Namespace) -> int:
    with shared.reporting_failure(ScoreResult, suite, [arguments.impl], arguments):
        name, gate = shared.named_implementation(arguments), shared.gate_of(suite, arguments)
        result = run_score(shared.start(name, arguments), gate, arguments.skill)
    return shared.publish(result, arguments)


def _wanted_ticket(suite: Suite, arguments: Namespace, selection: Selection) -> str:
    numbers = [ticket.number for ticket in suite.tickets]
    numbers += (number for bug in open_bugs(selection.rows).values() for number in bug.tickets)
    named = [text.lstrip("#") for text in (arguments.ticket, arguments.comment) if text is not None]
    wanted: str = next((text for text in named if text != "all"), "all")
    if wanted not in (choices := ["all", "none", *map(str, numbers)]):
        raise UserError(unknown("ticket", wanted, choices))
    return wanted


def tickets(suite: Suite, arguments: Namespace) -> int:
    """Report on the tickets, or with `--comment` print the comment for one."""
    with shared.reporting_failure(TicketsResult, suite, [arguments.impl], arguments):
        name = shared.named_implementation(arguments)
        selection = select(suite, arguments.specs, with_bundled=True)
        wanted = _wanted_ticket(suite, arguments, selection)
        gate = shared.gate_of(suite, arguments, FailOn.ERROR)
        result = run_tickets(shared.start(name, arguments), selection, gate, wanted)
    if arguments.comment is None or result.exit_status:
        return shared.publish(result, arguments)
    print_utf8(markdown.comment(result, result.tickets))
    shared.write_reports(result, arguments)
    return 0


def skills(suite: Suite, arguments: Namespace) -> int:
    with shared.reporting_failure(SkillsResult, suite, [arguments.impl], arguments):
        name, gate = shared.named_implementation(arguments), shared.gate_of(suite, arguments)
        result = run_skills(shared.start(name, arguments), gate)
    result.next_steps = next_steps(result, arguments)
    return shared.publish(result, arguments, lambda: print_skills(Terminal(sys.stdout), result))
