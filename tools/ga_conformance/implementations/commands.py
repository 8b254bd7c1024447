"""From the text after `cmd:` to the program that the system starts, with no shell between."""

import os
import re
import shutil
import sys
from collections.abc import Sequence
from contextlib import chdir
from pathlib import Path

from ga_conformance.support.errors import UserError

_QUOTED = re.compile(r""""([^"]*)"|'([^']*)'""")
_WORD = re.compile(r"""(?:"[^"]*"|(?<![^\s=])'[^']*'|[^\s"']|(?<=[^\s=])')+|(?P<stray>["'])""")
_BATCH_SUFFIXES = (".bat", ".cmd")
_PLAIN_IN_BATCH = re.compile(r"[\w#$*+\-./:?@\\=]+")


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


def _find_on_windows(program: str) -> str:
    """npm puts a shell script `tool` beside `tool.cmd`, and `which` may prefer the script."""
    suffixes = [*filter(None, os.environ.get("PATHEXT", "").lower().split(";"))]
    suffixes = suffixes or [".exe", *_BATCH_SUFFIXES]
    names = [program + suffix for suffix in suffixes]
    if Path(program).suffix.lower() in suffixes:
        names = [program]
    found = [path for path in map(shutil.which, names) if path]
    # As in a shell, an earlier folder outranks an earlier suffix.
    folders = [Path(), *map(Path, os.get_exec_path())]
    found.sort(key=lambda path: [*folders, Path(path).parent].index(Path(path).parent))
    # cmd.exe, which runs a batch file, takes a forward slash for the start of a switch.
    return str(Path(found[0]).absolute()) if found else program


def command_words(command: str, folder: Path = Path()) -> list[str]:
    """The words of a `cmd:` command, the first being the program's path if `folder` finds it."""
    program, *arguments = split_command(command)
    with chdir(folder):
        if sys.platform == "win32":
            return [_find_on_windows(program), *arguments]
        return [shutil.which(program) or program, *arguments]


def _batch_word(word: str) -> str:
    if _PLAIN_IN_BATCH.fullmatch(word):
        return word
    return '"' + re.sub(r'(\\*)("|\Z)', r"\1\1\2\2", word) + '"'


def as_started(words: Sequence[str]) -> str | Sequence[str]:
    """What `Popen` is given. cmd.exe runs a batch file, and would obey a bare `&` or `>`."""
    if sys.platform != "win32" or not words[0].lower().endswith(_BATCH_SUFFIXES):
        return words
    shell = os.environ.get("COMSPEC", "cmd.exe")
    return f'"{shell}" /d /s /c "{" ".join(map(_batch_word, words))}"'
