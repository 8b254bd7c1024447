"""The files that an implementation is made of."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from ga_conformance.implementations.commands import command_words
from ga_conformance.support.errors import UserError
from ga_conformance.support.files import content_hash, typed_path

#: What GA loads from its folder. A report may well be written beside these.
BUILD_FILES = (
    ".dll",
    ".exe",
    ".so",
    ".dylib",
    ".deps.json",
    ".runtimeconfig.json",
    ".yaml",
    ".yml",
)


def place_of(name: str) -> Path:
    """Return the path in a name such as `ga:DIR` or `recording:FILE`."""
    return typed_path(name.partition(":")[2])


def _nearest_skill_documents(build: Path) -> list[Path]:
    for folder in (build, *build.resolve().parents):
        if documents := sorted(folder.glob("skills/*/SKILL.md")):
            return documents
    return []


def files_of(name: str, home: Path = Path()) -> list[Path]:
    """List the files of a program, a recording or a build of GA, given its name.

    A fault in the name is left for the run itself to report. A `cmd:` runs in the current folder or
    in `home`, that of the file of defaults.
    """
    kind, _, detail = name.partition(":")
    files: list[Path] = []
    with suppress(OSError, UserError):
        if kind == "cmd":
            for folder in (Path(), home):
                files += (folder / word for word in command_words(detail, folder))
        elif kind == "recording" and detail:
            files.append(place_of(name))
        elif kind == "ga" and detail:
            folder = place_of(name)
            files += sorted(f for f in folder.iterdir() if f.name.lower().endswith(BUILD_FILES))
            files += _nearest_skill_documents(folder)
    return list(filter(os.path.isfile, files))


def fingerprint(name: str, home: Path = Path()) -> str:
    """Return a hash of the contents of all of an implementation's files."""
    digest = hashlib.sha256()
    for path in files_of(name, home):
        with suppress(OSError):
            digest.update(content_hash(path).encode())
    return digest.hexdigest()
