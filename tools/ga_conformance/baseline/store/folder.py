"""The files in a baseline's folder, each with the digest by which the baseline vouches for it.

Each skill has files of its own, so that branches which accept different skills merge.
"""

import hashlib
import os
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from contextlib import contextmanager
from enum import StrEnum
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from ga_conformance.baseline.store import (
    old_packed_file,
    packed_file,
    plain_file,
    record_file,
    stored,
    transaction,
)
from ga_conformance.baseline.store.stored import Damaged, Kept, Newer, Shown
from ga_conformance.pack_api.questions import Question
from ga_conformance.support.errors import UserError

#: In place of a digest, for a file of format 1.
NO_DIGEST = ""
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


class FileKind(StrEnum):
    """What a file holds, by the word that the baseline has for it."""

    #: The texts of the specs' and the examples' answers, for people to read.
    LISTED = "listed"
    #: The notes on those answers, which people need not read.
    NOTES = "notes"
    #: The other answers, with their notes.
    SPACES = "spaces"
    #: The answers to the probes, with all their cells.
    PROBES = "probes"
    #: A record of one skill's votes on the prompts of all skills.
    VOTES = "votes"
    #: A record of what was asked.
    ASKED = "asked"


#: The folder's rules for Git, which users have committed, cover only names that end like these.
_SUFFIXES = {
    FileKind.LISTED: ".answers.txt",
    FileKind.NOTES: ".notes.answers.xz",
    FileKind.SPACES: ".answers.xz",
    FileKind.PROBES: ".probes.answers.xz",
    FileKind.VOTES: ".votes.answers.xz",
    FileKind.ASKED: ".asked.answers.xz",
}


def _safe(name: str) -> str:
    """Return the name itself if every file system keeps it apart, or else with a hash of it."""
    if _PLAIN_NAME.fullmatch(name):
        return name
    digest = hashlib.sha256(name.encode(errors="surrogatepass")).hexdigest()
    return f"{re.sub('[^A-Za-z0-9]+', '-', name).strip('-')[:40]}_{digest[:12]}"


class FileId(NamedTuple):
    """One file of the folder."""

    skill: str
    kind: FileKind
    #: Where a skill's answers are about other skills, each of those has files of its own.
    filed_under: str = ""

    @property
    def name(self) -> str:
        infix = f".of-{_safe(self.filed_under)}" if self.filed_under else ""
        return _safe(self.skill) + infix + _SUFFIXES[self.kind]


class Rendered(NamedTuple):
    digest: str
    #: None if the file on disk has that content already, and is to be left alone.
    data: bytes | None


def holds_answers(folder: Path) -> bool:
    return any(folder.glob("*.answers.*"))


def names_on_disk(folder: Path, skill: str) -> list[str]:
    """Return the names of a skill's files in the folder, but for the record of what was asked."""
    start, endings = f"{_safe(skill)}.", tuple(_SUFFIXES.values())
    names = os.listdir(folder) if os.path.isdir(folder) else []  # noqa: PTH112, PTH208
    own = {name for name in names if name.startswith(start) and name.endswith(endings)}
    return sorted(own - {FileId(skill, FileKind.ASKED).name})


def files_of_skills(folder: Path, skills: Collection[str]) -> list[Path]:
    """Return every file that the folder has for some skills, whether or not a baseline names it."""
    return sorted(path for skill in skills for path in folder.glob(f"{_safe(skill)}.*"))


def names_of_asked(folder: Path) -> list[str]:
    return sorted(path.name for path in folder.glob(f"*{_SUFFIXES[FileKind.ASKED]}"))


def _bytes_of(path: Path) -> bytes:
    """Return a file's bytes, to just beyond the limit, or none if there is no such file."""
    try:
        with path.open("rb") as file:
            return file.read(min(path.stat().st_size, stored.FILE_BYTES) + 1)
    except FileNotFoundError:
        return b""
    except OSError as error:
        raise UserError(f"{path}: cannot read it: {error.strerror}") from None


def _digest(file: FileId, data: bytes) -> str:
    is_plain = file.kind is FileKind.LISTED
    return transaction.short_digest(plain_file.normalised(data) if is_plain else data)


def digest_on_disk(folder: Path, file: FileId) -> str:
    return _digest(file, _bytes_of(folder / file.name))


