"""Finding the spec files that `--specs` names."""

import os
from collections.abc import Iterable, Iterator
from pathlib import Path

from ga_conformance.support.errors import UserError
from ga_conformance.support.files import real_path

SUFFIXES = (".yaml", ".yml")


def _files_under(folder: Path, walked: set[Path]) -> Iterator[Path]:
    """Yield the YAML files in a folder and below it, except hidden ones.

    Links are followed, except to a folder that was already walked or that holds this one.
    """
    real = real_path(folder)
    walked.add(real)
    try:
        entries = sorted(folder.iterdir())
    except OSError as error:
        raise UserError(f"{folder}: cannot read it: {error.strerror}") from None
    for entry in entries:
        if entry.name.startswith("."):
            continue
        if os.path.isdir(entry):  # noqa: PTH112 (unlike Path, it never raises)
            target = real_path(entry)
            if target not in walked and not real.is_relative_to(target):
                yield from _files_under(entry, walked)
        elif entry.suffix.lower() in SUFFIXES:
            yield entry
        elif not entry.suffix and not os.path.exists(entry):  # noqa: PTH110
            raise UserError(f"{entry}: a link that leads nowhere; mend it or remove it")


def spec_files(paths: Iterable[Path]) -> list[Path]:
    """List the spec files at these paths, each once however many names or links lead to it."""
    files: dict[Path, Path] = {}
    for path in paths:
        its_files = [path]
        if os.path.isdir(path):  # noqa: PTH112
            its_files = list(_files_under(path, set()))
            if not its_files:
                raise UserError(f"{path}: holds no .yaml file")
        for file in its_files:
            files.setdefault(real_path(file), file)
    return list(files.values())
