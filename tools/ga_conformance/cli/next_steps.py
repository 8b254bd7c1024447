"""The commands that a red run suggests."""

import re
import shlex
import sys
from argparse import Namespace
from collections.abc import Iterator

from ga_conformance.results.findings import WRONG, Verdict
from ga_conformance.results.runs import Result

_USUAL_BASELINE = "ga-baseline.yaml"


def _quote(word: str) -> str:
    if sys.platform != "win32":
        return shlex.quote(word)
    is_plain = re.fullmatch(r"[\w./\\:=-]+", word)  # for PowerShell, which doubles its quotes
    return word if is_plain else "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'"


def _command(*words: object) -> str:
    return " ".join(["ga-conformance", *(_quote(str(word)) for word in words)])


def next_steps(result: Result, arguments: Namespace) -> Iterator[tuple[str, str]]:
    name = result.participants[result.subject].name
    specs = [word for path in arguments.specs for word in ("--specs", path)]
    specs += ["--bundled"] * arguments.bundled
    specs += [word for skill in arguments.skill for word in ("--skill", skill)]
    specs += ["--cache", arguments.cache] if arguments.cache else []
    asking = [word for pair in arguments.renamed for word in ("--renamed", pair)]
    asking += ["--embedder", arguments.embedder] if arguments.embedder else []
    asking += [] if arguments.threshold is None else ["--threshold", arguments.threshold]
    specs += asking
    accept = ["accept", name, "--baseline", arguments.baseline or _USUAL_BASELINE, *specs]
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
                _command("ask", name, question.skill, *asking, *radius, *asked),
            )
    if result.exit_status != 1 or (result.sides and not arguments.baseline):
        return
    left_out = {skill.name for skill in result.skills if skill.left_out}
    if (wrong and result.space == "specs") or (
        result.baseline and any(f.skill in left_out for f in red)
    ):
        why = "If every change is intended:"
        yield why, _command(*accept, "--regressions", "--reason", "why it is intended")
    elif not wrong:
        yield "To accept this:", _command(*accept)
