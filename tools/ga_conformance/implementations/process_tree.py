"""Starting a child so that it misses the terminal's Ctrl-C, and ends with all its offspring."""

import atexit
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from ga_conformance.implementations.commands import as_started

if sys.platform == "win32":
    from ga_conformance.implementations.windows_job import CREATE_SUSPENDED, Job

    _FLAGS = subprocess.CREATE_NEW_PROCESS_GROUP | CREATE_SUSPENDED
else:
    from ga_conformance.implementations.posix_job import Job

    _FLAGS = 0


class ProcessTree:
    """A child process and all that it starts, which `kill` ends together."""

    def __init__(self, command: Sequence[str], folder: Path | None = None) -> None:
        self.killed = False
        self._job = Job()
        try:
            self.root = subprocess.Popen(
                as_started(command),
                cwd=folder,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=subprocess.PIPE,
                start_new_session=True,
                creationflags=_FLAGS,
            )
        except OSError:
            self._job.end()
            raise
        atexit.register(self.kill)  # an interrupt may come before anybody holds this tree
        self._job.adopt(self.root.pid)

    def kill(self) -> None:
        if self.killed:
            return
        self.killed = True
        self._job.end()
        with suppress(PermissionError):  # Windows says so of a process that is already ending
            self.root.kill()
        self.root.wait()
        atexit.unregister(self.kill)
