"""`diff` and `fuzz`."""

import gc
import sys
from argparse import Namespace

from ga_conformance.cli import shared
from ga_conformance.cli.next_steps import next_steps
from ga_conformance.commands.diff import Diff
from ga_conformance.commands.results.result import DiffResult
from ga_conformance.commands.skipping.in_diff import TwoBuilds
from ga_conformance.reports.console import Terminal
from ga_conformance.suite.probes import PROBES
from ga_conformance.suite.selection import check_skill_names
from ga_conformance.suite.suite import Suite
from ga_conformance.suite.variations import VARIATIONS
from ga_conformance.support.errors import UserError
from ga_conformance.support.files import print_utf8
from ga_conformance.support.text import count, inert


def diff(suite: Suite, arguments: Namespace) -> int:
    """Compare two implementations over the specs, a space or a prompt list, and report on it."""
    with shared.reporting_failure(
        DiffResult, suite, [arguments.first, arguments.second], arguments
    ):
        space = "prompts" if arguments.prompts else arguments.over or "specs"
        if space != "specs" and (arguments.specs or arguments.only):
            raise UserError(f"--specs and --only choose spec rows, but this diff is over {space}")
        selection = shared.selection(suite, arguments)
        lines = arguments.listed if arguments.prompts else {}
        gate = shared.gate_of(suite, arguments)
        with (
            shared.start(arguments.first, arguments) as first,
            shared.start(arguments.second, arguments) as second,
        ):
            check_skill_names(
                suite,
                {*selection.named, *(q.skill for q in lines)},
                [first.greeting, second.greeting],
            )
            comparison = Diff(first, second, gate)
            if space == "specs":
                builds = TwoBuilds(first, second, suite.packs, selection, not arguments.full)
                comparison.over_specs(builds.selection)
            elif space == VARIATIONS:
                comparison.over_variations(selection)
            elif space == PROBES:
                comparison.over_probes(selection)
            elif lines:
                comparison.over_prompts(arguments.prompts, lines)
            else:
                spaces = [
                    s for s in suite.packs.spaces_over()[space] if selection.includes(s.skill)
                ]
                comparison.over_spaces(space, spaces, with_maps=bool(arguments.html))
    result = comparison.finished()
    if space == "specs":
        builds.add_to(result)
    result.warnings += shared.cut_prompts(arguments)
    result.next_steps = next_steps(result, arguments)
    return shared.publish(result, arguments)


def fuzz(suite: Suite, arguments: Namespace) -> int:
    """Hunt for a disagreement, and print it as a case that can be pasted into a spec."""
    from ga_conformance.commands.fuzz import Hunt  # Hypothesis is slow to import

    gc.enable()  # unlike answers, its objects have cycles

    with (
        shared.start(arguments.first, arguments) as first,
        shared.start(arguments.second, arguments) as second,
    ):
        check_skill_names(suite, arguments.skill, [first.greeting, second.greeting])
        skills = list(map(suite.packs.name_of, arguments.skill))
        hunt = Hunt(suite.packs, first, second, skills)
        disagreement = hunt.run(arguments.count, arguments.seed, arguments.seconds)
    shared.finish(first)
    shared.finish(second)
    out, who = Terminal(sys.stdout), f"{first.name} vs {second.name}"
    if disagreement is None:
        tried = f"{count(len(hunt.tried), 'prompt')}, seed {arguments.seed}"
        text = f"{who}: no disagreement in {tried} ({count(hunt.compared, 'cell')} compared)"
        out.line(text, style="bold green", label="GREEN ", wrap=False)
        if hunt.left_out:
            out.line(
                f"Not compared, as the sides have no cell in common: {', '.join(hunt.left_out)}"
            )
        return 0
    text = f"{who} disagree (seed {arguments.seed}). To expect A's answer, paste under `cases:`"
    out.line(text, style="bold red", label="# RED ", wrap=False)
    print_utf8(inert(disagreement.as_spec_row()))
    return 1
