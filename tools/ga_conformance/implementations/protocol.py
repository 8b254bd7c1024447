"""The JSON Lines protocol: writing its messages and checking those that are read."""

import json
from typing import Any, NoReturn

from ga_conformance import limits
from ga_conformance.questions import Answer, Failure, Greeting, Question, Reply
from ga_conformance.shapes import TEXT, TEXTS
from ga_conformance.skills import ANSWERED, REFUSAL_CELLS, SKILLS, make_question
from ga_conformance.text import clip, plain

VERSION = 1
_META_SHAPES = {"notices": TEXTS, "intents": TEXTS, "built": TEXT, "commit": TEXT}

Message = dict[str, Any]


class ProtocolError(Exception):
    """A line that is not the message that was due."""


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not JSON")


_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_decode = json.JSONDecoder(parse_constant=_refuse_constant).decode


def encode(message: Message) -> bytes:
    return _encode(message).encode() + b"\n"


def decode(line: bytes) -> Message:
    if len(line.rstrip(b"\r\n")) > limits.REPLY_BYTES:
        raise ProtocolError("a line is longer than the limit of 1 MB")
    try:
        text = line.decode().removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        raise ProtocolError(f"a line is not valid UTF-8 (byte 0x{line[error.start]:02X})") from None
    try:
        message = _decode(text)
    except (ValueError, RecursionError):
        message = None
    if not isinstance(message, dict):
        raise ProtocolError(f"a line is not a JSON object: {clip(text.strip(), 200)}")
    return message


def greeting_message(greeting: Greeting) -> Message:
    return {
        "protocol": VERSION,
        "name": greeting.name,
        "skills": greeting.skills,
        "meta": greeting.meta,
    }


def _is_shallow(value: Any, levels: int) -> bool:
    children = value.values() if isinstance(value, dict) else value if type(value) is list else ()
    return levels > 0 and all(_is_shallow(child, levels - 1) for child in children)


def read_greeting(message: Message) -> Greeting:
    version, skills = message.get("protocol"), message.get("skills")
    if "error" in message and skills is None:
        raise ProtocolError(clip(str(message["error"]), 2000))
    if type(version) is not int:
        raise ProtocolError('the first line is not a greeting: it has no "protocol" number')
    if version != VERSION:
        advice = "; upgrade ga-conformance" if version > VERSION else ""
        raise ProtocolError(f"it speaks protocol {version}, and this release speaks 1{advice}")
    if not _is_shallow(message, limits.NESTING_LEVELS):
        raise ProtocolError("the greeting is nested deeper than the limit of 32 levels")
    if not isinstance(skills, dict) or not all(map(TEXTS.fits, skills.values())):
        raise ProtocolError('the greeting\'s "skills" must map each skill to a list of cell names')
    meta = message.get("meta") or {}
    if not isinstance(meta, dict):
        raise ProtocolError('the greeting\'s "meta" must be an object')
    for key, shape in _META_SHAPES.items():
        if key in meta and not shape.fits(meta[key]):
            raise ProtocolError(f'the greeting\'s "meta.{key}" must be {shape.description}')
    known = {
        skill: tuple(cell for cell in SKILLS[skill].cells if cell in cells)
        for skill, cells in skills.items()
        if skill in SKILLS
    }
    return Greeting(str(message.get("name", "")), known, meta)


def read_question(message: Message) -> Question:
    try:
        return make_question(*map(message.get, Question._fields))
    except ValueError as error:
        raise ProtocolError(str(error)) from None


def reply_message(reply: Reply) -> Message:
    body = {"cells": reply.cells} if isinstance(reply, Answer) else {"error": reply.cause}
    return body if reply.raw is None else {**body, "raw": reply.raw}


def read_reply(message: Message, skill: str, declared: tuple[str, ...]) -> Reply:
    """The declared cells of a reply, each of the right type; or why they are not."""
    raw = message.get("raw") if isinstance(message.get("raw"), str) else None
    if message.get("error") is not None:
        return Failure(clip(str(message["error"]), 2000), raw)
    cells = message.get("cells")
    if not isinstance(cells, dict):
        return Failure('the reply has neither a "cells" object nor an "error"', raw)
    shapes = SKILLS[skill].cells
    refused = "outcome" in declared and cells.get("outcome", ANSWERED) != ANSWERED
    kept = {}
    for name in declared:
        if refused and (name not in REFUSAL_CELLS or name not in cells):
            continue
        if name not in cells:
            return Failure(f"cell '{name}' is declared in the greeting but missing here", raw)
        value = kept[name] = cells[name]
        if not shapes[name].fits(value):
            got = clip(plain([value])[1:-1], 100) if _is_shallow(value, 8) else "deeply nested"
            wanted = shapes[name].description
            return Failure(f"cell '{name}' has the wrong type: {got} is not {wanted}", raw)
    return Answer(kept, raw)
