"""What several commands do alike: choosing rows, starting implementations, writing reports."""

import sys
import time
from argparse import Namespace
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import fields
from importlib import import_module

from ga_conformance.baseline.read import read_baseline
from ga_conformance.cli import config
from ga_conformance.commands.results.result import Participant, Result
from ga_conformance.engine.gate import FailOn, Gate
from ga_conformance.implementations.base import Implementation
from ga_conformance.implementations.names import Options, check_embedder
from ga_conformance.oracles.oracle import Cause
from ga_conformance.pack_api.host import ROUTINE_NOTICES
from ga_conformance.pack_api.questions import Question
from ga_conformance.reports import github
from ga_conformance.reports.console import Terminal
from ga_conformance.reports.terminal import print_result
from ga_conformance.reports.wording import listed
from ga_conformance.suite.prompt_lists import Listed, read_prompts
from ga_conformance.suite.selection import (
    Selection,
    rows_of_prompts,
    select,
    skills_named,
    skills_of,
)
from ga_conformance.suite.suite import Suite
from ga_conformance.support import config_file
from ga_conformance.support.errors import UserError
from ga_conformance.support.files import replacing
from ga_conformance.support.progress import Progress
from ga_conformance.support.text import clip, count

_FORMATS = {"json": "json_report", "junit": "junit", "markdown": "markdown", "html": "html_report"}


def _is_needed(what: str, arguments: Namespace) -> str:
    why = config.why_unread(arguments)
    return f"{arguments.command} needs {what}, here or in {config_file.NAME}{why}"


def named_implementation(arguments: Namespace) -> str:
    """Return its name. There is no default, whose verdict could pass for that of a user's build."""
    name: str | None = arguments.impl
    if name is None:
        raise UserError(
            f"{_is_needed('an implementation', arguments)}. Name ga:DIR for your build of GA, "
            "`recording` for GA's answers at the pin, or `reference` for the Python reference"
        )
    return name


def start(name: str, arguments: Namespace) -> Implementation:
    names = [getattr(arguments, side, None) for side in ("impl", "first", "second")]
    check_embedder(arguments.embedder, arguments.threshold, names)
    options = Options(**{one.name: getattr(arguments, one.name) for one in fields(Options)})
    started: Implementation = arguments.open(name, options)
    return started


def require_arguments(arguments: Namespace) -> None:
    """Refuse a command that has nothing to work on.

    One that writes reports asks for its implementation itself, so that they can say what is wrong.
    """
    if arguments.run_name is not None and arguments.last is None:
        raise UserError("--run names the check whose items --last takes, so it needs --last")
    if arguments.command in ("accept", "record") and arguments.last is None:
        named_implementation(arguments)
        if arguments.command == "accept" and arguments.baseline is None:
            raise UserError(_is_needed("--baseline FILE", arguments))


def prompt_list(suite: Suite, arguments: Namespace) -> dict[Question, Listed]:
    """Read the list of --prompts, or else those of the file of defaults.

    --skill only narrows the latter, so that a narrowed run asks what a whole one has accepted.
    """
    packs = suite.packs
    relays = [name for name, skill in packs.skills.items() if skill.relays and arguments.embedder]
    usual = packs.prompt_skills() + relays
    if arguments.prompts:
        named = [skill for name in arguments.skill for skill in skills_of(packs, name)]
        takers = [skill for skill in named if packs.skill(skill).takes_prompt and "." not in skill]
        return read_prompts(arguments.prompts, packs, takers or named, usual)
    questions: dict[Question, Listed] = {}
    for path in arguments.usual_prompts:
        for question, entry in read_prompts(path, packs, (), usual).items():
            questions.setdefault(question, entry)
    return questions


def selection(suite: Suite, arguments: Namespace, over: Collection[str] = ()) -> Selection:
    """Choose what to run, and keep the listed prompts in `arguments.listed`.

    A list is as a spec whose cases expect nothing, but `diff` and `record` ask that of --prompts
    by itself.
    """
    arguments.listed = prompt_list(suite, arguments)  # a pipe can be read only once
    is_apart = arguments.prompts and arguments.command in ("diff", "record")
    rows = [] if is_apart else rows_of_prompts(arguments.listed, suite.packs)
    specs, only, skills = arguments.specs, arguments.only, arguments.skill
    return select(suite, specs, arguments.bundled, only, skills, over, rows)


def cut_prompts(arguments: Namespace) -> Iterator[str]:
    """Show what was asked for each row of a table whose prompt may have been cut short."""
    rows = {
        (at.path, at.line): (q.prompt, at.rest) for q, at in arguments.listed.items() if at.rest
    }
    for (path, line), (prompt, rest) in rows.items():
        yield (
            f"{path}:{line}: the prompt is '{prompt}', without '{clip(rest, 100)}', which is in "
            "the next column. Put the whole prompt in quotes."
        )


