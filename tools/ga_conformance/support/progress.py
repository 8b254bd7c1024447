"""Progress on standard error: a live line in a terminal, an occasional one in a log."""

import sys
import threading
import time
from collections.abc import Collection, Iterator
from functools import cache
from typing import TYPE_CHECKING, Self, TypeVar

from ga_conformance.support.text import inert, visible

if TYPE_CHECKING:
    import rich.progress

_QUIET_SECONDS = 2.0
_LOG_INTERVAL_SECONDS = 10.0
_LONGEST_LINE = 200
_FEW = 1000
_SCREEN = threading.Lock()
_Item = TypeVar("_Item")


@cache
def _display() -> "rich.progress.Progress":
    """Return the terminal's one display. It has a line for each count, as several may run."""
    from rich.console import Console
    from rich.progress import Progress, TextColumn
    from rich.table import Column

    cropped = Column(no_wrap=True, overflow="crop")
    return Progress(
        TextColumn("{task.fields[line]}", markup=False, table_column=cropped),
        console=Console(stderr=True),
        refresh_per_second=4,
        transient=True,
        redirect_stdout=False,
        redirect_stderr=False,
    )


def _line(text: str) -> str:
    return inert(visible(text))[:_LONGEST_LINE]


class Progress:
    """A count of work that shows itself if the `with` block around the work takes long.

    Setting `done` or `detail` draws nothing, and so is cheap: another thread reads them in its own
    time.
    """

    def __init__(self, label: str, total: int = 0, unit: str = "questions") -> None:
        """Without a total, it shows only how long the step has taken."""
        self.done = 0
        #: Shown after the count: what is being asked, or what has been found so far.
        self.detail: object = ""
        self._label, self._total, self._unit = label, total, unit
        self._started = time.monotonic()
        self._live = sys.stderr.isatty()
        self._stopped = threading.Event()
        self._timer = threading.Timer(_QUIET_SECONDS, self._draw if self._live else self._log)
        self._timer.daemon = True

    def __str__(self) -> str:
        elapsed = time.monotonic() - self._started
        so_far = f"{self.done:,}/{self._total:,} {self._unit}, " if self._total else ""
        label = self._label if len(self._label) <= 30 else f"...{self._label[-27:]}"
        return _line(f"{label}: {so_far}{elapsed:.0f} s  {self.detail}".rstrip())

    def _log(self) -> None:
        while not self._stopped.is_set():
            sys.stderr.write(f"{self}\n")
            self._stopped.wait(_LOG_INTERVAL_SECONDS)

    def _draw(self) -> None:
        with _SCREEN:
            display = _display()
            task = display.add_task("", line=self)
            display.start()
            display.console.show_cursor()  # or a killed run would leave the shell without one
        self._stopped.wait()
        with _SCREEN:
            if display.task_ids == [task]:
                display.stop()
            display.remove_task(task)

    def announce(self, text: str) -> None:
        """Stream a result, once the run is long enough for somebody to be waiting."""
        if time.monotonic() - self._started < _QUIET_SECONDS:
            return
        if self._live:
            with _SCREEN:
                _display().console.out(_line(text), highlight=False)
        else:
            sys.stderr.write(f"{_line(text)}\n")

    def __enter__(self) -> Self:
        self._timer.start()
        return self

    def __exit__(self, *details: object) -> None:
        self._stopped.set()
        self._timer.cancel()
        self._timer.join()


def counted(items: Collection[_Item], label: str, unit: str) -> Iterator[_Item]:
    """Yield the items, and show progress if going through them takes long."""
    if len(items) < _FEW:  # not worth a thread
        yield from items
        return
    with Progress(label, len(items), unit) as progress:
        for item in items:
            yield item
            progress.done += 1
