"""The file of the large spaces' answers: JSON lines in xz.

The first line names the format and the skill. Each other is a table of some answers, by column.
It is read a line at a time, so it is never in memory whole.
"""

import io
import json
import lzma
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import repeat
from typing import Any

from ga_conformance.contract.questions import Question
from ga_conformance.store import stored
from ga_conformance.store.stored import Damaged, Kept, cells_json, check_limit
from ga_conformance.support.limits import MB
from ga_conformance.texts.changes import question_order

_ANSWERS_IN_A_TABLE = 1024
#: Spelled out, so that the bytes do not depend on what a preset means to one liblzma.
_FILTER = {
    "id": lzma.FILTER_LZMA2,
    "dict_size": 1 << 23,
    "lc": 3,
    "lp": 0,
    "pb": 0,
    "mode": lzma.MODE_FAST,
    "mf": lzma.MF_HC4,
    "nice_len": 273,
    "depth": 48,
}


def _line(value: Any) -> bytes:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return f"{text}\n".encode(errors="surrogatepass")


def _table(questions: list[Question], answers: Mapping[Question, Kept]) -> bytes:
    kept = [answers[question] for question in questions]
    return _line(
        {
            "prompts": [question.prompt for question in questions],
            "sets": [None if q.sets is None else json.dumps(q.sets) for q in questions],
            "radii": [question.radius for question in questions],
            "cells": [cells_json(one.cells) for one in kept],
            "texts": [one.text for one in kept],
        }
    )


def render(skill: str, answers: Mapping[Question, Kept]) -> Iterator[bytes]:
    yield _line({"format": stored.FORMAT, "skill": skill})
    questions = sorted(answers, key=question_order)
    for start in range(0, len(questions), _ANSWERS_IN_A_TABLE):
        yield _table(questions[start : start + _ANSWERS_IN_A_TABLE], answers)


def pack(lines: Iterable[bytes]) -> bytes:
    packer = lzma.LZMACompressor(check=lzma.CHECK_CRC32, filters=[_FILTER])
    return b"".join([*map(packer.compress, lines), packer.flush()])


def unpack(packed: bytes) -> Iterator[bytes]:
    """Its lines, for as long as they keep within the limits."""
    reader, rest = lzma.LZMADecompressor(lzma.FORMAT_XZ, memlimit=stored.FILE_BYTES), io.BytesIO()
    size = values = 0
    while not reader.eof:
        try:
            piece, packed = reader.decompress(packed, MB), b""
        except lzma.LZMAError:
            raise Damaged("it cannot be unpacked") from None
        if not piece and not reader.eof:
            raise Damaged("it is cut short")
        check_limit(size := size + len(piece), stored.FILE_BYTES, "bytes")
        check_limit(values := values + stored.most_values(piece), stored.VALUES, "values")
        for part in io.BytesIO(piece):
            rest.write(part)
            if part.endswith(b"\n"):
                yield rest.getvalue()
                rest = io.BytesIO()
    if rest.tell() or reader.unused_data:
        raise Damaged("something follows its end")


def loaded(line: bytes) -> Any:
    return json.loads(line.decode(errors="surrogatepass"))


def check_head(line: bytes, skill: str, due: int) -> None:
    try:
        head = loaded(line)
        stored.check_head(head["format"], head["skill"], skill, due)
    except (ValueError, TypeError, KeyError, RecursionError):
        raise Damaged("its first line cannot be read") from None


def _sets(text: str) -> tuple[tuple[int, ...], ...]:
    return tuple(tuple(map(int, notes)) for notes in json.loads(text))


def _column(values: list[Any], kind: type, read: Callable[[Any], Any]) -> Iterator[Any]:
    """Equal values share their memory."""
    known = {value: read(value) for value in set(values) if type(value) is kind} | {None: None}
    return map(known.__getitem__, values)


def parse(skill: str, content: Iterator[bytes]) -> Iterator[tuple[Question, Kept]]:
    check_head(next(content, b""), skill, stored.FORMAT)
    answers = 0
    try:
        for table in map(loaded, content):
            check_limit(answers := answers + len(table["texts"]), stored.ANSWERS, "answers")
            questions = map(
                Question,
                repeat(skill),
                _column(table["prompts"], str, str),
                _column(table["sets"], str, _sets),
                _column(table["radii"], int, int),
            )
            known = {text: {**json.loads(text)} for text in set(table["cells"])}
            cells = map(known.__getitem__, table["cells"])
            kept = map(Kept, _column(table["texts"], str, str), cells, repeat(False))
            yield from zip(questions, kept, strict=True)
    except (ValueError, TypeError, LookupError, OverflowError, RecursionError):
        raise Damaged("its tables cannot be read") from None
