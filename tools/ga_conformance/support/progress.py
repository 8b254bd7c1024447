"""Progress on standard error: a live line in a terminal, an occasional one in a log."""

import shutil
import sys
import threading
import time
from typing import Self

from ga_conformance.support.text import inert, visible

_QUIET_SECONDS = 2.0
_LOG_INTERVAL_SECONDS = 10.0


class Progress:
    def __init__(self, label: str, total: int, unit: str = "questions") -> None:
        self.done = 0
        #: Shown after the count: what is being asked, or what has been found so far.
        self.detail: object = ""
        self._label, self._total, self._unit = label, total, unit
        self._started = time.monotonic()
        self._live = sys.stderr.isatty()
        self._width = 0
        self._stopped = threading.Event()
        self._ticker = threading.Thread(target=self._tick, daemon=True)

    def _tick(self) -> None:
        wait = _QUIET_SECONDS
        while not self._stopped.wait(wait):
            elapsed = time.monotonic() - self._started
            counted = f"{self.done:,}/{self._total:,} {self._unit}, {elapsed:.0f} s"
            self._show(f"{self._label[-30:]}: {counted}  {self.detail}".rstrip())
            wait = 0.25 if self._live else _LOG_INTERVAL_SECONDS

    def _show(self, text: str) -> None:
        line = inert(visible(text))[: shutil.get_terminal_size().columns - 1 if self._live else 160]
        sys.stderr.write(f"\r{line:<{self._width}}" if self._live else line + "\n")
        sys.stderr.flush()
        self._width = len(line) if self._live else 0

    def announce(self, text: str) -> None:
        """Stream a result, once the run is long enough for somebody to be waiting."""
        if time.monotonic() - self._started > _QUIET_SECONDS:
            self._clear()
            print(inert(visible(text))[:200], file=sys.stderr, flush=True)

    def _clear(self) -> None:
        if self._width:
            sys.stderr.write(f"\r{'':<{self._width}}\r")

    def __enter__(self) -> Self:
        self._ticker.start()
        return self

    def __exit__(self, *details: object) -> None:
        self._stopped.set()
        self._ticker.join()
        self._clear()
