"""From an implementation's name on the command line to the running implementation."""

import os
import re
import shutil
import sys
from dataclasses import dataclass
from pathlib import Path

from ga_conformance.errors import UserError, unknown
from ga_conformance.files import bundled
from ga_conformance.implementations.base import Implementation
from ga_conformance.implementations.child import Child, Children
from ga_conformance.implementations.python import Reference
from ga_conformance.implementations.recording import Recording
from ga_conformance.reference.switches import ALL_FIXES, NO_FIXES, Fixes

#: These answer as GA does at the pin, whatever has happened to GA since.
PINNED = ("reference", "recording")
#: One uncached path question takes GA up to 40 s, and far longer on a busy CI runner.
GA_TIMEOUT = 300.0
COMMAND_TIMEOUT = 60.0

_FORMS = (*PINNED, "reference:fixed", "reference:fix=ID", "ga:DIR", "recording:FILE", "cmd:COMMAND")
_QUOTED = re.compile(r""""([^"]*)"|'([^']*)'""")
_WORD = re.compile(r"""(?:"[^"]*"|(?<![^\s=])'[^']*'|[^\s"']|(?<=[^\s=])')+|(?P<stray>["'])""")


@dataclass(frozen=True)
class Options:
    cold: bool = False
    jobs: int | None = None
    timeout: float | None = None


def split_command(command: str) -> list[str]:
    """Words, grouped by quotes. A backslash is an ordinary character, as in a Windows path."""
    words = []
    for word in _WORD.finditer(command):
        if word["stray"]:
            raise UserError(f"cmd:{command} has a {word['stray']} that is never closed")
        words.append(_QUOTED.sub(lambda quoted: quoted[1] or quoted[2] or "", word[0]))
    if not words:
        raise UserError("cmd: needs a command, as in cmd:./my-implementation")
    return words


def _fixes(variant: str) -> Fixes:
    if variant == "fixed":
        return ALL_FIXES
    if not variant.startswith("fix="):
        raise UserError(unknown("implementation", f"reference:{variant}", _FORMS))
    names = [name.strip() for name in variant.removeprefix("fix=").split(",")]
    for name in names:
        if name not in ALL_FIXES:
            raise UserError(unknown("defect", name, ALL_FIXES))
    return frozenset(names)


def _in_children(name: str, command: list[str], timeout: float, jobs: int) -> Implementation:
    return Child(name, command, timeout) if jobs == 1 else Children(name, command, timeout, jobs)


def _ga(name: str, folder: str, options: Options) -> Implementation:
    jobs = options.jobs or os.cpu_count() or 1
    timeout = options.timeout or GA_TIMEOUT
    # With the shortcut, the jobs are threads of one process, so that they fill one cache.
    threads, processes = (0, jobs) if options.cold else (jobs, 1)
    where = str(Path(folder).expanduser().absolute())
    command = [sys.executable, "-P", "-m", "ga_conformance.bridge", where, str(threads)]
    return _in_children(name, command, timeout, processes)


def open_implementation(name: str, options: Options) -> Implementation:
    kind, _, detail = name.partition(":")
    if name == "recording":
        return Recording(name, bundled("golden/recordings") / "ga.jsonl.xz")
    if kind == "reference":
        return Reference(name, NO_FIXES if name == kind else _fixes(detail))
    if kind == "recording" and detail:
        return Recording(name, Path(detail).expanduser())
    if kind == "ga" and detail:
        return _ga(name, detail, options)
    if kind == "cmd":
        program, *arguments = split_command(detail)
        command = [shutil.which(program) or program, *arguments]
        return _in_children(name, command, options.timeout or COMMAND_TIMEOUT, options.jobs or 1)
    if os.path.isdir(name):  # noqa: PTH112 (unlike Path, it accepts any text)
        raise UserError(f"'{name}' is a folder; to load GA from it, write ga:{name}")
    raise UserError(unknown("implementation", name, _FORMS))
