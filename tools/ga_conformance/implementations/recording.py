"""Saved answers: xz-compressed JSON Lines with a header, the answers and a footer."""

import json
import lzma
from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from functools import cached_property, lru_cache
from itertools import islice
from pathlib import Path
from typing import Any

from ga_conformance.implementations import protocol
from ga_conformance.implementations.base import Implementation, Replies
from ga_conformance.implementations.protocol import ProtocolError
from ga_conformance.pack_api.packs import Packs
from ga_conformance.pack_api.questions import (
    UNREAD,
    Answer,
    Cells,
    Failure,
    Greeting,
    Question,
    Reply,
)
from ga_conformance.support import limits
from ga_conformance.support.errors import UserError
from ga_conformance.support.files import replacing

FORMAT = 1
_KIND = "ga-conformance recording"
#: These describe one run, not the answers, and would keep two recordings from being equal.
_META_OF_THE_RUN = ("built", "cold", "notices")
_REPLY_STARTS = b',"cells":'


def write_recording(
    path: Path, greeting: Greeting, suite_version: int, answers: Iterable[tuple[Question, Answer]]
) -> int:
    """Write the answers to a recording, and return how many there were."""
    meta = {key: value for key, value in greeting.meta.items() if key not in _META_OF_THE_RUN}
    source = protocol.greeting_message(Greeting(greeting.name, greeting.skills, meta))
    header = {"format": FORMAT, "kind": _KIND, "suite_version": suite_version, "greeting": source}
    written = 0
    with replacing(path) as file, lzma.open(file, "wb") as packed:
        packed.write(protocol.encode(header))
        for question, answer in answers:
            ordered = answer._replace(cells=dict(sorted(answer.cells.items())))
            packed.write(protocol.encode(question.as_json() | protocol.reply_message(ordered)))
            written += 1
        packed.write(protocol.encode({"answers": written}))
    return written


def _unpacked_lines(path: Path) -> Generator[bytes, None, None]:
    size = 0
    with lzma.open(path, format=lzma.FORMAT_XZ) as packed:
        while line := packed.readline(limits.REPLY_BYTES + 2):
            size += len(line)
            if size > limits.RECORDING_BYTES:
                raise ProtocolError("it unpacks to more than the limit of 256 MB")
            yield line


def _read_header(line: bytes, packs: Packs) -> tuple[Greeting, int]:
    header = protocol.decode(line)
    version, suite_version = header.get("format"), header.get("suite_version", 1)
    if type(version) is int and version > FORMAT:
        raise ProtocolError(f"it has format {version}, newer than {FORMAT}; upgrade ga-conformance")
    has_greeting = isinstance(header.get("greeting"), dict)
    if version != FORMAT or not has_greeting or type(suite_version) is not int:
        raise ProtocolError("its first line is not a recording's header")
    # When a recording was made, a program may have had its own use for this key.
    meta = header["greeting"].get("meta")
    if isinstance(meta, dict) and not protocol.REASONS.fits(meta.get("left_out", {})):
        del meta["left_out"]
    return protocol.read_greeting(header["greeting"], packs), suite_version


def _key(question: Question) -> bytes:
    """Return a question as a recording's line starts with it: its JSON, with no closing brace."""
    return protocol.encode(question.as_json()).removesuffix(b"}\n")


def _read_answers(lines: Iterator[bytes], packs: Packs) -> dict[bytes, bytes]:
    """Return each undecoded reply under its question's key, and check the footer's count.

    A line as we write it is only split in two, as decoding them all would be slow.
    """
    answers: dict[bytes, bytes] = {}
    for line in lines:
        key, separator, reply = line.partition(_REPLY_STARTS)
        if separator and key.startswith(b'{"skill":"') and key.isascii():
            answers[key] = b'{"cells":' + reply
            continue
        entry = protocol.decode(line)
        if "answers" in entry:
            if entry["answers"] != len(answers) or next(lines, None) is not None:
                raise ProtocolError("its footer does not match its answers")
            return answers
        answers[_key(protocol.read_question(entry, packs))] = line
    raise EOFError


