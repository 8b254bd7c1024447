"""Running programs/faulty.py, and watching the processes that it starts."""

import json
import subprocess
import time

import psutil
import pytest

from common import COMMAND, TESTS, cmd

SPEC = """\
format: 1
cases:
  - {id: before, skill: set-vector, sets: [[0, 2]], expect: {vectors: [[0, 1, 0, 0, 0, 0]]}}
  - {id: hit, skill: set-vector, sets: [[0, 1]], expect: {vectors: [[1, 0, 0, 0, 0, 0]]}}
  - {id: after, skill: set-vector, sets: [[0, 3]], expect: {vectors: [[0, 0, 1, 0, 0, 0]]}}
"""
SLOW = ("hangs", "stops-reading", "floods-stderr", "never-greets")


class Trial:
    def __init__(self, folder, fault, cli=None):
        """With `cli`, the command runs in this process, which is quicker."""
        self._cli = cli
        self.folder, self.pid_file = folder, folder / "pids"
        self.name = cmd(TESTS / "programs/faulty.py", fault, self.pid_file)
        self.timeout = "3" if fault in SLOW else "60"
        (folder / "spec.yaml").write_text(SPEC)

    def run(self, *arguments):
        arguments = arguments or ("check", self.name, "--specs", "spec.yaml")
        run = self._cli or self._as_a_program
        status, out, err, *_ = run(*arguments, "--timeout", self.timeout, "--json", "report.json")
        assert "Traceback" not in out + err
        self.assert_no_process_is_left()
        self.report = json.loads((self.folder / "report.json").read_bytes())
        return status

    def _as_a_program(self, *arguments):
        command = [*COMMAND, *arguments]
        done = subprocess.run(command, cwd=self.folder, capture_output=True, text=True, timeout=120)
        return done.returncode, done.stdout, done.stderr

    @property
    def pids(self):
        return (
            [int(pid) for pid in self.pid_file.read_text().split()]
            if self.pid_file.exists()
            else []
        )

    def assert_no_process_is_left(self):
        wait_until(lambda: not any(map(is_alive, self.pids)))


def is_alive(pid):
    try:
        return psutil.Process(pid).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def wait_until(condition):
    deadline = time.monotonic() + 120
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.05)


posix_only = pytest.mark.platforms("linux", "darwin")
windows_only = pytest.mark.platforms("win32")
