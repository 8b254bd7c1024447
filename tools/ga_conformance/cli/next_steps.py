"""The commands that a red run suggests."""

import re
import shlex
import sys
from argparse import Namespace
from collections.abc import Iterator

from ga_conformance.cli.last_run import LastRun
from ga_conformance.results.findings import WRONG, Verdict
from ga_conformance.results.runs import Result

_USUAL_BASELINE = "ga-baseline.yaml"
_IF_INTENDED = "If every change is intended:"
_WITH_A_REASON = ("--regressions", "--reason", "why it is intended")


def _quote(word: str) -> str:
    if sys.platform != "win32":
        return shlex.quote(word)
    is_plain = re.fullmatch(r"[\w./\\:=-]+", word)  # for PowerShell, which doubles its quotes
    return word if is_plain else "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'"


def _command(*words: object) -> str:
    return " ".join(["ga-conformance", *(_quote(str(word)) for word in words)])


def _after(last: LastRun, flags: list[object]) -> Iterator[tuple[str, str]]:
    accept = ["accept", *flags, "--last"]
    others = [n for n in range(1, len(last.titles) + 1) if n not in last.regressions]
    if not last.regressions:
        some = " (or add the numbers of some items)" * (len(others) > 1)
        yield f"To accept this{some}:", _command(*accept)
        return
    if others:
        yield "To accept all but the regressions:", _command(*accept, *others)
    yield _IF_INTENDED, _command(*accept, *_WITH_A_REASON)


def _flags(arguments: Namespace, *options: str) -> Iterator[object]:
    """As they were given. What came from the file of defaults will come from it again."""
    for option in (option for option in options if option not in arguments.configured):
        given = getattr(arguments, option)
        for value in given if isinstance(given, list) else [given]:
            if value is not None and value is not False:
                yield from [f"--{option.replace('_', '-')}", value][: 1 if value is True else 2]


def next_steps(
    result: Result, arguments: Namespace, last: LastRun | None = None
) -> Iterator[tuple[str, str]]:
    """`last` is this run, if it was kept for `accept --last`."""
    name = [result.participants[result.subject].name] * ("impl" not in arguments.configured)
    asking = list(_flags(arguments, "renamed", "embedder", "threshold", "no_config"))
    rows = ["specs", "bundled"] * ("specs" not in arguments.configured)
    rows += ["prompts"] * (not result.sides)
    baseline = (
        _flags(arguments, "baseline") if arguments.baseline else ("--baseline", _USUAL_BASELINE)
    )
    accept = ["accept", *name, *baseline, *_flags(arguments, *rows, "skill", "cache"), *asking]
    red = [finding for finding in result.findings if finding.red]
    wrong = [f for f in red if f.verdict in WRONG]
    doubtful = wrong + [f for f in red if f.verdict is Verdict.REVIEW]
    questions = [finding.question for finding in doubtful if finding.question]
    # A skill's own answer says more than that of a helper such as `X.examples`.
    if question := min(questions, key=lambda q: q.skill != q.owner, default=None):
        asked = (
            []
            if question.prompt is None
            else ["--"] * question.prompt.startswith("-") + [question.prompt]
        )
        asked += (
            [" ".join("{" + ",".join(map(str, s)) + "}" for s in question.sets)]
            if question.sets
            else []
        )
        radius = [] if question.radius is None else ["--radius", question.radius]
        if all(word.isprintable() for word in asked):  # the report would show escapes in its place
            yield (
                "To see a whole answer:",
                _command("ask", *asking, *radius, *name, question.skill, *asked),
            )
    if result.exit_status != 1 or (result.sides and not arguments.baseline):
        return
    if last:
        yield from _after(last, list(_flags(arguments, "no_config")))
        return
    left_out = {skill.name for skill in result.skills if skill.left_out}
    if (wrong and result.space == "specs") or (
        result.baseline and any(f.skill in left_out for f in red)
    ):
        yield _IF_INTENDED, _command(*accept, *_WITH_A_REASON)
    elif not wrong:
        yield "To accept this:", _command(*accept)