class _File:
    """One recording. Its header is read at once, and its answers when they are first needed."""

    def __init__(self, path: Path, packs: Packs) -> None:
        self._path, self._packs = path, packs
        with self._reading() as lines:
            self.greeting, self.suite_version = _read_header(next(lines, b""), packs)

    @contextmanager
    def _reading(self) -> Iterator[Iterator[bytes]]:
        """Give the file's unpacked lines, and turn any fault in reading them into a UserError."""
        path = self._path
        try:
            with closing(_unpacked_lines(path)) as lines:
                yield lines
        except EOFError:
            raise UserError(f"{path}: the recording is truncated; record it again") from None
        except (ProtocolError, lzma.LZMAError) as error:
            raise UserError(f"{path}: not a usable recording: {error}") from None
        except MemoryError:  # a few bytes of xz can ask for a dictionary of 4 GB
            why = "unpacking it takes more memory than there is"
            raise UserError(f"{path}: not a usable recording: {why}") from None
        except OSError as error:
            raise UserError(f"{path}: cannot read it: {error.strerror}") from None

    @cached_property
    def answers(self) -> dict[bytes, bytes]:
        with self._reading() as lines:
            next(lines)
            return _read_answers(lines, self._packs)

    @cached_property
    def cells(self) -> dict[Question, Cells]:
        """The unchecked cells of every answer. Equal values are one object, to save memory."""
        by_question: dict[Question, Cells] = {}
        shared_values: dict[str, Any] = {}
        with self._reading() as lines:
            while batch := list(islice(lines, 2000)):  # lines decoded together share their keys
                for entry in json.loads(b"[%s]" % b",".join(batch)):
                    if cells := entry.get("cells"):
                        cells = {
                            name: shared_values.setdefault(repr(v), v) for name, v in cells.items()
                        }
                        cells.update(dict.fromkeys(entry.get("unread", ()), UNREAD))
                        by_question[protocol.trusted_question(entry)] = cells
        return by_question


class Recording(Implementation):
    """An implementation that plays back the answers in some recordings.

    Of several files, each is unpacked when one of its skills is first asked.
    """

    def __init__(self, name: str, paths: Sequence[Path], packs: Packs) -> None:
        files = [_File(path, packs) for path in paths]
        self._packs, self._decoded = packs, lru_cache(maxsize=4096)(self._decode)
        self._files = {skill: file for file in files for skill in file.greeting.skills}
        skills = {skill: file.greeting.skills[skill] for skill, file in self._files.items()}
        meta = {key: value for file in files for key, value in file.greeting.meta.items()}
        super().__init__(name, Greeting(files[0].greeting.name, skills, meta))
        self.recorded_with = min(file.suite_version for file in files)
        if len(files) == 1:
            _ = files[0].answers  # a damaged file is refused before anything is asked

    def _line(self, question: Question) -> bytes | None:
        file = self._files.get(question.skill)
        return file.answers.get(_key(question)) if file else None

    def _decode(self, line: bytes, skill: str) -> Reply:
        try:
            return protocol.read_reply(protocol.decode(line), self._packs, skill, self.shows(skill))
        except ProtocolError as error:
            return Failure(f"the recording is damaged: {error}")

    def _reply(self, question: Question) -> Reply:
        if line := self._line(question):
            return self._decoded(line, question.skill)
        return Failure("the recording does not hold this question")

    def may_answer(self, question: Question) -> bool:
        return self._line(question) is not None

    def cells_of(self, question: Question) -> Cells | None:
        """Return an answer's cells unchecked. This is for the pin, whose files are our own."""
        file = self._files.get(question.skill)
        return file.cells.get(question) if file else None

    def ask(self, questions: Sequence[Question]) -> Replies:
        yield from map(self._reply, questions)
