"""The JSON Schema of a spec, for editors. A test keeps specs/spec.schema.json equal to it."""

import re
from typing import Any

from ga_conformance.pack_api.packs import Packs
from ga_conformance.pack_api.tools import RESULT, TOOL
from ga_conformance.suite.cases import QUESTION_SHAPES, TICKET
from ga_conformance.suite.expectations import TEXT_KEYS, expectable
from ga_conformance.suite.loading import FORMAT
from ga_conformance.suite.rows import IGNORED_KEY
from ga_conformance.suite.vocabulary import SLOTS
from ga_conformance.support import shapes

Schema = dict[str, Any]

_TEXT = shapes.TEXT.schema
_IGNORED = {"deprecated": True}
_ROW = {"id": _TEXT, "note": _TEXT, IGNORED_KEY: _IGNORED}
_PHRASES = {key: {"anyOf": [_TEXT, shapes.TEXTS.schema]} for key in TEXT_KEYS}
_CELLS = {"type": "object", "minProperties": 1}
_PROMPT: Schema = {"oneOf": [{"required": ["prompt"]}, {"required": ["template"]}]}
_SLOTS = ", ".join(f"{{{slot}}}" for slot in SLOTS)


def _closed(properties: Schema, *required: str) -> Schema:
    """Return the schema of an object that has these properties and no others."""
    return {
        "type": "object",
        "properties": properties,
        "required": list(required),
        "additionalProperties": False,
    }


_KNOWN = {
    **_closed(
        {
            "ticket": TICKET.schema,
            "defect": {"type": "string", "description": "The id of a bundled defect."},
            "got": _CELLS,
        },
        "got",
    ),
    "anyOf": [{"required": ["ticket"]}, {"required": ["defect"]}],
}
_OF_A_TOOL = {
    "if": {"properties": {"skill": {"pattern": f"^{re.escape(TOOL)}"}}},
    "then": {
        "properties": {
            **dict.fromkeys(("prompt", "template", "sets", "radius"), False),
            "expect": {**_closed({RESULT: {}, **_PHRASES}), "patternProperties": {r"^Data\.": {}}},
        }
    },
    "else": {"properties": {"arguments": False}},
}


def _when(key: str, value: str, then: Schema) -> Schema:
    """Return a rule that applies `then` to an object whose key has this value."""
    return {"if": {"properties": {key: {"const": value}}, "required": [key]}, "then": then}


def _case(packs: Packs) -> Schema:
    """Return the schema of a case, in which the skill decides the inputs and the cells."""
    inputs = {name: shape.schema for name, shape in QUESTION_SHAPES.items()}
    keys = {
        **_ROW,
        **inputs,
        "skill": {"type": "string", "examples": list(packs.skills)},
        "arguments": {"type": "object", "description": "For a tool. Its values may have slots."},
        "known": _KNOWN,
        "expect": _CELLS,
        "template": {**_TEXT, "description": f"A prompt with slots: {_SLOTS}, or {{a|b}}."},
    }
    rules: list[Schema] = [_OF_A_TOOL]
    for name, skill in packs.skills.items():
        own = {cell: shape.schema for cell, shape in expectable(packs, name).items()}
        cells = {**_closed(own | _PHRASES), "patternProperties": {r"^Data\.": {}}}
        needs = {"sets": skill.set_count, "radius": skill.takes_radius}
        given = _PROMPT if skill.takes_prompt else {"required": [k for k in needs if needs[k]]}
        rules.append(_when("skill", name, {"properties": {"expect": cells}, **given}))
    return {**_closed(keys, "skill"), "dependentRequired": {"known": ["expect"]}, "allOf": rules}


def _table(packs: Packs) -> Schema:
    """Return the schema of a table, in which the kind decides the inputs of a row."""
    keys = dict.fromkeys(("id", "heading", "layout", "note"), _TEXT)
    keys |= {"kind": {"enum": list(packs.kinds)}, "rows": {"type": "array"}}
    rules = []
    for name, kind in packs.kinds.items():
        inputs = {key: shape.schema for key, shape in kind.inputs.items()}
        expect = {"type": "object", "minProperties": 1, "additionalProperties": _TEXT}
        row = _closed({**_ROW, **inputs, "expect": expect}, *inputs, "expect")
        rules.append(_when("kind", name, {"properties": {"rows": {"items": row}}}))
    return {**_closed(keys, "id", "kind", "rows"), "allOf": rules}


def spec_schema(packs: Packs) -> Schema:
    """Return the schema of a whole spec file, with these packs' skills and kinds of table."""
    keys = {
        "format": {"const": FORMAT},
        "suite": {
            **_TEXT,
            "description": "The first part of each row's id. Default: the file's name.",
        },
        "title": _TEXT,
        IGNORED_KEY: _IGNORED,
        "cases": {"type": "array", "items": _case(packs)},
        "tables": {"type": "array", "items": _table(packs)},
        "defect": {"type": "object", "description": "An entry of the bundled catalogue."},
        "tickets": {"type": "array", "description": "The bundled catalogue's tickets."},
    }
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": "ga-conformance spec",
        **_closed(keys),
    }
