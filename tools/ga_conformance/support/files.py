"""Reading files as people save them, and writing them so that a failure loses nothing."""

import codecs
import errno
import hashlib
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from ga_conformance.support import limits
from ga_conformance.support.errors import UserError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def bundled(name: str) -> Path:
    """Return a data folder, which is in the package if installed, or at a checkout's root."""
    package = Path(__file__).resolve().parents[1]
    installed = package / "_bundled" / name
    return installed if installed.exists() else package.parents[1] / name


def typed_path(text: str) -> Path:
    """Return the path that a user typed, with its ~ expanded."""
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path raises for an unknown ~user)


def real_path(path: Path) -> Path:
    """Follow every link in a path. Unlike `Path.resolve`, this does not raise on a loop."""
    return Path(os.path.realpath(path))


def display_path(path: Path) -> str:
    """Return the path as a person would type it from the current folder."""
    absolute = Path(os.path.normpath(path.absolute()))
    for base in (Path(__file__).resolve().parents[1] / "_bundled", Path.cwd()):
        if absolute.is_relative_to(base):
            return absolute.relative_to(base).as_posix()
    return str(path)


def _encoding(data: bytes) -> str:
    """Tell the encoding by a byte order mark or, for UTF-16 without one, by a zero byte."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    first, second = data[:1], data[1:2]
    if second == b"\0" and first != b"\0":
        return "utf-16-le"
    if first == b"\0" and second != b"\0":
        return "utf-16-be"
    return "utf-8"


def read_text(path: Path) -> str:
    """Read a UTF-8, UTF-16 or UTF-32 file, and return its text with plain line feeds.

    A file that is too large, binary or badly encoded is refused, as a repair could change a prompt.
    """
    try:
        with path.open("rb") as file:
            data = file.read(limits.TEXT_FILE_BYTES + 1)
    except OSError as error:
        raise UserError(f"{path}: cannot read it: {error.strerror}") from None
    if len(data) > limits.TEXT_FILE_BYTES:
        raise UserError(f"{path}: larger than the limit of 10 MB; split it")
    encoding = _encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data[: error.start].decode(encoding, "replace").count("\n") + 1
        raise UserError(
            f"{path}:{line}: not valid {encoding.upper()} text (byte 0x{data[error.start]:02X}); "
            "save the file as UTF-8"
        ) from None
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise UserError(
            f"{path}:{line}: holds a NUL character, so it is binary or mixes encodings "
            "(as `>>` does in Windows PowerShell); save the file as UTF-8"
        )
    return text


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """Write beside the file, and move the result into place only when it is whole."""
    try:
        if path.exists() and not path.is_file():  # a pipe or device cannot be replaced
            with path.open("wb") as stream:
                yield stream
            return
        target = real_path(path)
        if target.is_symlink():
            raise OSError(errno.ELOOP, "its links form a loop")
        target.parent.mkdir(parents=True, exist_ok=True)
        draft = target.with_name(f".{target.name[:50]}.{os.getpid()}.tmp")
        try:
            with draft.open("wb") as file:
                yield file
                file.flush()
                os.fsync(file.fileno())
            # On Windows the mode is only "read-only", and such a draft could not be removed.
            if sys.platform != "win32" and target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"{path}: cannot write it: {error.strerror}") from None


def write_text(path: Path, text: str) -> None:
    with replacing(path) as file:
        file.write(text.encode(errors="backslashreplace"))


def content_hash(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def print_utf8(text: str) -> None:
    """Print text that is meant to be saved or pasted: the same bytes on every system."""
    sys.stdout.flush()
    sys.stdout.buffer.write(text.encode(errors="backslashreplace"))
    sys.stdout.buffer.flush()
