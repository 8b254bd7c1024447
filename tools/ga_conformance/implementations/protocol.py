"""The JSON Lines protocol: writing its messages and checking those that are read."""

import json
import math
from typing import Any, NoReturn

from ga_conformance.pack_api.inputs import make_question
from ga_conformance.pack_api.packs import Packs
from ga_conformance.pack_api.questions import (
    ANSWERED,
    UNREAD,
    Answer,
    Failure,
    Greeting,
    Question,
    Reply,
)
from ga_conformance.pack_api.skill import Skill
from ga_conformance.support import limits
from ga_conformance.support.shapes import ANY, TEXT, TEXTS, Shape, is_shallow
from ga_conformance.support.text import clip

VERSION = 1
REASONS = Shape(
    "an object of texts", lambda v: isinstance(v, dict) and all(map(TEXT.fits, v.values())), {}
)
_META_SHAPES = {
    "notices": TEXTS,
    "intents": TEXTS,
    "built": TEXT,
    "commit": TEXT,
    "left_out": REASONS,
}

#: Only our bridge sends it, with an error.
_OURS = "ga-conformance-bug"

#: Only our bridge is sent it: the digest of a text that it need not read.
KNOWN_TEXT = "known"

Message = dict[str, Any]


class ProtocolError(Exception):
    """A line that is not the message that was due."""


def _refuse_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not JSON")


_encode = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_decode = json.JSONDecoder(parse_constant=_refuse_constant).decode


def encode(message: Message) -> bytes:
    return _encode(message).encode() + b"\n"


def request(number: int, question: Question, known: bytes = b"") -> bytes:
    message = {"id": number, **question.as_json()}
    return encode(message | {KNOWN_TEXT: known.hex()} if known else message)


def decode(line: bytes) -> Message:
    """Return the JSON object on a line, or raise ProtocolError with what is wrong with it."""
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


def _finite(value: Any, levels: int) -> Any:
    """Copy a greeting, making text of a number that is too large for a report, such as 1e999."""
    if levels == 0:
        raise ProtocolError("the greeting is nested deeper than the limit of 32 levels")
    if isinstance(value, dict):
        return {key: _finite(item, levels - 1) for key, item in value.items()}
    if isinstance(value, list):
        return [_finite(item, levels - 1) for item in value]
    return json.dumps(value) if isinstance(value, float) and not math.isfinite(value) else value


def read_greeting(message: Message, packs: Packs) -> Greeting:
    """Check a program's first message, and return it as a Greeting or raise ProtocolError."""
    version, skills = message.get("protocol"), message.get("skills")
    if "error" in message and skills is None:
        raise ProtocolError(clip(str(message["error"]), 2000))
    if type(version) is not int:
        raise ProtocolError('the first line is not a greeting: it has no "protocol" number')
    if version != VERSION:
        advice = "; upgrade ga-conformance" if version > VERSION else ""
        raise ProtocolError(f"it speaks protocol {version}, and this release speaks 1{advice}")
    message = _finite(message, limits.NESTING_LEVELS)
    if not isinstance(skills, dict) or not all(map(TEXTS.fits, skills.values())):
        raise ProtocolError('the greeting\'s "skills" must map each skill to a list of cell names')
    meta = message.get("meta") or {}
    if not isinstance(meta, dict):
        raise ProtocolError('the greeting\'s "meta" must be an object')
    for key, shape in _META_SHAPES.items():
        if key in meta and not shape.fits(meta[key]):
            raise ProtocolError(f'the greeting\'s "meta.{key}" must be {shape.description}')
    declared = {skill: _ours_first(packs.skill(skill), cells) for skill, cells in skills.items()}
    return Greeting(str(message.get("name", "")), declared, meta)


def _ours_first(skill: Skill, cells: list[str]) -> tuple[str, ...]:
    """Order the declared cells as the skill lists them, and put a program's own after those."""
    ours = [cell for cell in skill.cells if cell in cells]
    return tuple(dict.fromkeys([*ours, *cells]))


def read_question(message: Message, packs: Packs) -> Question:
    try:
        return make_question(packs, *map(message.get, Question._fields))
    except ValueError as error:
        raise ProtocolError(str(error)) from None


def trusted_question(message: Message) -> Question:
    """Read a question of our own unchecked, as checking would cost more than many answers do."""
    sets = message.get("sets")
    sets = None if sets is None else tuple(map(tuple, sets))
    return Question(message["skill"], message.get("prompt"), sets, message.get("radius"))


def reply_message(reply: Reply) -> Message:
    """Return a reply as a message, without its id and without the parts that are empty."""
    if isinstance(reply, Failure):
        said = {"error": reply.cause, "raw": reply.raw, _OURS: reply.is_ours or None}
        return {key: value for key, value in said.items() if value is not None}
    message: Message = {"cells": reply.cells}
    if unread := [name for name, value in reply.cells.items() if value is UNREAD]:
        read = {name: value for name, value in reply.cells.items() if value is not UNREAD}
        message = {"cells": read, "unread": unread}
    if reply.raw is not None:
        message["raw"] = reply.raw
    if reply.evidence:
        message["evidence"] = reply.evidence
    if reply.assumptions:
        message["assumptions"] = reply.assumptions
    if reply.data is not None:
        message["data"] = reply.data
    if reply.stated:
        message["stated"] = reply.stated
    return message


def _texts(message: Message, key: str) -> tuple[str, ...]:
    texts = message.get(key)
    return tuple(texts) if texts and TEXTS.fits(texts) else ()


def read_reply(message: Message, packs: Packs, skill: str, declared: tuple[str, ...]) -> Reply:
    """Return a message as an Answer with its declared cells, or as a Failure that says why not.

    Each cell that we know must be there, or be listed as unread, and must have the right type. A
    refusal keeps only the cells that a refusal has.
    """
    raw = message.get("raw") if isinstance(message.get("raw"), str) else None
    if message.get("error") is not None:
        return Failure(clip(str(message["error"]), 2000), raw, _OURS in message)
    cells = message.get("cells")
    if not isinstance(cells, dict):
        return Failure('the reply has neither a "cells" object nor an "error"', raw)
    # A program's own skill may mean anything by our names.
    known = packs.skill(skill)
    shapes = known.cells if packs.is_known(skill) else {}
    refused = (
        "outcome" in shapes and "outcome" in declared and cells.get("outcome", ANSWERED) != ANSWERED
    )
    unread = _texts(message, "unread")
    kept: dict[str, Any] = {}
    for name in declared:
        if refused and (name not in known.in_a_refusal or name not in cells):
            continue
        if name not in cells:
            if name in unread:
                kept[name] = UNREAD
            elif name in shapes:
                return Failure(f"cell '{name}' is declared in the greeting but missing here", raw)
            continue
        value = kept[name] = cells[name]
        shape = shapes.get(name, ANY)
        if not shape.fits(value):
            got = (
                clip(json.dumps(value, ensure_ascii=False), 100)
                if is_shallow(value, 8)
                else "its value"
            )
            return Failure(
                f"cell '{name}' has the wrong type: {got} is not {shape.description}", raw
            )
    if raw is None:
        return Answer(kept)
    data = message.get("data")
    data = data if data is None or ANY.fits(data) else None
    evidence, assumptions = _texts(message, "evidence"), _texts(message, "assumptions")
    return Answer(kept, raw, evidence, assumptions, data, _texts(message, "stated"))