def _some_prompts(questions: Sequence[Question]) -> str:
    amount = count(len({question.subject for question in questions}), "prompt")
    return f"{amount} (such as '{clip(questions[0].subject, 100)}')"


def prompt_remarks(arguments: Namespace, selected: Selection) -> Iterator[str]:
    """Say what became of a list's prompts, where that is not what the list said."""
    yield from cut_prompts(arguments)
    if unaddressed := [row.asks[0] for row in selected.rows if row.is_optional]:
        prompts = _some_prompts(unaddressed)
        skills = listed((question.skill for question in unaddressed), None)
        if arguments.prompts:
            advice = "Give --skill, or a `skill` column, to ask another."
            yield f"{prompts} with no skill went to {skills}. {advice}"
        else:
            advice = "To ask another, name it in the list."
            yield f"Only {skills} can be asked the {prompts} with no skill. {advice}"
    left = [question for question in arguments.listed if not selected.includes(question.skill)]
    if left and arguments.prompts:
        skills = listed((question.skill for question in left), None)
        yield f"--skill left out {_some_prompts(left)} for {skills}."


def warn_of_side_effects(out: Terminal, suite: Suite, fixed: Iterable[Cause]) -> None:
    for name in sorted({cause.defect for cause in fixed} & suite.defects.keys()):
        if effect := suite.defects[name].side_effect:
            out.line(f"{name}: {effect.description}", style="yellow")


def gate_of(
    suite: Suite,
    arguments: Namespace,
    fail_on: FailOn | None = None,
    skipped: frozenset[str] = frozenset(),
) -> Gate:
    """Make the gate that the options describe. Only the asked skills' answers are read."""
    baseline = None
    if arguments.baseline is not None:
        named = [arguments.skill] if isinstance(arguments.skill, str) else arguments.skill
        wanted = Selection(
            (), named=named, skills=skills_named(suite.packs, named), skipped=skipped
        )
        baseline = read_baseline(suite, arguments.baseline, wanted.includes, lean=True)
    return Gate(
        suite,
        baseline,
        arguments.allow_fixed,
        arguments.masks,
        fail_on=fail_on or FailOn(arguments.fail_on or FailOn.REVIEW),
        allow_text=arguments.command == "diff" and not arguments.text,
    )


def say(text: str) -> None:
    """Print a remark on standard error, beside the command's real output."""
    Terminal(sys.stderr).line(text, wrap=False)


def finish(implementation: Implementation) -> None:
    """Pass on a closed implementation's notices and faults, for a command that has no report."""
    for notice in implementation.notices:
        if notice not in ROUTINE_NOTICES:
            say(notice)
    if implementation.problems:
        raise UserError(implementation.problems[0])


def write_reports(result: Result, arguments: Namespace) -> None:
    """Write each report that was asked for. One that cannot be written does not cost the others."""
    failures = []
    result.footnotes += filter(None, [arguments.config_notice])  # a terminal has had it already
    result.seconds = time.monotonic() - arguments.started
    for option, module in _FORMATS.items():
        if path := getattr(arguments, option):
            pieces = import_module(f"ga_conformance.reports.{module}").render(result)
            try:
                with Progress(f"writing {path.name}"), replacing(path) as file:
                    file.writelines(piece.encode(errors="backslashreplace") for piece in pieces)
            except UserError as error:
                failures.append(str(error))
    if failures:
        raise UserError("; ".join(failures))


def publish(result: Result, arguments: Namespace, show: Callable[[], None] | None = None) -> int:
    """Print a result, write its reports even if printing fails, and return its exit status."""
    try:
        if show:
            show()
        else:
            print_result(Terminal(sys.stdout), result, arguments.all)
        if github.is_running_there():
            for line in github.annotations(result):
                print(
                    line.encode(sys.stdout.encoding, "backslashreplace").decode(sys.stdout.encoding)
                )
    finally:
        write_reports(result, arguments)
    return result.exit_status


@contextmanager
def reporting_failure(
    kind: type[Result], suite: Suite, names: list[str | None], arguments: Namespace
) -> Iterator[None]:
    """If the run cannot be made, the reports say so, lest CI shows an earlier run's."""
    try:
        yield
    except Exception as error:
        why = str(error) if isinstance(error, UserError) else f"an unforeseen fault: {error!r}"
        participants = [Participant(name or "no implementation", "", {}) for name in names]
        write_reports(kind(suite.version, participants, problems=[why]), arguments)
        raise
