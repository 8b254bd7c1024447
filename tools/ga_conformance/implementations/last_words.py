"""Why a child ended, from its exit status and its standard error."""

import re
import signal

from ga_conformance.support.text import clip

_TAIL_BYTES = 600
_CRASH_BYTES = 16_384
#: .NET gives the cause first, and then a trace that is longer than any tail.
_CRASH = re.compile(rb"(?:Stack overflow|Unhandled exception|Process terminated|Fatal error)\.\s")
_OWN_FRAME = re.compile(r"^ +at (?!System\.|Microsoft\.)([^(\r\n]+)\(", re.MULTILINE)
_TRACE = re.compile(r"^(?: +at |Repeat)", re.MULTILINE)
_WINDOWS_FAULTS = {0xC0000005: "an access violation", 0xC00000FD: "a stack overflow"}


def how_it_ended(status: int) -> str:
    if status < 0:
        return f"was killed by signal {-status} ({signal.strsignal(-status)})"
    if status in _WINDOWS_FAULTS:
        return f"was ended by {_WINDOWS_FAULTS[status]}"
    return f"exited with status {status}"


class LastWords:
    """What is kept of a child's standard error: its end, and .NET's last report of a crash."""

    def __init__(self) -> None:
        self._tail = self._crash = b""

    def add(self, chunk: bytes) -> None:
        recent = self._tail + chunk
        if headings := list(_CRASH.finditer(recent)):
            self._crash = recent[headings[-1].start() :][:_CRASH_BYTES]
        elif self._crash:
            self._crash = (self._crash + chunk)[:_CRASH_BYTES]
        self._tail = recent[-_TAIL_BYTES:]

    @property
    def tail(self) -> str:
        return self._tail.decode(errors="replace").strip()

    @property
    def crash(self) -> str | None:
        """The cause that .NET gave, and the innermost method that is not its own."""
        report = self._crash.decode(errors="replace")
        if not (trace := _TRACE.search(report)):
            return None
        cause = clip(" ".join(report[: trace.start()].split()).removesuffix("."), _TAIL_BYTES)
        method = _OWN_FRAME.search(report)
        return f"{cause}, in {clip(method[1], _TAIL_BYTES)}" if method else cause
