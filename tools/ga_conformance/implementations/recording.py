"""Saved answers: xz-compressed JSON Lines with a header, the answers and a footer."""

import lzma
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

from ga_conformance import limits
from ga_conformance.errors import UserError
from ga_conformance.files import replacing
from ga_conformance.implementations import protocol
from ga_conformance.implementations.base import Implementation, Replies
from ga_conformance.implementations.protocol import ProtocolError
from ga_conformance.questions import Cells, Failure, Greeting, Question

FORMAT = 1
_KIND = "ga-conformance recording"
#: These describe one run, not the answers, and would keep two recordings from being equal.
_META_OF_THE_RUN = ("built", "notices")


def write_recording(
    path: Path, greeting: Greeting, answers: Iterable[tuple[Question, Cells]]
) -> int:
    meta = {key: value for key, value in greeting.meta.items() if key not in _META_OF_THE_RUN}
    source = protocol.greeting_message(Greeting(greeting.name, greeting.skills, meta))
    written = 0
    with replacing(path) as file, lzma.open(file, "wb") as packed:
        packed.write(protocol.encode({"format": FORMAT, "kind": _KIND, "greeting": source}))
        for question, cells in answers:
            ordered = dict(sorted(cells.items()))
            packed.write(protocol.encode({**question.as_json(), "cells": ordered}))
            written += 1
        packed.write(protocol.encode({"answers": written}))
    return written


def _unpacked_lines(path: Path) -> Iterator[bytes]:
    size = 0
    with lzma.open(path, format=lzma.FORMAT_XZ) as packed:
        while line := packed.readline(limits.REPLY_BYTES + 2):
            size += len(line)
            if size > limits.RECORDING_BYTES:
                raise ProtocolError("it unpacks to more than the limit of 256 MB")
            yield line


def _read_header(line: bytes) -> Greeting:
    header = protocol.decode(line)
    version = header.get("format")
    if type(version) is int and version > FORMAT:
        raise ProtocolError(f"it has format {version}, newer than {FORMAT}; upgrade ga-conformance")
    if version != FORMAT or not isinstance(header.get("greeting"), dict):
        raise ProtocolError("its first line is not a recording's header")
    return protocol.read_greeting(header["greeting"])


def _read_answers(lines: Iterator[bytes]) -> dict[Question, bytes]:
    answers: dict[Question, bytes] = {}
    for line in lines:
        entry = protocol.decode(line)
        if "answers" in entry:
            if entry["answers"] != len(answers) or next(lines, None) is not None:
                raise ProtocolError("its footer does not match its answers")
            return answers
        answers[protocol.read_question(entry)] = line  # a fifth of the memory of parsed cells
    raise EOFError


class Recording(Implementation):
    def __init__(self, name: str, path: Path) -> None:
        try:
            lines = _unpacked_lines(path)
            greeting = _read_header(next(lines, b""))
            self._answers = _read_answers(lines)
        except EOFError:
            raise UserError(f"{path}: the recording is truncated; record it again") from None
        except (ProtocolError, lzma.LZMAError) as error:
            raise UserError(f"{path}: not a usable recording: {error}") from None
        except OSError as error:
            raise UserError(f"{path}: cannot read it: {error.strerror}") from None
        super().__init__(name, greeting)

    def holds(self, question: Question) -> bool:
        return question in self._answers

    def ask(self, questions: Sequence[Question]) -> Replies:
        for question in questions:
            if line := self._answers.get(question):
                declared = self.shows(question.skill)
                yield protocol.read_reply(protocol.decode(line), question.skill, declared)
            else:
                yield Failure("the recording does not hold this question")
