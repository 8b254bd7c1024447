"""Refusing an output that would destroy one of the run's inputs, or another output."""

import os
import stat
import sys
from argparse import Namespace
from collections.abc import Hashable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from ga_conformance.baseline.read import answers_folder, old_answers_folder
from ga_conformance.implementations.files import BUILD_FILES, files_of, place_of
from ga_conformance.suite.finding import SUFFIXES, spec_files
from ga_conformance.support import config_file
from ga_conformance.support.errors import UserError
from ga_conformance.support.files import bundled, real_path

_REPORTS = ("json", "junit", "markdown", "html")
_ROLES = {"recording": "the recording", "ga": "the build's file", "cmd": "the program's file"}


class _Named(NamedTuple):
    #: For an output, its option; for an input, what it is.
    role: str
    path: Path
    #: Whether it is a folder, all of whose contents go with it.
    whole: bool = False


@cache
def _identity(path: Path) -> Hashable:
    """Return what is the same for every name of a file: links, hard links and other letter case."""
    real = real_path(path)
    with suppress(OSError):
        if (status := real.stat()).st_ino:  # some network drives number no file
            return status.st_dev, status.st_ino
    name = real.name.lower() if sys.platform in ("win32", "darwin") else real.name
    return real if real.parent == real else (_identity(real.parent), name)


@cache
def _folders_around(path: Path) -> set[Hashable]:
    return set(map(_identity, real_path(path).parents))


def _is_within(path: Path, folder: Path) -> bool:
    return _identity(folder) in _folders_around(path)


def _is_device(path: Path) -> bool:
    """Whether a path is a pipe or the null device, to which any number of outputs can go."""
    try:
        mode = path.stat().st_mode
    except OSError:
        return False
    return not (stat.S_ISREG(mode) or stat.S_ISDIR(mode))


def _writes_baseline(arguments: Namespace) -> bool:
    return "regressions" in arguments and arguments.baseline is not None


def _outputs(arguments: Namespace) -> Iterator[_Named]:
    """Yield each file and folder that the command will write."""
    for option in _REPORTS:
        if path := getattr(arguments, option, None):
            yield _Named(f"--{option}", path)
    if path := getattr(arguments, "output", None):
        _refuse_impossible_name(path)
        yield _Named("--output", path)
    if _writes_baseline(arguments):
        yield _Named("--baseline", arguments.baseline)
        _refuse_impossible_name(arguments.baseline)
        yield _Named("the baseline's folder", answers_folder(arguments.baseline), whole=True)
    if folder := getattr(arguments, "cache", None):
        yield _Named("--cache", Path(folder))


def _read_by(implementation: str, home: Path, outputs: list[_Named]) -> Iterator[_Named]:
    """Yield the files that an implementation is made of, which no output may replace."""
    kind, place = implementation.partition(":")[0], place_of(implementation)
    files = [place] if kind == "recording" and place.name else files_of(implementation, home)
    if implementation.startswith("ga:"):  # those in the folders below it too
        below = (real_path(output.path) for output in outputs if _is_within(output.path, place))
        files += (f for f in below if f.name.lower().endswith(BUILD_FILES) and os.path.isfile(f))  # noqa: PTH113
    yield from (_Named(_ROLES[kind], file) for file in files)


def _specs(paths: list[Path], outputs: list[_Named]) -> Iterator[_Named]:
    """Yield the spec files, and refuse an output that a later run would read as one."""
    like_specs = [o for o in outputs if real_path(o.path).suffix.lower() in SUFFIXES]
    for path in paths:
        try:
            yield from (_Named("the spec", file) for file in spec_files([path]))
        except UserError:
            if like_specs:  # otherwise the run reports this, in its reports too
                raise
        for output in like_specs:
            if _is_within(output.path, path):
                below = real_path(output.path).parts[len(real_path(path).parts) :]
                if not any(part.startswith(".") for part in below):
                    raise UserError(
                        f"{output.role} {output.path} would be read as a spec, as it lies in "
                        f"{path}; write it elsewhere"
                    )


def _inputs(arguments: Namespace, outputs: list[_Named]) -> Iterator[_Named]:
    """Yield each file and folder that the command reads."""
    baseline = getattr(arguments, "baseline", None)
    if baseline and baseline.name and not _writes_baseline(arguments):
        yield _Named("the baseline", baseline)
        for folder in dict.fromkeys([answers_folder(baseline), old_answers_folder(baseline)]):
            yield _Named("the baseline's answers in", folder, whole=True)
    yield _Named("the file of defaults", arguments.home / config_file.NAME)
    if prompts := getattr(arguments, "prompts", None):
        yield _Named("the prompt list", prompts)
    yield from (_Named("the prompt list", path) for path in arguments.usual_prompts)
    for side in ("impl", "first", "second"):
        yield from _read_by(getattr(arguments, side, None) or "", arguments.home, outputs)
    yield from _specs([*getattr(arguments, "specs", ()), bundled("specs")], outputs)
    yield _Named("the bundled recordings in", bundled("golden/recordings"), whole=True)


def _identities(named: _Named) -> set[Hashable]:
    walked = os.walk(named.path) if named.whole else ()
    files = [Path(folder, name) for folder, _, names in walked for name in names]
    return set(map(_identity, [named.path, *files]))


def _refuse_overlap(output: _Named, taken: set[Hashable], other: _Named) -> None:
    if (
        not taken.isdisjoint(_identities(other))
        or (other.whole and _is_within(output.path, other.path))
        or (output.whole and _is_within(other.path, output.path))
    ):
        raise UserError(
            f"{output.role} {output.path} would overwrite {other.role} {other.path}; "
            "write it elsewhere"
        )


def _refuse_impossible_name(path: Path) -> None:
    """Refuse a path that cannot be written, before the run.

    Reports are not checked so, as one that cannot be written must not cost the others.
    """
    try:
        if stat.S_ISDIR(path.stat().st_mode):
            raise UserError(f"{path}: cannot write it: it is a folder")
    except FileNotFoundError:
        pass
    except OSError as error:
        raise UserError(f"{path}: cannot write it: {error.strerror}") from None


def check_outputs(arguments: Namespace) -> None:
    """Raise UserError before anything is asked or written."""
    _identity.cache_clear()
    _folders_around.cache_clear()
    outputs = [output for output in _outputs(arguments) if not _is_device(output.path)]
    for position, output in enumerate(outputs):
        taken = _identities(output)
        for other in outputs[:position]:
            _refuse_overlap(output, taken, other._replace(role=f"the output of {other.role}"))
        for other in _inputs(arguments, [output]):
            _refuse_overlap(output, taken, other)
