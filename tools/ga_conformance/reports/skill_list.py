"""What `skills` prints: a line for each skill, and the examples that it refuses."""

from collections import defaultdict

from ga_conformance.baseline.model import TextUse
from ga_conformance.commands.results.result import Result, SkillRun
from ga_conformance.engine.findings import Finding
from ga_conformance.pack_api.questions import is_refusal
from ga_conformance.reports.console import Terminal
from ga_conformance.reports.terminal import print_result
from ga_conformance.support.text import clip, count


def _name(run: SkillRun) -> str:
    return f"{run.ga_class} ({run.name})" if run.ga_class not in (None, run.name) else run.name


def print_skills(out: Terminal, result: Result) -> None:
    """Print a line for each skill, and the examples of its own that it refuses."""
    asked: dict[str, list[Finding]] = defaultdict(list)
    for finding in result.findings:
        if finding.change.place.is_an_example and finding.cell == "outcome":
            asked[finding.skill].append(finding)
    refused = {
        s: [f for f in own if is_refusal({"outcome": f.change.now})] for s, own in asked.items()
    }
    running = [run for run in result.skills if not run.left_out]
    total = count(sum(map(len, asked.values())), "example prompt")
    classes = count(sum(run.ga_class is not None for run in running), "skill")
    out.line(f"{sum(map(len, refused.values()))} of {total} refused, by {classes} of GA", 0, "bold")
    width = max((len(_name(run)) for run in running), default=0) + 2
    out.line(f"{'depth':<8}its own examples", 0, "dim", "skill".ljust(width), wrap=False)
    for run in running:
        own = refused.get(run.name, [])
        examples = (
            f"refuses {len(own)} of {len(asked[run.name])}" if asked[run.name] else "no examples"
        )
        if run.untested:
            examples += "; untested"
        varies = "; its text varies between runs" if run.text is TextUse.VARIES else ""
        out.line(
            f"{run.depth:<8}{examples}{varies}", 0, "bold", _name(run).ljust(width), wrap=False
        )
        for finding in own:
            out.line(clip(finding.label, 300), 2, "dim", f"{finding.verdict:<11}", wrap=False)
    if left_out := [run for run in result.skills if run.left_out]:
        out.line()
        out.line("Left out", 0, "bold")
        for run in left_out:
            out.line(run.left_out, 2, "dim", f"{_name(run)}: ")
    out.line()
    if result.compared or result.problems or result.findings:
        print_result(out, result)
