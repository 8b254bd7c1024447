"""Reading the packed file of format 1, which lies beside a baseline of format 2.

The first line names the format and the skill, and the last is the end mark. The second is a list
of strings. Each line between is a table of the answers that have one layout, by column, with
positions in that list for entries: the cells, the words of the question, the lines of the text.
In those lines the characters U+0001 to U+0008 stand for the words that the layout's `slots` name,
so answers that differ only in what they echo share all their lines.
"""

import io
import json
from collections.abc import Iterator, Sequence
from itertools import repeat
from typing import Any, NamedTuple

from ga_conformance.baseline.store import stored
from ga_conformance.baseline.store.packed_file import check_head, loaded, unpacked
from ga_conformance.baseline.store.stored import Damaged, Kept, check_limit
from ga_conformance.pack_api.questions import Question
from ga_conformance.support.text import digest_of

_STAND_INS = "\1\2\3\4\5\6\7\x08"
_SLOT_CHARACTERS = 40


class _Layout(NamedTuple):
    skill: str
    radius: int | None
    #: How many words the prompt has, how many sets follow them, and how many lines the text has.
    words: int
    sets: int | None
    lines: int
    slots: Sequence[int]


def _echo(word: str) -> str:
    """Return what an answer may repeat of a word, or nothing if it cannot fill a slot."""
    echo = word.strip("?!.,;:\"'")
    return echo if len(echo) <= _SLOT_CHARACTERS and min(echo, default=" ") >= " " else ""


def _questions(layout: _Layout, words: list[list[str]], size: int) -> Iterator[Question]:
    prompts: Iterator[str | None] = repeat(None, size)
    if layout.words:
        prompts = map(" ".join, zip(*words[: layout.words], strict=True))
    sets: Iterator[Any] = repeat(None if layout.sets is None else (), size)
    if layout.sets:
        columns = words[layout.words :]
        distinct = {word for column in columns for word in column}
        notes = {word: tuple(map(int, word.split(","))) if word else () for word in distinct}
        sets = zip(*(map(notes.__getitem__, column) for column in columns), strict=True)
    return map(Question, repeat(layout.skill), prompts, sets, repeat(layout.radius))


def _table(
    layout: _Layout, columns: list[list[str]], digests_only: bool
) -> Iterator[tuple[Question, Kept]]:
    first_line = 1 + layout.words + (layout.sets or 0)
    if len(columns) != first_line + layout.lines or not isinstance(layout.skill, str):
        raise ValueError("not the columns of this layout")
    cells, words, lines = columns[0], columns[1:first_line], columns[first_line:]
    texts: Iterator[Any] = repeat(None)
    if lines:
        texts = map("\n".join, zip(*lines, strict=True))
    for stand_in, slot in zip(_STAND_INS, layout.slots, strict=False):
        echoes = {word: _echo(word) for word in set(words[slot])}
        texts = map(str.replace, texts, repeat(stand_in), map(echoes.__getitem__, words[slot]))
    values = {text: {**json.loads(text)} for text in set(cells)}
    digests: Iterator[bytes] = repeat(b"")
    if digests_only and lines:
        texts, digests = repeat(None), map(digest_of, texts)
    kept = map(Kept, texts, map(values.__getitem__, cells), digests)
    return zip(_questions(layout, words, len(cells)), kept, strict=True)


def parse(skill: str, packed: bytes, digests_only: bool) -> Iterator[tuple[Question, Kept]]:
    """Yield the answers in a skill's file, with only the digest of each text if `digests_only`.

    The size of each column is worked out before it is unfolded, as a small file can describe texts
    of any size.
    """
    lines = io.BytesIO(content := unpacked(packed))
    check_head(next(lines, b""), skill, 1)
    check_limit(stored.most_values(content), stored.VALUES, "values")
    answers = characters = 0
    try:
        strings, *tables, end = map(loaded, lines)
        if end != "end" or not tables:
            raise Damaged("it is cut short")
        # The most that each can unfold to, and 8 for the reference to it.
        sizes = [8 + len(s) + _SLOT_CHARACTERS * sum(map(s.count, _STAND_INS)) for s in strings]
        for table in tables:
            size, columns = table.pop("answers"), []
            check_limit(answers := answers + size, stored.ANSWERS, "answers")
            for column in table.pop("columns"):
                same = isinstance(column, int)
                if size < 1 or not (same or len(column) == size):
                    raise ValueError("not a column of this table")
                characters += sizes[column] * size if same else sum(map(sizes.__getitem__, column))
                check_limit(characters, stored.FILE_BYTES, "characters")
                columns.append([strings[column]] * size if same else [strings[n] for n in column])
            yield from _table(_Layout(**table), columns, digests_only)
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise Damaged("its tables cannot be read") from None
