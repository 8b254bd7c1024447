"""The `ga-conformance` command.

`parser` declares the options, and `config` adds those of the toml. Each command has a module that
opens what the options name, calls its namesake in `commands`, and hands the result to `outputs`.
"""

import gc
import io
import os
import sys
import threading
import traceback
from argparse import Namespace
from collections.abc import Sequence
from contextlib import redirect_stderr, suppress
from functools import partial
from typing import TYPE_CHECKING, TextIO

from ga_conformance.cli.streams import guard_standard_streams
from ga_conformance.support.errors import UserError
from ga_conformance.support.interrupts import signals_as_ctrl_c
from ga_conformance.support.text import clip, inert, visible

# Larger modules are imported where they are used, so that Ctrl-C during start-up stays quiet.
if TYPE_CHECKING:
    from ga_conformance.implementations.names import Opener
    from ga_conformance.suite.suite import Suite

_NOT_JUDGED = 2
#: `git bisect run` would take 2 for a bad commit, and passes over one that gives this.
_SKIP_THE_COMMIT = 125
_INTERRUPTED = 130
_TRACE = "GA_CONFORMANCE_TRACEBACK"


def _annotate(message: str, stream: TextIO) -> None:
    from ga_conformance.reports import github

    if github.is_running_there():
        line = github.failure_annotation(message)
        print(line.encode(stream.encoding, "backslashreplace").decode(stream.encoding), file=stream)


def _parse(argv: Sequence[str] | None, suite: "Suite") -> Namespace:
    """Parse the arguments. What argparse says of bad ones is made safe to print."""
    from ga_conformance.cli.parser import build_parser

    complaint = io.StringIO()
    try:
        with redirect_stderr(complaint):
            return build_parser(suite.packs).parse_args(argv)
    finally:
        if said := complaint.getvalue():  # it may quote an argument
            sys.stderr.write(inert("\n".join(map(visible, said.split("\n")))))
            if "error: " in said:
                _annotate(said.partition("error: ")[2].strip(), sys.stdout)


def _as_asked(status: int, argv: Sequence[str] | None) -> int:
    """Return the exit status as `--bisect` wants it, if that was given."""
    is_bisecting = "--bisect" in (sys.argv[1:] if argv is None else argv)
    return _SKIP_THE_COMMIT if is_bisecting and status == _NOT_JUDGED else status


def run(argv: Sequence[str] | None, suite: "Suite", open_implementation: "Opener") -> int:
    """Run a command on this suite, with this way from a name to an implementation."""
    return _as_asked(_run(argv, suite, open_implementation), argv)


def _run(argv: Sequence[str] | None, suite: "Suite", open_implementation: "Opener") -> int:
    from ga_conformance.cli import config, shared
    from ga_conformance.cli.outputs import check_outputs
    from ga_conformance.reports.console import Terminal

    try:
        arguments = _parse(argv, suite)
    except SystemExit as done:
        return int(done.code or 0)
    try:
        config.fill_in(arguments)
        if arguments.config_notice:
            shared.say(arguments.config_notice)
        shared.require_arguments(arguments)
        check_outputs(arguments)
        arguments.open = partial(open_implementation, suite)
        status: int = arguments.run(suite, arguments)
    except UserError as error:
        Terminal(sys.stderr).line(str(error), style="bold red", label="error: ", wrap=False)
        # The standard output of a command without reports may be data. GitHub reads both.
        _annotate(str(error), sys.stdout if "json" in arguments else sys.stderr)
        return _NOT_JUDGED
    return status


def _say_unforeseen(error: BaseException | None) -> None:
    what = clip(traceback.format_exception_only(error)[-1].strip(), 300)
    message = f"unforeseen {what}; this is a bug in ga-conformance. Set {_TRACE}=1 to see where"
    with suppress(Exception):  # what broke may be the means of saying so
        if os.environ.get(_TRACE, "0") not in ("", "0"):
            sys.stderr.write(inert("".join(traceback.format_exception(error))))
        print(f"error: {inert(visible(message))}", file=sys.stderr)
        _annotate(message, sys.stderr)


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    with signals_as_ctrl_c():
        try:
            from ga_conformance.implementations.names import open_implementation
            from ga_conformance.implementations.shipped import shipped_suite

            return run(argv, shipped_suite(), open_implementation)
        except KeyboardInterrupt:
            print("interrupted", file=sys.stderr)
            return _INTERRUPTED
        except (Exception, SystemExit) as error:  # Python would exit 1, which means red
            _say_unforeseen(error)
            return _as_asked(_NOT_JUDGED, argv)


def run_as_program() -> int:
    """Run `main` as the whole process, which may then set up its streams and memory as it likes."""
    # Answers are many small objects without cycles. Collecting would double a run's time and,
    # at exit, add a second more.
    gc.disable()
    output = guard_standard_streams()
    threading.excepthook = lambda failure: _say_unforeseen(failure.exc_value)
    status = main()
    sys.stdout.flush()
    if output.failure:
        print(f"error: cannot write to standard output: {output.failure}", file=sys.stderr)
        status = _as_asked(max(status, _NOT_JUDGED), None)
    gc.freeze()
    return status
