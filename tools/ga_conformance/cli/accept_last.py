"""`accept --last`: some or all of the items of the last check, with no question asked."""

import re
import sys
from argparse import Namespace

from ga_conformance.baseline import patch
from ga_conformance.baseline.read import read_baseline
from ga_conformance.baseline.store.transaction import version_of
from ga_conformance.baseline.write import write_baseline
from ga_conformance.cli import last_run, shared
from ga_conformance.cli.last_run import LastRun
from ga_conformance.reports.console import Terminal
from ga_conformance.suite.suite import Suite
from ga_conformance.support.errors import UserError
from ga_conformance.support.files import real_path
from ga_conformance.support.text import clip


def _refuse_other_wishes(arguments: Namespace, run: LastRun) -> None:
    """Refuse a command that is meant for another run than the last."""
    for option in ("vouch", "prune", "over", "specs", "prompts", "skill"):
        if getattr(arguments, option):
            raise UserError(
                f"--last takes what the last check showed, so it cannot have --{option}"
            )
    if arguments.run_name not in (None, run.name):
        raise UserError(
            "another `check` has run since the one that printed this command, and it has other "
            "items. Run that `check` again"
        )
    if arguments.impl not in (None, run.implementation):
        raise UserError(f"the last check was of {run.implementation}, not of {arguments.impl}")
    if arguments.baseline and real_path(arguments.baseline) != real_path(run.baseline_path):
        raise UserError(f"the last check had the baseline {run.baseline}, not {arguments.baseline}")


def _named(arguments: Namespace, run: LastRun) -> list[int]:
    """Return the numbers of the items to accept now. They may be typed as shown, in brackets."""
    numbers = {str(number): number for number in run.numbers}
    words = re.sub(r"[,\[\]]", " ", " ".join(arguments.last)).split()
    if arguments.last and not words:
        raise UserError("--last is followed by no number; leave that out to accept every item")
    if strays := [clip(word, 60) for word in words if word not in numbers]:
        raise UserError(f"the last check has no item '{strays[0]}', only 1 to {len(numbers)}")
    return sorted({numbers[word] for word in words or numbers}.difference(run.taken))


def accept_last(suite: Suite, arguments: Namespace, reason: str) -> int:
    """Write the share of the last check's differences that belongs to the items named."""
    run, out = last_run.load(suite, arguments), Terminal(sys.stdout)
    _refuse_other_wishes(arguments, run)
    path, named = run.baseline_path, _named(arguments, run)
    if regressions := [f"[{n}]" for n in named if n in run.regressions and not reason]:
        shared.say(
            f"{path} was not written: it would accept a regression, {', '.join(regressions)}. "
            'Name the other items, or if that is intended, add --regressions --reason "why".'
        )
        return 1
    taken = {*run.taken, *named}
    some = [one.with_reason(reason) for one in run.pending if one.is_taken_with(taken)]
    rest = [one for one in run.pending if not one.is_taken_with(taken)]
    touched = {one.skill for one in some if one.question or one.value_id}
    baseline = read_baseline(suite, path, touched.__contains__)
    was_fixed, baseline.version = set(baseline.fixed), run.version
    patch.apply(baseline, some)
    write_baseline(path, baseline)
    last_run.save(arguments, run._replace(version=version_of(path), taken=[*taken], pending=rest))
    out.line(f"Wrote {path} for {run.implementation}.")
    for number, title in enumerate(run.titles, 1):
        label = "accepted  " if number in taken else "not yet   "
        out.line(f"[{number}] {title}", 2, "green" if number in taken else "yellow", label)
    waiting = {
        n for one in rest if taken.intersection(one.wanted_by) for n in one.waits_for
    }.intersection(run.numbers) - taken
    if waiting:
        others = ", ".join(f"[{number}]" for number in sorted(waiting))
        out.line(f"What the accepted items share with {others} was left for that.")
    shared.warn_of_side_effects(out, suite, baseline.fixed - was_fixed)
    return 0
