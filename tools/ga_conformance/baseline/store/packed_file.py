"""A packed file of answers, in xz: those of the spaces, or the notes on the listed ones.

Its first line names the format and the skill. Then, for some answers at a time, a line of JSON has
their questions, notes and sizes by column, and their texts follow it as UTF-8.
"""

import io
import json
import lzma
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from itertools import repeat
from typing import Any

from ga_conformance.baseline.store import stored
from ga_conformance.baseline.store.stored import Damaged, Kept, check_limit
from ga_conformance.pack_api.questions import Question, question_order
from ga_conformance.support.text import digest_of_bytes, utf8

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


def json_line(value: Any) -> bytes:
    return utf8(json.dumps(value, ensure_ascii=False, separators=(",", ":")) + "\n")


def head(skill: str) -> bytes:
    return json_line({"format": stored.FORMAT, "skill": skill})


def _written(sets: Iterable[Iterable[int]]) -> str:
    return "".join(" ".join(map(str, notes)) + ";" for notes in sets)


def _notes_json(notes: Mapping[str, Any]) -> str:
    return json.dumps(dict(notes), ensure_ascii=False, sort_keys=True)


def _table(questions: list[Question], answers: Mapping[Question, Kept]) -> bytes:
    kept = [answers[question] for question in questions]
    texts = [None if answer.text is None else utf8(answer.text) for answer in kept]
    columns = {
        "prompts": [question.prompt for question in questions],
        "sets": [None if q.sets is None else _written(q.sets) for q in questions],
        "radii": [question.radius for question in questions],
        "cells": [_notes_json(answer.notes) for answer in kept],
        "sizes": [None if text is None else len(text) for text in texts],
    }
    return b"".join([json_line(columns), *filter(None, texts)])


def render(skill: str, answers: Mapping[Question, Kept]) -> Iterator[bytes]:
    yield head(skill)
    questions = sorted(answers, key=question_order)
    for start in range(0, len(questions), _ANSWERS_IN_A_TABLE):
        yield _table(questions[start : start + _ANSWERS_IN_A_TABLE], answers)


def pack(content: Iterable[bytes]) -> bytes:
    packer = lzma.LZMACompressor(check=lzma.CHECK_CRC32, filters=[_FILTER])
    return b"".join([*map(packer.compress, content), packer.flush()])


def unpacked(packed: bytes) -> bytes:
    """Unpack a whole file at once, but never beyond the limit on its size."""
    reader = lzma.LZMADecompressor(lzma.FORMAT_XZ, memlimit=stored.FILE_BYTES)
    try:
        content = reader.decompress(packed, stored.FILE_BYTES + 1)
    except lzma.LZMAError:
        raise Damaged("it cannot be unpacked") from None
    check_limit(len(content), stored.FILE_BYTES, "bytes")
    if not reader.eof or reader.unused_data:
        raise Damaged("it is cut short, or something follows its end")
    return content


def holds(packed: bytes, content: Iterable[bytes]) -> bool:
    """Return whether a file unpacks to this content. Two versions of xz may pack it otherwise."""
    try:
        with lzma.LZMAFile(io.BytesIO(packed)) as file:
            return all(file.read(len(piece)) == piece for piece in content) and not file.read(1)
    except (lzma.LZMAError, EOFError, MemoryError):
        return False


def loaded(line: bytes) -> Any:
    return json.loads(line.decode(errors="surrogatepass"))


def check_head(line: bytes, skill: str, due: int) -> None:
    try:
        fields = loaded(line)
        stored.check_head(fields["format"], fields["skill"], skill, due)
    except (ValueError, TypeError, KeyError, RecursionError):
        raise Damaged("its first line cannot be read") from None


@lru_cache(maxsize=1 << 12)
def _pitch_classes(text: str) -> tuple[int, ...]:
    return tuple(map(int, text.split()))


def _column(values: list[Any], kind: type, read: Callable[[Any], Any]) -> Iterator[Any]:
    """Read each distinct value once. One that is neither None nor of this kind is a `KeyError`."""
    known = {value: read(value) for value in set(values) if type(value) is kind} | {None: None}
    return map(known.__getitem__, values)


def _answers(
    skill: str, table: Any, texts: io.BytesIO, digests_only: bool
) -> Iterator[tuple[Question, Kept]]:
    prompts, radii = _column(table["prompts"], str, str), _column(table["radii"], int, int)
    sets = _column(
        table["sets"], str, lambda text: tuple(map(_pitch_classes, text.split(";")[:-1]))
    )
    questions = map(Question, repeat(skill), prompts, sets, radii)
    known = {cells: {**json.loads(cells)} for cells in set(table["cells"])}
    for question, cells, size in zip(questions, table["cells"], table["sizes"], strict=True):
        if size is None:
            yield question, Kept(None, known[cells])
        elif digests_only:
            yield question, Kept(None, known[cells], digest_of_bytes(texts.read(size)))
        else:
            text = texts.read(size).decode(errors="surrogatepass")
            yield question, Kept(text, known[cells])


def parse(skill: str, packed: bytes, digests_only: bool) -> Iterator[tuple[Question, Kept]]:
    """Yield the answers in a skill's file, with only the digest of each text if `digests_only`.

    The limits are checked before each table is read, as a small file can unpack to any size.
    """
    answers = values = 0
    try:
        with lzma.LZMAFile(io.BytesIO(packed)) as file:
            check_head(file.readline(stored.FILE_BYTES), skill, stored.FORMAT)
            while line := file.readline(stored.FILE_BYTES):
                check_limit(values := values + stored.most_values(line), stored.VALUES, "values")
                table = loaded(line)
                size = sum(map(abs, filter(None, table["sizes"])))
                check_limit(file.tell() + size, stored.FILE_BYTES, "bytes")
                check_limit(answers := answers + len(table["sizes"]), stored.ANSWERS, "answers")
                if len(texts := file.read(size)) < size:
                    raise EOFError
                yield from _answers(skill, table, io.BytesIO(texts), digests_only)
    except (lzma.LZMAError, EOFError):
        raise Damaged("it cannot be unpacked") from None
    except (ValueError, TypeError, LookupError, RecursionError):
        raise Damaged("its tables cannot be read") from None
