"""Replacing a baseline and its folder's files, so that they are all old or all new.

New files wait in a folder that Git ignores, with a note of the baseline that they belong to.
Renaming that baseline into place decides. Whoever comes next, if the writer was killed, moves the
waiting files into place if the baseline on disk is theirs, and drops them if it is not.
"""

import os
import shutil
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from ga_conformance.support.errors import UserError
from ga_conformance.support.files import real_path
from ga_conformance.support.text import digest_of_bytes

WAITING = "waiting.tmp"
_NEW, _GONE, _NOTE = "new-", "gone-", "for-"
_PATIENCE_SECONDS = 60


def short_digest(data: bytes) -> str:
    return digest_of_bytes(data)[:8].hex()


def version_of(baseline: Path) -> str:
    """Return a digest of the baseline's file, or nothing if there is no such file."""
    try:
        return short_digest(baseline.read_bytes()) if baseline.is_file() else ""
    except OSError as error:
        raise UserError(f"{baseline}: cannot read it: {error.strerror}") from None


@contextmanager
def _locked(baseline: Path) -> Iterator[None]:
    """Keep other writers out. The lock lies outside the checkout, as it is never removed."""
    from filelock import FileLock, Timeout

    name = short_digest(os.fsencode(os.path.normcase(real_path(baseline))))
    try:
        lock = Path(tempfile.gettempdir(), f"ga-conformance-{name}.lock")
        with FileLock(lock, _PATIENCE_SECONDS, mode=0o666):
            yield
    except Timeout:
        raise UserError(f"{baseline}: another `accept` is still writing it") from None
    except OSError as error:
        raise UserError(f"{baseline}: cannot write it: {error.strerror or error}") from None


def _write(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())


def _move_into_place(waiting: Path, folder: Path) -> None:
    for file in sorted(waiting.iterdir()):
        if file.name.startswith(_NEW):
            file.replace(folder / file.name.removeprefix(_NEW))
        elif file.name.startswith(_GONE):
            (folder / file.name.removeprefix(_GONE)).unlink(missing_ok=True)
            file.unlink()


def _settle(baseline: Path, folder: Path) -> None:
    """Move the waiting files into place if they belong to the baseline on disk, or drop them.

    This too may be killed at any point. So the note outlasts files that are wanted, and goes before
    files that are not, and the `.gitignore` that hides them all goes last.
    """
    waiting = folder / WAITING
    if waiting.is_dir():
        if (waiting / (_NOTE + version_of(baseline))).exists():
            _move_into_place(waiting, folder)
        for note in list(waiting.glob(f"{_NOTE}*")):
            note.unlink()
        for file in list(waiting.iterdir()):
            if file.name != ".gitignore":
                file.unlink()
        shutil.rmtree(waiting)
    with suppress(OSError):  # unless it is empty
        folder.rmdir()


def recover(baseline: Path, folder: Path) -> None:
    """Finish or undo the work of a writer that was killed."""
    if os.path.isdir(folder / WAITING):  # noqa: PTH112 (unlike Path, it never raises)
        with _locked(baseline):
            _settle(baseline, folder)


def _stage(waiting: Path, content: bytes, files: Mapping[str, bytes | None]) -> None:
    waiting.mkdir(parents=True)
    _write(waiting / ".gitignore", b"*\n")
    for name, data in files.items():
        _write(waiting / ((_GONE if data is None else _NEW) + name), data or b"")
    _write(waiting / "baseline", content)
    _write(waiting / (_NOTE + short_digest(content)), b"")


def replace(
    baseline: Path, content: bytes, folder: Path, files: Mapping[str, bytes | None], was: str | None
) -> None:
    """Replace the baseline with `content`, write `files` in its folder, and remove those of None.

    `was` is the version that the new baseline builds on. If another is on disk, nothing is written,
    as that would lose somebody's work.
    """
    target, draft = real_path(baseline), folder / WAITING / "baseline"
    with _locked(baseline):
        _settle(baseline, folder)
        if was is not None and version_of(baseline) not in (was, short_digest(content)):
            raise UserError(
                f"{baseline} was not written: another `accept`, or Git, changed it during this "
                "run. Run `accept` again"
            )
        try:
            _stage(draft.parent, content, files)
            if os.name != "nt" and target.exists():  # a read-only draft would be stuck there
                shutil.copymode(target, draft)
            draft.replace(target)
            _settle(baseline, folder)
        except BaseException:
            _settle(baseline, folder)
            raise
