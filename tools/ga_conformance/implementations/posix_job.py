"""What a job object does on Windows: end a child's offspring, even once we are gone."""

import os
import signal
import subprocess
import sys
from contextlib import suppress

assert sys.platform != "win32"

#: Its input ends when this process does, however that comes about.
_WATCHER = 'read group && { read nothing; kill -s KILL -- "-$group"; }'


class Job:
    """A process group that is killed at `end`, or by a watching shell if we die first."""

    def __init__(self) -> None:
        self._watcher = subprocess.Popen(
            _WATCHER,
            shell=True,
            bufsize=0,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        self._group: int | None = None

    def adopt(self, pid: int) -> None:
        """Take in a process that leads a group of its own."""
        assert self._watcher.stdin is not None
        self._group = pid
        self._watcher.stdin.write(b"%d\n" % pid)

    def end(self) -> None:
        if self._group is not None:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(self._group, signal.SIGKILL)
        with self._watcher:
            self._watcher.kill()
