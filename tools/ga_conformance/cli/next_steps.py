"""The commands that a red run suggests. Each runs as it is printed, in the same folder."""

import re
import shlex
import sys
from argparse import Namespace
from collections.abc import Iterator

from ga_conformance.cli.last_run import LastRun
from ga_conformance.commands.results.result import Result
from ga_conformance.engine.findings import FAULTS, Verdict
from ga_conformance.pack_api.questions import Question

_USUAL_BASELINE = "ga-baseline.yaml"
_IF_INTENDED = "If every change is intended:"
_WITH_A_REASON = ("--regressions", "--reason", "why it is intended")
_HOW_TO_ASK = ("renamed", "embedder", "threshold", "no_config")

#: A sentence that says when to run a command, and the command.
Step = tuple[str, str]


def _quote(word: str) -> str:
    if sys.platform != "win32":
        return shlex.quote(word)
    is_plain = re.fullmatch(r"[\w./\\:=-]+", word)  # for PowerShell, which doubles its quotes
    return word if is_plain else "'" + re.sub("['‘’‚‛]", r"\g<0>\g<0>", word) + "'"


def _command(*words: object) -> str:
    return " ".join(["ga-conformance", *(_quote(str(word)) for word in words)])


def _flags(arguments: Namespace, *options: str) -> Iterator[object]:
    """Repeat some options as they were given. The file of defaults will give its own again."""
    for option in (option for option in options if option not in arguments.configured):
        given, flag = getattr(arguments, option), f"--{option.replace('_', '-')}"
        for value in given if isinstance(given, list) else [given]:
            if value is True:
                yield flag
            elif value is not None and value is not False:
                yield from (flag, value)


def _implementation(result: Result, arguments: Namespace) -> list[str]:
    return [] if "impl" in arguments.configured else [result.participants[result.subject].name]


def _question_words(question: Question) -> list[str]:
    """Return a question's skill and subject as `ask` takes them."""
    if question.sets is not None:
        radius = [] if question.radius is None else ["--radius", str(question.radius)]
        return [question.skill, question._replace(radius=None).subject, *radius]
    prompt = question.prompt or ""
    return [question.skill, "--", prompt] if prompt.startswith("-") else [question.skill, prompt]


def _to_see_an_answer(result: Result, arguments: Namespace) -> Iterator[Step]:
    """Offer the question that the report shows for its first item that is wrong or in doubt."""
    for item in result.items:
        if not item.needs_accepting or item.verdict not in (*FAULTS, Verdict.REVIEW):
            continue
        question = next((own[0].question for own in item.examples(1)), None)
        # The report would show escapes in place of a prompt that cannot be printed.
        if question and question.subject and question.subject.isprintable():
            flags = _flags(arguments, "baseline", "cache", *_HOW_TO_ASK)
            words = *flags, *_implementation(result, arguments), *_question_words(question)
            yield "To see a whole answer:", _command("ask", *words)
            return


def _apart_from_regressions(result: Result, last: LastRun) -> list[int]:
    """Number the items that can be accepted on their own.

    What is in doubt in a skill that has regressed may well be the same fault, and so is left out.
    """
    broken = {s for item in result.items if item.number in last.regressions for s in item.skills}
    return [
        item.number
        for item in result.items
        if item.number and item.number not in last.regressions
        if item.verdict is not Verdict.REVIEW or broken.isdisjoint(item.skills)
    ]


def _to_accept_the_last(result: Result, last: LastRun, arguments: Namespace) -> Iterator[Step]:
    """The command names its run, so that a check in another terminal cannot change its meaning."""
    accept = ["accept", *_flags(arguments, "no_config"), "--run", last.name, "--last"]
    others = _apart_from_regressions(result, last)
    if not last.regressions:
        some = " (or add the numbers of some items)" if len(others) > 1 else ""
        yield f"To accept this{some}:", _command(*accept)
        return
    if others:
        yield "To accept only what stands apart from the regressions:", _command(*accept, *others)
    yield _IF_INTENDED, _command(*accept, *_WITH_A_REASON)


def _to_accept_anew(result: Result, arguments: Namespace) -> Iterator[Step]:
    """Offer an `accept` that asks again what this run asked."""
    rows = [] if "specs" in arguments.configured else ["specs", "bundled"]
    if not result.sides:
        rows.append("prompts")
    baseline = (
        _flags(arguments, "baseline") if arguments.baseline else ("--baseline", _USUAL_BASELINE)
    )
    accept = [
        "accept",
        *_implementation(result, arguments),
        *baseline,
        *_flags(arguments, *rows, "skill", "cache", *_HOW_TO_ASK),
    ]
    if not any(item.needs_accepting and item.verdict in FAULTS for item in result.items):
        yield "To accept this:", _command(*accept)
    elif result.space == "specs":
        yield _IF_INTENDED, _command(*accept, *_WITH_A_REASON)


def next_steps(result: Result, arguments: Namespace, last: LastRun | None = None) -> list[Step]:
    """Return the commands for a run. `last` is that run, if it was kept for `accept --last`."""
    steps = list(_to_see_an_answer(result, arguments))
    needs_accepting = any(item.needs_accepting for item in result.items)
    if result.exit_status == 2 or not needs_accepting or (result.sides and not arguments.baseline):
        return steps
    if last:
        return [*steps, *_to_accept_the_last(result, last, arguments)]
    return [*steps, *_to_accept_anew(result, arguments)]
