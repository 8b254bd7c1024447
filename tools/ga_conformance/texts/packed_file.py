"""The file of the large spaces' answers: JSON lines in xz, with each distinct line stored once.

The first line names the format and the skill, and the last is the end mark. The second is a list
of strings. Each line between is a table of the answers that have one layout, by column, with
positions in that list for entries: the cells, the words of the question, the lines of the text.
In those lines the characters U+0001 to U+0008 stand for the words that the layout's `slots` name,
so answers that differ only in what they echo share all their lines.
"""

import json
import lzma
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import count, repeat
from typing import Any, NamedTuple

from ga_conformance.contract.questions import Question
from ga_conformance.texts.changes import Kept, question_order
from ga_conformance.texts.stored import (
    FILE_BYTES,
    FORMAT,
    TEXT_CHARACTERS,
    Damaged,
    cells_json,
    check_format,
)

_END = b'"end"'
_STAND_INS = "\1\2\3\4\5\6\7\x08"
_SLOT_CHARACTERS = 40
_ANSWERS = 2_000_000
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


class _Layout(NamedTuple):
    skill: str
    radius: int | None
    #: How many words the prompt has, how many sets follow them, and how many lines the text has.
    words: int
    sets: int | None
    lines: int
    slots: Sequence[int]


def _words(question: Question) -> list[str]:
    words = [] if question.prompt is None else question.prompt.split(" ")
    if question.sets:
        words += [",".join(map(str, notes)) for notes in question.sets]
    return words


def _echo(word: str) -> str:
    """What an answer may repeat of a word; empty if it cannot fill a slot."""
    echo = word.strip("?!.,;:\"'")
    return echo if len(echo) <= _SLOT_CHARACTERS and min(echo, default=" ") >= " " else ""


def _json(value: Any) -> bytes:
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return text.encode(errors="surrogatepass")


def render(skill: str, answers: Mapping[Question, Kept]) -> bytes:
    """The file's content before it is packed."""
    questions = sorted(answers, key=question_order)
    uses = Counter(word for question in questions for word in _words(question))
    echoes = {
        word: echo for word, n in uses.items() if 4 * n <= len(questions) and (echo := _echo(word))
    }
    strings: defaultdict[str, int] = defaultdict(count().__next__)
    position = strings.__getitem__
    tables = defaultdict(list)
    for question in questions:
        text, cells, _ = answers[question]
        words = _words(question)
        slots: list[int] = []
        if text and not any(map(text.__contains__, _STAND_INS)):
            # The longest first, or C would take the start of Cm7.
            for _, n in sorted([(-len(echoes[w]), n) for n, w in enumerate(words) if w in echoes]):
                if len(slots) < len(_STAND_INS):
                    text = text.replace(echoes[words[n]], _STAND_INS[len(slots)])
                    slots.append(n)
        lines = [] if text is None else text.split("\n")
        sets = None if question.sets is None else len(question.sets)
        layout = question.skill, question.radius, len(words) - (sets or 0), sets, len(lines)
        row = [cells_json(cells) if cells else "{}", *words, *lines]
        tables[*layout, tuple(slots)].append(tuple(map(position, row)))
    parts: list[Any] = [{"format": FORMAT, "skill": skill}, list(strings)]
    for key, rows in tables.items():
        columns = list(zip(*rows, strict=True))
        short = [column[0] if len(set(column)) == 1 else column for column in columns]
        parts.append({**_Layout(*key)._asdict(), "answers": len(rows), "columns": short})
    return b"\n".join([*map(_json, parts), _END, b""])


def pack(content: bytes) -> bytes:
    return lzma.compress(content, check=lzma.CHECK_CRC32, filters=[_FILTER])


def unpack(packed: bytes) -> bytes:
    reader = lzma.LZMADecompressor(lzma.FORMAT_XZ, memlimit=FILE_BYTES)
    try:
        content = reader.decompress(packed, FILE_BYTES + 1)
    except lzma.LZMAError:
        raise Damaged("it cannot be unpacked") from None
    if len(content) > FILE_BYTES:
        raise Damaged(f"it unpacks to more than the limit of {FILE_BYTES >> 20} MB")
    if not reader.eof:
        raise Damaged("it is cut short")
    if reader.unused_data:
        raise Damaged("something follows its end")
    return content


def skill_of(content: bytes) -> str:
    try:
        head = json.loads(content[: content.find(b"\n")].decode(errors="surrogatepass"))
        check_format(head["format"])
        return "".join([head["skill"]])
    except (ValueError, TypeError, KeyError, RecursionError):
        raise Damaged("its first line cannot be read") from None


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


def _table(layout: _Layout, columns: list[list[str]]) -> Iterator[tuple[Question, Kept]]:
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
    kept = map(Kept, texts, map(values.__getitem__, cells), repeat(False))
    return zip(_questions(layout, words, len(cells)), kept, strict=True)


def parse(content: bytes) -> dict[Question, Kept]:
    if not content.endswith(b"\n" + _END + b"\n"):
        raise Damaged("it is cut short: the end mark is missing")
    answers: dict[Question, Kept] = {}
    expected = characters = 0
    try:
        lines = content.split(b"\n")[1:-2]
        strings, *tables = (json.loads(line.decode(errors="surrogatepass")) for line in lines)
        # The most that each can unfold to, and 8 for the reference to it.
        sizes = [8 + len(s) + _SLOT_CHARACTERS * sum(map(s.count, _STAND_INS)) for s in strings]
        for table in tables:
            size, columns = table.pop("answers"), []
            expected += size
            if size < 1 or expected > _ANSWERS:
                raise Damaged(f"it holds more than the limit of {_ANSWERS:,} answers")
            for column in table.pop("columns"):
                same = isinstance(column, int)
                characters += sizes[column] * size if same else sum(map(sizes.__getitem__, column))
                if characters > TEXT_CHARACTERS:
                    raise Damaged(
                        f"it unfolds to more than the limit of {TEXT_CHARACTERS >> 20} MB"
                    )
                columns.append([strings[column]] * size if same else [strings[n] for n in column])
            answers.update(_table(_Layout(**table), columns))
    except (ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise Damaged("its tables cannot be read") from None
    if len(answers) != expected:
        raise Damaged("it does not hold as many questions as it says")
    return answers
