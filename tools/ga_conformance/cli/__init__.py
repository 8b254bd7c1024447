"""The `ga-conformance` command."""

import gc
import os
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

_INTERRUPTED = 130


@contextmanager
def _signals_as_ctrl_c() -> Iterator[None]:
    # A cancelled CI job must clean up its children just as Ctrl-C does.
    names = (
        ("SIGTERM", "SIGHUP", "SIGBREAK")
        if threading.current_thread() is threading.main_thread()
        else ()
    )
    numbers = [getattr(signal, name) for name in names if hasattr(signal, name)]
    taken = [number for number in numbers if signal.getsignal(number) is signal.SIG_DFL]
    for number in taken:
        signal.signal(number, signal.default_int_handler)
    try:
        yield
    finally:
        for number in taken:
            signal.signal(number, signal.SIG_DFL)


def _run(argv: Sequence[str] | None) -> int:
    # Imported here so that loading the pytest plugin, or Ctrl-C during start-up, stays quiet.
    from ga_conformance.cli.parser import build_parser
    from ga_conformance.errors import UserError
    from ga_conformance.reports.console import Terminal

    try:
        arguments = build_parser().parse_args(argv)
    except SystemExit as done:
        return int(done.code or 0)
    try:
        status: int = arguments.run(arguments)
    except UserError as error:
        Terminal(sys.stderr).line(str(error), style="bold red", label="error: ", wrap=False)
        return 2
    return status


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line, and return its exit status."""
    with _signals_as_ctrl_c():
        try:
            return _run(argv)
        except KeyboardInterrupt:
            print("interrupted", file=sys.stderr)
            return _INTERRUPTED
        except BrokenPipeError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
            return 2


def run_as_program() -> int:
    # Answers are many small objects without cycles. Collecting would double a run's time and,
    # at exit, add a second more.
    gc.disable()
    status = main()
    gc.freeze()
    return status