def _lost(path: Path, data: bytes, fault: str) -> Lost:
    if marker := _CONFLICT.search(data):
        line = data.count(b"\n", 0, marker.start()) + 1
        return Lost(
            f"{path}:{line}: holds an unresolved merge conflict; run `accept` on the merged build"
        )
    return Lost(
        f"{path}: these accepted answers are damaged: {fault}; restore the file from version "
        "control, or run `accept` again"
    )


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
        raise _lost(path, data, str(fault)) from None


def check_digest(folder: Path, file: FileId, digests: Collection[str]) -> None:
    """Raise `Lost` unless the file has one of these digests."""
    with _reading(folder / file.name) as data:
        if _digest(file, data) not in digests:
            raise Damaged(_NOT_VOUCHED_FOR)


def _answers(
    file: FileId, data: bytes, digests: Collection[str], digests_only: bool = False
) -> Iterable[tuple[Question, Kept]]:
    stored.check_limit(len(data), stored.FILE_BYTES, "bytes")
    is_vouched_for = _digest(file, data) in digests
    if not is_vouched_for and NO_DIGEST not in digests:
        raise Damaged(_NOT_VOUCHED_FOR)
    if file.kind is FileKind.LISTED:
        due = stored.FORMAT if is_vouched_for else 1
        return plain_file.parse(file.skill, plain_file.normalised(data), due).items()
    if is_vouched_for:
        return packed_file.parse(file.skill, data, digests_only)
    return old_packed_file.parse(file.skill, data, digests_only)


def read_answers(
    folder: Path, file: FileId, digests: Collection[str], digests_only: bool = False
) -> Iterator[tuple[Question, Kept]]:
    """Yield the answers in a file, which must have one of these digests.

    With `digests_only`, a packed text is given as its digest, which takes far less memory.
    """
    with _reading(folder / file.name) as data:
        yield from _answers(file, data, digests, digests_only)


def read_record(
    folder: Path, file: FileId, digests: Collection[str], restore: Callable[[Any], _Record]
) -> _Record:
    """Return what `restore` makes of the JSON in a file, which must have one of these digests."""
    check_digest(folder, file, digests)
    with _reading(folder / file.name) as data:
        try:
            return restore(record_file.parse(file.skill, data))
        except (ValueError, TypeError, LookupError, RecursionError):
            raise Damaged("its record cannot be read") from None


def _if_it_reads_back(
    folder: Path, file: FileId, data: bytes, answers: Mapping[Question, Kept | Shown]
) -> Rendered:
    """Refuse a file that no later run could read, such as one that is beyond the limits."""
    digest = _digest(file, data)
    try:
        read_back = _answers(file, data, [digest])
        intact = sum(q in answers and answers[q].text == kept.text for q, kept in read_back)
        if intact != len(answers):
            raise Damaged("it does not read back as it was written")
    except Damaged as fault:
        raise UserError(f"{folder / file.name}: cannot keep these answers: {fault}") from None
    return Rendered(digest, data)


def render_plain(folder: Path, file: FileId, answers: Mapping[Question, Shown]) -> Rendered:
    data = plain_file.render(file.skill, answers)
    if plain_file.normalised(_bytes_of(folder / file.name)) == data:
        return Rendered(_digest(file, data), None)
    return _if_it_reads_back(folder, file, data, answers)


def render_packed(folder: Path, file: FileId, answers: Mapping[Question, Kept]) -> Rendered:
    on_disk = _bytes_of(folder / file.name)
    if packed_file.holds(on_disk, packed_file.render(file.skill, answers)):
        return Rendered(_digest(file, on_disk), None)
    data = packed_file.pack(packed_file.render(file.skill, answers))
    return _if_it_reads_back(folder, file, data, answers)


def render_record(folder: Path, file: FileId, record: Mapping[str, Any]) -> Rendered:
    on_disk, content = _bytes_of(folder / file.name), record_file.render(file.skill, record)
    if packed_file.holds(on_disk, content):
        return Rendered(_digest(file, on_disk), None)
    data = packed_file.pack(content)
    return Rendered(_digest(file, data), data)


def files_for_git(folder: Path, has_answers: bool) -> dict[str, bytes | None]:
    """Return Git's files to write, or to remove with the last answer. A user's own are kept."""
    if has_answers:
        return {name: data for name, data in _FOR_GIT.items() if not _bytes_of(folder / name)}
    on_disk = {name: plain_file.normalised(_bytes_of(folder / name)) for name in _FOR_GIT}
    return {name: None for name, data in _FOR_GIT.items() if on_disk[name] == data}
