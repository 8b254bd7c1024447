"""The files in a baseline's folder, each with the digest by which the baseline vouches for it.

Each skill has files of its own, so that branches which accept different skills merge.
"""

import hashlib
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from ga_conformance.contract.questions import Question
from ga_conformance.store import (
    asked_file,
    old_packed_file,
    packed_file,
    plain_file,
    stored,
    transaction,
)
from ga_conformance.store.stored import Damaged, Kept, Newer
from ga_conformance.support.errors import UserError

#: A skill's files, as the baseline calls them.
LISTED, SPACES, ASKED = "listed", "spaces", "asked"
#: In place of a digest, for a file of format 1.
NO_DIGEST = ""
_SUFFIXES = {LISTED: ".answers.txt", SPACES: ".answers.xz", ASKED: ".asked.answers.xz"}
#: A repository may ignore `*.txt`, as GA's does. The nearest `.gitignore` has the last word.
_FOR_GIT = {
    ".gitattributes": b"*.answers.xz binary\n",
    ".gitignore": f"!*.answers.*\n!.git*\n/{transaction.WAITING}/\n".encode(),
}
_NOT_VOUCHED_FOR = "it is not the file that the baseline was written with"
_PLAIN_NAME = re.compile(r"(?!(?:con|prn|aux|nul|com\d|lpt\d)\Z)[a-z0-9][a-z0-9-]{0,39}")
_CONFLICT = re.compile(rb"^(?:<{7}|>{7})(?: |\r?$)|^={7}\r?$", re.MULTILINE)

_Record = TypeVar("_Record")


class Lost(UserError):
    """A file of answers is missing or damaged. Only asking its questions again can replace it."""


def path_of(folder: Path, skill: str, kind: str) -> Path:
    """By the skill's name where every file system keeps that apart; otherwise with a hash of it."""
    if not _PLAIN_NAME.fullmatch(skill):
        digest = hashlib.sha256(skill.encode(errors="surrogatepass")).hexdigest()
        skill = f"{re.sub('[^A-Za-z0-9]+', '-', skill).strip('-')[:40]}_{digest[:12]}"
    return folder / (skill + _SUFFIXES[kind])


def holds_answers(folder: Path) -> bool:
    return any(folder.glob("*.answers.*"))


def _bytes_of(path: Path) -> bytes:
    """Nothing, if there is no such file."""
    try:
        with path.open("rb") as file:
            return file.read(min(path.stat().st_size, stored.FILE_BYTES) + 1)
    except FileNotFoundError:
        return b""
    except OSError as error:
        raise UserError(f"{path}: cannot read it: {error.strerror}") from None


def _digest(kind: str, data: bytes) -> str:
    return transaction.short_digest(plain_file.normalised(data) if kind == LISTED else data)


def _answers(
    skill: str, kind: str, data: bytes, digests: Collection[str], digests_only: bool = False
) -> Iterable[tuple[Question, Kept]]:
    stored.check_limit(len(data), stored.FILE_BYTES, "bytes")
    is_vouched_for = _digest(kind, data) in digests
    if not is_vouched_for and NO_DIGEST not in digests:
        raise Damaged(_NOT_VOUCHED_FOR)
    if kind == LISTED:
        due = stored.FORMAT if is_vouched_for else 1
        return plain_file.parse(skill, plain_file.normalised(data), due).items()
    form = packed_file if is_vouched_for else old_packed_file
    answers: Iterable[tuple[Question, Kept]] = form.parse(skill, data, digests_only)
    return answers


@contextmanager
def _reading(path: Path) -> Iterator[bytes]:
    """Give the file's bytes, and turn any fault that is found in them into an error for users."""
    data = _bytes_of(path)
    try:
        yield data
    except Newer as number:
        raise UserError(
            f"{path}: these answers are in format {number}, and this release reads format "
            f"{stored.FORMAT}; upgrade ga-conformance"
        ) from None
    except MemoryError:
        raise UserError(f"{path}: cannot read it: there is not enough memory") from None
    except Damaged as fault:
        if marker := _CONFLICT.search(data):
            line = data.count(b"\n", 0, marker.start()) + 1
            raise Lost(
                f"{path}:{line}: holds an unresolved merge conflict; run `accept` on the merged "
                "build"
            ) from None
        raise Lost(
            f"{path}: these accepted answers are damaged: {fault}; restore the file from version "
            "control, or run `accept` again"
        ) from None


def read_answers(
    folder: Path, skill: str, kind: str, digests: Collection[str], digests_only: bool = False
) -> Iterator[tuple[Question, Kept]]:
    """Yield the answers in one of a skill's files, which must have one of these digests."""
    with _reading(path_of(folder, skill, kind)) as data:
        yield from _answers(skill, kind, data, digests, digests_only)


def check_digest(folder: Path, skill: str, kind: str, digest: str) -> None:
    with _reading(path_of(folder, skill, kind)) as data:
        if _digest(kind, data) != digest:
            raise Damaged(_NOT_VOUCHED_FOR)


def read_asked(
    folder: Path, skill: str, digest: str, restore: Callable[[str, Any], _Record]
) -> _Record:
    """Return what was asked of a skill, as `restore` makes it from the skill and the JSON."""
    with _reading(path_of(folder, skill, ASKED)) as data:
        if _digest(ASKED, data) != digest:
            raise Damaged(_NOT_VOUCHED_FOR)
        try:
            return restore(skill, asked_file.parse(skill, data))
        except (ValueError, TypeError, LookupError, RecursionError):
            raise Damaged("its record cannot be read") from None


def rendered_asked(folder: Path, skill: str, record: Mapping[str, Any]) -> tuple[str, bytes | None]:
    """Return the file's digest, and its bytes unless the file on disk holds this record."""
    on_disk = _bytes_of(path_of(folder, skill, ASKED))
    content = asked_file.render(skill, record)
    if packed_file.holds(on_disk, content):
        return _digest(ASKED, on_disk), None
    data = packed_file.pack(content)
    return _digest(ASKED, data), data


def asked_files(folder: Path) -> list[Path]:
    return sorted(folder.glob(f"*{_SUFFIXES[ASKED]}"))


def rendered(
    folder: Path, skill: str, kind: str, answers: Mapping[Question, Kept]
) -> tuple[str, bytes | None]:
    """The file's digest, and its bytes unless the file on disk has that content already."""
    found = _bytes_of(path := path_of(folder, skill, kind))
    if kind == LISTED:
        data = plain_file.render(skill, answers)
        if plain_file.normalised(found) == data:
            return _digest(kind, found), None
    else:
        if packed_file.holds(found, packed_file.render(skill, answers)):
            return _digest(kind, found), None
        data = packed_file.pack(packed_file.render(skill, answers))
    digest = _digest(kind, data)
    try:
        back = _answers(skill, kind, data, [digest])
        if sum(q in answers and answers[q].text == kept.text for q, kept in back) != len(answers):
            raise Damaged("it does not read back as it was written")
    except Damaged as fault:
        raise UserError(f"{path}: cannot keep these answers: {fault}") from None
    return digest, data


def files_for_git(folder: Path, has_answers: bool) -> dict[str, bytes | None]:
    """Those to write, or to remove with the last answer. A user's own stay as they are."""
    if has_answers:
        return {name: data for name, data in _FOR_GIT.items() if not _bytes_of(folder / name)}
    found = {name: plain_file.normalised(_bytes_of(folder / name)) for name in _FOR_GIT}
    return {name: None for name, data in _FOR_GIT.items() if found[name] == data}
