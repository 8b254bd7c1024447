"""What a long run shows while it lasts."""

import io
import subprocess
import sys
import threading

import pytest

from ga_conformance.support import progress
from ga_conformance.support.progress import Progress

FOREIGN = "[bold]a[/] :smile: {0} \x1b[31m\n##[error]"
SHOWN = r"[bold]a[/] :smile: {0} \u001b[31m\n##\[error]"
ERASE, HIDE_CURSOR, SHOW_CURSOR = "\x1b[2K", "\x1b[?25l", "\x1b[?25h"


class Stream(io.StringIO):
    def __init__(self, is_terminal):
        super().__init__()
        self.isatty = lambda: is_terminal
        self._written = threading.Condition()

    def write(self, text):
        with self._written:
            self._written.notify_all()
            return super().write(text)

    def wait_for(self, text):
        with self._written:
            assert self._written.wait_for(lambda: text in self.getvalue(), 30), self.getvalue()


@pytest.fixture
def stderr(monkeypatch, capsys):
    """Makes standard error a terminal or a log, on which progress shows at once."""

    def replace(is_terminal):
        monkeypatch.setattr(sys, "stderr", Stream(is_terminal))
        return sys.stderr

    monkeypatch.setattr(progress, "_QUIET_SECONDS", 0)
    monkeypatch.setattr("rich.console.detect_legacy_windows", lambda: False)
    for name, value in {"TERM": "xterm", "COLUMNS": "100", "TTY_COMPATIBLE": "1"}.items():
        monkeypatch.setenv(name, value)
    progress._display.cache_clear()
    yield replace
    progress._display.cache_clear()
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize("is_terminal", [False, True])
def test_a_short_run_shows_nothing(stderr, monkeypatch, is_terminal):
    stream = stderr(is_terminal)
    monkeypatch.setattr(progress, "_QUIET_SECONDS", 600)
    with Progress("ga", 2) as run:
        run.done += 1
        run.announce("fixed")
    assert stream.getvalue() == ""


def test_a_short_run_does_not_load_the_display():
    program = (
        "import sys; from ga_conformance.support import progress\n"
        "sys.stderr.isatty = lambda: True; progress._QUIET_SECONDS = 600\n"
        "with progress.Progress('ga', 1) as run: run.announce('fixed')\n"
        "print('rich.progress' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "False\n"


def test_a_log_gets_plain_lines(stderr, monkeypatch):
    stream = stderr(is_terminal=False)
    monkeypatch.setattr(progress, "_LOG_INTERVAL_SECONDS", 0.01)
    with Progress("fuzz", 2000, "prompts") as run:
        stream.wait_for("fuzz: 0/2,000 prompts, ")
        run.done, run.detail = 1500, FOREIGN
        stream.wait_for("fuzz: 1,500/2,000 prompts, ")
        stream.wait_for(f" s  {SHOWN}\n")
        run.announce("::error::" + "x" * 1000)
    lines = stream.getvalue().split("\n")
    assert all(line.isprintable() and len(line) <= 200 for line in lines)
    assert any(line.startswith(r"\::error::xxx") for line in lines)


def test_a_terminal_gets_a_cropped_line_that_is_erased(stderr):
    stream = stderr(is_terminal=True)
    with Progress("ga", 9) as run:
        run.done, run.detail = 4, FOREIGN + "x" * 100
        stream.wait_for(f" s  {SHOWN}x")
        run.announce(FOREIGN)
        stream.wait_for(f"{ERASE}{SHOWN}\nga: 4/9 questions, ")
        assert stream.getvalue().rfind(SHOW_CURSOR) > stream.getvalue().rfind(HIDE_CURSOR)
    assert "x" * 50 not in stream.getvalue()
    assert stream.getvalue().endswith(ERASE)


def test_counts_that_overlap_have_a_line_each_and_end_in_any_order(stderr):
    stream = stderr(is_terminal=True)
    first = Progress("old", 1).__enter__()
    stream.wait_for("old: 0/1")
    with Progress("new", 2) as second:
        stream.wait_for("\nnew: 0/2")
        first.__exit__()
        second.done = 1
        stream.wait_for(f"{ERASE}new: 1/2")
    assert stream.getvalue().endswith(ERASE)


def test_a_step_with_nothing_to_count_shows_its_time(stderr):
    log = stderr(is_terminal=False)
    with Progress("grouping the changes"):
        log.wait_for(" s\n")
    assert log.getvalue().split()[:3] == ["grouping", "the", "changes:"]
    assert "/" not in log.getvalue()
