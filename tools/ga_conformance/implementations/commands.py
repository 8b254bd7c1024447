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
    """Split a command into words, which quotes may group.

    A backslash is an ordinary character, as in a Windows path.
    """
    words = []
    for word in _WORD.finditer(command):
        if word["stray"]:
            raise UserError(f"cmd:{command} has a {word['stray']} that is never closed")
        words.append(_QUOTED.sub(lambda quoted: quoted[1] or quoted[2] or "", word[0]))
    if not words:
        raise UserError("cmd: needs a command, as in cmd:./my-implementation")
    return words


def _find_on_windows(program: str) -> str:
    """Return a program's full path as a Windows shell finds it, or else its name as it is.

    Each suffix is tried, as npm puts a shell script `tool` beside `tool.cmd`, and `which` may
    prefer the script.
    """
    suffixes = [*filter(None, os.environ.get("PATHEXT", "").lower().split(";"))]
    suffixes = suffixes or [".exe", *_BATCH_SUFFIXES]
    names = [program + suffix for suffix in suffixes]
    if Path(program).suffix.lower() in suffixes:
        names = [program]
    paths = [path for path in map(shutil.which, names) if path]
    # As in a shell, an earlier folder outranks an earlier suffix.
    folders = [Path(), *map(Path, os.get_exec_path())]
    paths.sort(key=lambda path: [*folders, Path(path).parent].index(Path(path).parent))
    # cmd.exe, which runs a batch file, takes a forward slash for the start of a switch.
    return str(Path(paths[0]).absolute()) if paths else program


def command_words(command: str, folder: Path = Path()) -> list[str]:
    """Return the words of a `cmd:` command, with the program's path as found from `folder`."""
    program, *arguments = split_command(command)
    with chdir(folder):
        if sys.platform == "win32":
            return [_find_on_windows(program), *arguments]
        return [shutil.which(program) or program, *arguments]


def _batch_word(word: str) -> str:
    """Quote a word for cmd.exe, and double each quote in it and the backslashes before one."""
    if _PLAIN_IN_BATCH.fullmatch(word):
        return word
    return '"' + re.sub(r'(\\*)("|\Z)', r"\1\1\2\2", word) + '"'


def as_started(words: Sequence[str]) -> str | Sequence[str]:
    """Return what `Popen` is given: the words or, for a batch file, a quoted command line.

    A batch file is run by cmd.exe, which would obey a bare `&` or `>` in an argument.
    """
    if sys.platform != "win32" or not words[0].lower().endswith(_BATCH_SUFFIXES):
        return words
    shell = os.environ.get("COMSPEC", "cmd.exe")
    return f'"{shell}" /d /s /c "{" ".join(map(_batch_word, words))}"'
