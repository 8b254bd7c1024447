"""One child process, with pipes that can never block the parent."""

import os
import queue
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import IO, cast

from ga_conformance.implementations.last_words import LastWords, how_it_ended
from ga_conformance.implementations.process_tree import ProcessTree
from ga_conformance.support import limits

_POLL_SECONDS = 0.2
_CHUNK_BYTES = 65536
#: How far a child may run ahead while the parent waits for another, or works.
_BYTES_AHEAD = 8 * limits.MB
_ROOM_POLL_SECONDS = 0.02
#: Lets lines gather in the pipe. On Windows it holds too few, and the child would have to wait.
_GATHER_SECONDS = 0 if sys.platform == "win32" else 0.004


class ProcessFault(Exception):
    """The child ended or fell silent while a line was due."""


class Process:
    """A child that is sent lines and gives lines back. A thread serves each of its pipes."""

    def __init__(self, command: Sequence[str], folder: Path | None = None) -> None:
        self._tree = ProcessTree(command, folder)
        self._popen = self._tree.root
        self._batches: queue.SimpleQueue[list[bytes]] = queue.SimpleQueue()
        self._bytes_taken = 0
        self._lines: deque[bytes] = deque()
        self._outbox: queue.SimpleQueue[Iterable[bytes] | None] = queue.SimpleQueue()
        self._stderr = LastWords()
        self._stderr_reader = threading.Thread(target=self._read_stderr, daemon=True)
        self._stderr_reader.start()
        for work in (self._write_stdin, self._read_stdout):
            threading.Thread(target=work, daemon=True).start()

    def _write_stdin(self) -> None:
        with suppress(OSError), cast(IO[bytes], self._popen.stdin) as stdin:
            while (lines := self._outbox.get()) is not None:
                stdin.writelines(lines)
                stdin.flush()

    def _read_stdout(self) -> None:
        """Pass on the child's lines that are not blank, and then an empty one for their end.

        They go in batches, as waking the parent for each line costs more than reading it.
        """
        with cast(IO[bytes], self._popen.stdout) as stdout:
            unfinished, bytes_given, has_ended = b"", 0, False
            while not has_ended and not self._tree.killed:
                chunk = os.read(stdout.fileno(), _CHUNK_BYTES)
                has_ended = not chunk
                *lines, unfinished = (unfinished + chunk).split(b"\n")
                if has_ended or len(unfinished) > limits.REPLY_BYTES + 1:
                    lines.append(unfinished)
                    unfinished = b""
                batch = [line for line in lines if line.strip()]
                if has_ended:
                    batch.append(b"")
                if batch:
                    self._batches.put(batch)
                    bytes_given += sum(map(len, batch))
                while bytes_given - self._bytes_taken > _BYTES_AHEAD and not self._tree.killed:
                    time.sleep(_ROOM_POLL_SECONDS)
                if lines and len(chunk) < _CHUNK_BYTES // 4:
                    time.sleep(_GATHER_SECONDS)

    def _read_stderr(self) -> None:
        with cast(IO[bytes], self._popen.stderr) as stderr:
            while chunk := os.read(stderr.fileno(), _CHUNK_BYTES):
                self._stderr.add(chunk)

    def send(self, lines: Iterable[bytes]) -> None:
        self._outbox.put(lines)

    def _next_line(self, seconds: float) -> bytes:
        """Return a line, which is empty at the end. Raise `queue.Empty` if none comes in time."""
        if not self._lines:
            batch = self._batches.get(timeout=seconds)
            self._bytes_taken += sum(map(len, batch))
            self._lines.extend(batch)
        return self._lines.popleft()

    def receive(self, seconds: float) -> bytes:
        """Return the child's next line. Raise ProcessFault if it ends or stays silent instead."""
        deadline, exited = time.monotonic() + seconds, False
        while True:
            try:
                line = self._next_line(_POLL_SECONDS)
            except queue.Empty:
                if exited:
                    raise self._ended() from None
                # Its offspring may hold the pipe open, so its own exit counts as the end too.
                exited = self._popen.poll() is not None
                if exited or time.monotonic() < deadline:
                    continue
                late = f"timed out: no reply within {seconds:g} s (see --timeout)"
                raise self._fault(late) from None
            if not line:
                raise self._ended()
            return line

    def _ended(self) -> ProcessFault:
        """Make the fault that says why the child's output ended."""
        try:
            status = self._popen.wait(1)
        except subprocess.TimeoutExpired:
            return self._fault("closed its output before replying")
        self._stderr_reader.join(0.5)
        if crash := self._stderr.crash:
            return ProcessFault(f"the program crashed before replying: {crash}")
        return self._fault(f"{how_it_ended(status)} before replying")

    def _fault(self, what: str) -> ProcessFault:
        tail = self._stderr.tail
        return ProcessFault(f"the program {what}" + (f"; its stderr ends: {tail}" if tail else ""))

    def finish(self, seconds: float) -> bytes:
        """End the child's input, let it leave, and return a line that nobody asked for, if any."""
        self._outbox.put(None)
        try:
            return self._next_line(seconds)
        except queue.Empty:
            return b""
        finally:
            with suppress(subprocess.TimeoutExpired):
                self._popen.wait(_POLL_SECONDS)

    def kill(self) -> None:
        self._outbox.put(None)
        self._tree.kill()
