"""What several commands do alike: choosing rows, starting implementations, writing reports."""

import sys
import time
from argparse import Namespace
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import fields
from importlib import import_module

from ga_conformance.baseline.read import read_baseline
from ga_conformance.contract.questions import Question
from ga_conformance.engine.gate import Gate
from ga_conformance.implementations.base import Implementation
from ga_conformance.implementations.names import Options, check_embedder
from ga_conformance.reports import github
from ga_conformance.reports.console import Terminal
from ga_conformance.reports.terminal import print_result
from ga_conformance.results.runs import Participant, Result
from ga_conformance.suite.prompt_lists import read_prompts
from ga_conformance.suite.selection import Selection, select, skills_named
from ga_conformance.suite.suite import Suite
from ga_conformance.support.errors import UserError
from ga_conformance.support.files import replacing

_FORMATS = {"json": "json_report", "junit": "junit", "markdown": "markdown", "html": "html_report"}


def start(name: str | None, arguments: Namespace) -> Implementation:
    names = [getattr(arguments, side, None) for side in ("impl", "first", "second")]
    check_embedder(arguments.embedder, arguments.threshold, names)
    options = Options(**{one.name: getattr(arguments, one.name) for one in fields(Options)})
    started: Implementation = arguments.open("reference" if name is None else name, options)
    return started


def selection(suite: Suite, arguments: Namespace, over: Collection[str] = ()) -> Selection:
    return select(suite, arguments.specs, arguments.bundled, arguments.only, arguments.skill, over)


def prompt_list(suite: Suite, arguments: Namespace) -> dict[Question, int]:
    if not arguments.prompts:
        return {}
    return read_prompts(
        arguments.prompts, suite.packs, arguments.skill or suite.packs.prompt_skills()
    )


def gate_of(suite: Suite, arguments: Namespace) -> Gate:
    if arguments.baseline is None:
        return Gate(suite, allow_fixed=arguments.allow_fixed)
    is_wanted = Selection(
        (), named=arguments.skill, skills=skills_named(suite.packs, arguments.skill)
    ).includes
    baseline = read_baseline(suite, arguments.baseline, is_wanted, lean=True)
    return Gate(suite, baseline, arguments.allow_fixed)


def say(text: str) -> None:
    """A remark beside the command's real output."""
    Terminal(sys.stderr).line(text, wrap=False)


def finish(implementation: Implementation) -> None:
    """For commands without a report: pass on a closed implementation's notices and faults."""
    for notice in implementation.notices:
        say(notice)
    if implementation.problems:
        raise UserError(implementation.problems[0])


def write_reports(result: Result, arguments: Namespace) -> None:
    """One report that cannot be written does not cost the others."""
    failures = []
    result.seconds = time.monotonic() - arguments.started
    for option, module in _FORMATS.items():
        if path := getattr(arguments, option):
            pieces = import_module(f"ga_conformance.reports.{module}").render(result)
            try:
                with replacing(path) as file:
                    file.writelines(piece.encode(errors="backslashreplace") for piece in pieces)
            except UserError as error:
                failures.append(str(error))
    if failures:
        raise UserError("; ".join(failures))


def publish(result: Result, arguments: Namespace, show: Callable[[], None] | None = None) -> int:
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
        participants = [Participant(name or "reference", "", {}) for name in names]
        write_reports(kind(suite.version, participants, problems=[why]), arguments)
        raise
