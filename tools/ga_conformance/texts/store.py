"""The answers that `accept` keeps, in a folder beside the user's baseline.

Each skill has files of its own, so that branches which accept different skills merge.
"""

import hashlib
import re
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from ga_conformance.contract.questions import Question
from ga_conformance.support import files
from ga_conformance.support.errors import MergeConflict, UserError
from ga_conformance.texts import packed_file, plain_file
from ga_conformance.texts.changes import Kept
from ga_conformance.texts.stored import FILE_BYTES, FORMAT, Damaged, Newer

__all__ = ["Kept", "paths_of", "read_answers", "remove_answers", "stored_skills", "write_answers"]

_ATTRIBUTES = b"*.answers.xz binary\n"
_PLAIN_NAME = re.compile(r"(?!(?:con|prn|aux|nul|com\d|lpt\d)\Z)[a-z0-9][a-z0-9-]{0,39}")
_OUR_FILE = re.compile(rf"(?:{_PLAIN_NAME.pattern}|[A-Za-z0-9-]*_[0-9a-f]{{12}})(\.answers\.\w+)")
_CONFLICT = re.compile(rb"^(?:<{7}|>{7})(?: |\r?$)|^={7}\r?$", re.MULTILINE)


class _Form(NamedTuple):
    """One of the two kinds of file: how answers become its content, and that its bytes."""

    listed: bool
    render: Callable[[str, Mapping[Question, Kept]], bytes]
    parse: Callable[[bytes], dict[Question, Kept]]
    skill_of: Callable[[bytes], str]
    pack: Callable[[bytes], bytes]
    unpack: Callable[[bytes], bytes]


_FORMS = {
    ".answers.txt": _Form(
        True, plain_file.render, plain_file.parse, plain_file.skill_of, bytes, plain_file.normalised
    ),
    ".answers.xz": _Form(
        False,
        packed_file.render,
        packed_file.parse,
        packed_file.skill_of,
        packed_file.pack,
        packed_file.unpack,
    ),
}


def _stem(skill: str) -> str:
    """The name itself where every file system keeps it apart; otherwise with a hash of it."""
    if _PLAIN_NAME.fullmatch(skill):
        return skill
    digest = hashlib.sha256(skill.encode(errors="surrogatepass")).hexdigest()
    return f"{re.sub('[^A-Za-z0-9]+', '-', skill).strip('-')[:40]}_{digest[:12]}"


def paths_of(folder: Path, skill: str) -> list[Path]:
    """The plain file and the packed one, whether or not they exist."""
    return [folder / (_stem(skill) + suffix) for suffix in _FORMS]


def _bytes_of(path: Path) -> bytes | None:
    try:
        with path.open("rb") as file:
            return file.read(min(path.stat().st_size, FILE_BYTES) + 1)
    except FileNotFoundError:
        return None
    except OSError as error:
        raise UserError(f"{path}: cannot read it: {error.strerror}") from None


@contextmanager
def _explained(path: Path, data: bytes) -> Iterator[None]:
    try:
        if len(data) > FILE_BYTES:
            raise Damaged(f"it is larger than the limit of {FILE_BYTES >> 20} MB")
        yield
    except Newer as number:
        raise UserError(
            f"{path}: these answers are in format {number}, and this release reads format "
            f"{FORMAT}; upgrade ga-conformance"
        ) from None
    except Damaged as fault:
        if marker := _CONFLICT.search(data):
            line = data.count(b"\n", 0, marker.start()) + 1
            raise MergeConflict(
                f"{path}:{line}: holds an unresolved merge conflict; take either side's file, "
                "then run `accept` on the merged build"
            ) from None
        raise UserError(
            f"{path}: these accepted answers are damaged: {fault}; restore the file from version "
            "control, or delete it and run `accept` again"
        ) from None


def read_answers(folder: Path, skill: str) -> dict[Question, Kept]:
    """Every answer kept for the skill; none if it has no file."""
    answers: dict[Question, Kept] = {}
    for path, form in zip(paths_of(folder, skill), _FORMS.values(), strict=True):
        if (data := _bytes_of(path)) is not None:
            with _explained(path, data):
                content = form.unpack(data)
                if form.skill_of(content) != skill:
                    raise Damaged("it belongs to another skill")
                # After a merge both files may hold a question: the one that people saw wins.
                answers = form.parse(content) | answers
    return answers


def _our_files(folder: Path) -> list[tuple[Path, str]]:
    try:
        paths = sorted(folder.iterdir())
    except FileNotFoundError:
        return []
    except OSError as error:
        raise UserError(f"{folder}: cannot read it: {error.strerror}") from None
    names = ((path, _OUR_FILE.fullmatch(path.name)) for path in paths)
    return [(path, name[1]) for path, name in names if name and name[1] in _FORMS]


def stored_skills(folder: Path) -> list[str]:
    """The skills that have a file here, sorted. A copy under another name does not count."""
    skills = set()
    for path, suffix in _our_files(folder):
        data, form = _bytes_of(path) or b"", _FORMS[suffix]
        with _explained(path, data):
            skill = form.skill_of(form.unpack(data))
        if path.name == _stem(skill) + suffix:
            skills.add(skill)
    return sorted(skills)


def _remove(path: Path) -> None:
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(f"{path}: cannot remove it: {error.strerror}") from None


def _holds(path: Path, form: _Form, content: bytes) -> bool:
    data = _bytes_of(path)
    try:
        return data is not None and form.unpack(data) == content
    except Damaged:
        return False


def _verify(path: Path, form: _Form, data: bytes, answers: Mapping[Question, Kept]) -> None:
    try:
        if len(data) > FILE_BYTES:
            raise Damaged(f"it is larger than the limit of {FILE_BYTES >> 20} MB")
        back = form.parse(form.unpack(data))
        if back.keys() != answers.keys() or any(k.text != answers[q].text for q, k in back.items()):
            raise Damaged("it does not read back as it was written")
    except Damaged as fault:
        raise UserError(f"{path}: cannot keep these answers: {fault}") from None


def write_answers(folder: Path, skill: str, answers: Mapping[Question, Kept]) -> None:
    """Replace all that is kept for the skill. A file whose content is the same is left alone."""
    changed: dict[Path, bytes] = {}
    emptied = []
    for path, form in zip(paths_of(folder, skill), _FORMS.values(), strict=True):
        own = {question: kept for question, kept in answers.items() if kept.listed == form.listed}
        if not own:
            emptied.append(path)
        elif not _holds(path, form, content := form.render(skill, own)):
            changed[path] = form.pack(content)
            _verify(path, form, changed[path], own)
    attributes = folder / ".gitattributes"
    if answers and not attributes.exists():
        changed[attributes] = _ATTRIBUTES
    for path, data in changed.items():
        with files.replacing(path) as file:
            file.write(data)
    for path in emptied:
        _remove(path)
    if (
        not _our_files(folder)
        and plain_file.normalised(_bytes_of(attributes) or b"") == _ATTRIBUTES
    ):
        _remove(attributes)


def remove_answers(folder: Path, skill: str) -> None:
    write_answers(folder, skill, {})
