"""The files that an implementation is made of."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from ga_conformance.implementations.commands import command_words
from ga_conformance.support.errors import UserError
from ga_conformance.support.files import typed_path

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
    """Of `ga:DIR` or `recording:FILE`."""
    return typed_path(name.partition(":")[2])


def files_of(name: str, home: Path = Path()) -> list[Path]:
    """A fault in the name is left for the run itself to report.

    A `cmd:` runs in the current folder or in `home`, that of the file of defaults.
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
            above = (folder, *folder.resolve().parents)
            files += next(filter(None, (sorted(f.glob("skills/*/SKILL.md")) for f in above)), [])
    return list(filter(os.path.isfile, files))


def fingerprint(name: str, home: Path = Path()) -> str:
    """Changes with the content of any of them."""
    digest = hashlib.sha256()
    for path in files_of(name, home):
        with suppress(OSError), path.open("rb") as file:
            digest.update(hashlib.file_digest(file, "sha256").digest())
    return digest.hexdigest()
