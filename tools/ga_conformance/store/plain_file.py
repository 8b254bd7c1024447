"""The file of listed answers: one block a question, for a pull request to show."""

import json
import re
from collections.abc import Mapping
from typing import Any

from ga_conformance.contract.questions import Question
from ga_conformance.store.stored import FORMAT, Damaged, Kept, cells_json, check_head
from ga_conformance.texts.changes import question_order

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


def render(skill: str, answers: Mapping[Question, Kept]) -> bytes:
    lines = [_TITLE, f"format: {FORMAT}", _line("skill:", skill)]
    for question in sorted(answers, key=question_order):
        text, cells, *_ = answers[question]
        lines += ["", _line("question:", question.skill)]
        if question.prompt is not None:
            lines.append(_line("prompt:", question.prompt))
        if question.sets is not None:
            lines.append(f"sets: {json.dumps(question.sets)}")
        if question.radius is not None:
            lines.append(f"radius: {question.radius}")
        if cells:
            lines.append(_line("cells:", cells_json(cells)))
        if text is not None:
            lines += [_line("|", line) for line in text.split("\n")]
    return "\n".join([*lines, "", _END, ""]).encode()


def normalised(content: bytes) -> bytes:
    """Without what Git or an editor on Windows may add."""
    return content.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")


def _check_head(content: bytes, skill: str, due: int) -> None:
    head = re.match(rb"(?:#.*\n)*+format: (\d{1,9})\n(.*)", content)
    is_ours = head and head[2] == _line("skill:", skill).encode()
    check_head(head and int(head[1]), skill if is_ours else None, skill, due)


def _field(name: str, text: str) -> Any:
    if name == "prompt":
        return text
    value = json.loads(text)
    if name == "sets" and all(type(note) is int for notes in value for note in notes):
        return tuple(map(tuple, value))
    if type(value) is not {"radius": int, "cells": dict}.get(name):
        raise ValueError(f"not a value for {name}")
    return value


def parse(skill: str, content: bytes, due: int) -> dict[Question, Kept]:
    _check_head(content, skill, due)
    try:
        lines = content.decode().rstrip("\n").split("\n")
    except UnicodeDecodeError:
        raise Damaged("it is not UTF-8 text") from None
    if lines.pop() != _END:
        raise Damaged("it is cut short: the end mark is not its last line")
    first = next(n for n, line in enumerate(lines) if line.startswith("skill:")) + 1
    blocks: list[tuple[int, dict[str, Any], list[str]]] = []
    for number, line in enumerate(lines[first:], first + 1):
        mark, _, rest = line.partition(" ")
        name = mark[:-1] if mark.endswith(":") else None
        try:
            if name == "question":
                blocks.append((number, {"skill": _unescaped(rest)}, []))
            elif blocks and mark == "|":
                blocks[-1][2].append(_unescaped(rest))
            elif blocks and name in _FIELDS and name not in blocks[-1][1] and not blocks[-1][2]:
                blocks[-1][1][name] = _field(name, _unescaped(rest))
            elif line:
                raise ValueError(line)
        except (ValueError, TypeError, RecursionError):
            raise Damaged(f"line {number} cannot be read") from None
    if not blocks:
        raise Damaged("it holds no answer")
    answers = {}
    for number, fields, text in blocks:
        cells = fields.pop("cells", {})
        question = Question(**fields)
        if question in answers:
            raise Damaged(f"line {number} repeats a question")
        answers[question] = Kept("\n".join(text) if text else None, cells, True)
    return answers
