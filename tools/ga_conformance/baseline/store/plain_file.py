"""The file of listed answers: one block a question, for a pull request to show.

Each line of an answer's text starts with `|`, and each value that is shown with `=`. Beside a
baseline of format 2 or 3, a block may also have a line `cells:` with the answer's notes.
"""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from ga_conformance.baseline.store.stored import FORMAT, Damaged, Kept, Shown, check_head
from ga_conformance.pack_api.questions import Question, question_order

_TITLE = "# Answers kept by `ga-conformance accept`, which rewrites this file."
_END = "end"
_FIELDS = ("prompt", "sets", "radius", "cells")
#: Spelled out, not taken from `unicodedata`, whose tables change with Python's version.
_ESCAPED = re.compile(
    "[\\\\\0-\x1f\x7f-\xa0\xad\u061c\u1680\u180e\u2000-\u200f\u2028-\u202f\u205f-\u206f\u3000"
    "\ud800-\udfff\ufeff\ufffe\uffff]| \\Z"
)
_ESCAPE = re.compile(r"\\(\\|u[0-9a-f]{4})?")


def _line(mark: str, text: str) -> str:
    escaped = _ESCAPED.sub(lambda m: "\\\\" if m[0] == "\\" else f"\\u{ord(m[0]):04x}", text)
    return f"{mark} {escaped}" if text else mark


def _unescaped(text: str) -> str:
    def character(match: re.Match[str]) -> str:
        if not match[1]:
            raise ValueError("a backslash that starts no escape")
        return "\\" if match[1] == "\\" else chr(int(match[1][1:], 16))

    return _ESCAPE.sub(character, text) if "\\" in text else text


def _block(question: Question, answer: Shown) -> Iterator[str]:
    yield _line("question:", question.skill)
    if question.prompt is not None:
        yield _line("prompt:", question.prompt)
    if question.sets is not None:
        yield f"sets: {json.dumps(question.sets)}"
    if question.radius is not None:
        yield f"radius: {question.radius}"
    for name, value in sorted(answer.values.items()):
        yield _line("=", f"{name}: {value}")
    if answer.text is not None:
        yield from (_line("|", line) for line in answer.text.split("\n"))


def render(skill: str, answers: Mapping[Question, Shown]) -> bytes:
    lines = [_TITLE, f"format: {FORMAT}", _line("skill:", skill)]
    for question in sorted(answers, key=question_order):
        lines += ["", *_block(question, answers[question])]
    return "\n".join([*lines, "", _END, ""]).encode()


def normalised(content: bytes) -> bytes:
    """Return the content without what Git or an editor on Windows may add."""
    return content.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")


def _check_head(content: bytes, skill: str, due: int) -> None:
    head = re.match(rb"(?:#.*\n)*+format: (?P<number>\d{1,9})\n(?P<skill>.*)", content)
    if head is None:
        raise Damaged("it has no format number")
    is_ours = head["skill"] == _line("skill:", skill).encode()
    check_head(int(head["number"]), skill if is_ours else None, skill, due)


def _field(name: str, text: str) -> Any:
    if name == "prompt":
        return text
    value = json.loads(text)
    if name == "sets" and all(type(note) is int for notes in value for note in notes):
        return tuple(map(tuple, value))
    if type(value) is not {"radius": int, "cells": dict}.get(name):
        raise ValueError(f"not a value for {name}")
    return value


class _Block(NamedTuple):
    """The lines of one question, as far as they have been read."""

    line_number: int
    fields: dict[str, Any]
    text: list[str]

    def add(self, line: str) -> None:
        """Take in one more line. Each field comes at most once, and before the text."""
        mark, _, rest = line.partition(" ")
        name = mark.removesuffix(":")
        is_a_field = name != mark and name in _FIELDS
        if mark == "|":
            self.text.append(_unescaped(rest))
        elif is_a_field and name not in self.fields and not self.text:
            self.fields[name] = _field(name, _unescaped(rest))
        elif mark != "=":
            raise ValueError("not a line of a block")


def _blocks(lines: list[str]) -> list[_Block]:
    first = next(n for n, line in enumerate(lines) if line.startswith("skill:")) + 1
    blocks: list[_Block] = []
    for number, line in enumerate(lines[first:], first + 1):
        mark, _, rest = line.partition(" ")
        try:
            if mark == "question:":
                blocks.append(_Block(number, {"skill": _unescaped(rest)}, []))
            elif line:
                blocks[-1].add(line)
        except (ValueError, TypeError, IndexError, RecursionError):
            raise Damaged(f"line {number} cannot be read") from None
    return blocks


def parse(skill: str, content: bytes, due: int) -> dict[Question, Kept]:
    """Return the answers in a skill's file, which must be whole and of the format that is due."""
    _check_head(content, skill, due)
    try:
        lines = content.decode().rstrip("\n").split("\n")
    except UnicodeDecodeError:
        raise Damaged("it is not UTF-8 text") from None
    if lines.pop() != _END:
        raise Damaged("it is cut short: the end mark is not its last line")
    answers = {}
    for block in _blocks(lines):
        notes = block.fields.pop("cells", {})
        question = Question(**block.fields)
        if question in answers:
            raise Damaged(f"line {block.line_number} repeats a question")
        answers[question] = Kept("\n".join(block.text) if block.text else None, notes)
    if not answers:
        raise Damaged("it holds no answer")
    return answers
