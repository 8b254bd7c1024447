"""The types of cell values: one definition checks JSON, reads YAML text and gives a schema."""

import math
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Shape:
    description: str
    fits: Callable[[Any], bool]
    schema: Mapping[str, Any]
    from_text: Callable[[str], Any] | None = None
    item: "Shape | None" = None
    nullable: bool = False


def _truth(text: str) -> bool | None:
    return {"true": True, "yes": True, "false": False, "no": False}.get(text.lower())


def _whole(text: str) -> int | None:
    return int(text) if re.fullmatch(r"[+-]?[0-9]{1,9}", text) else None


def _decimal(text: str) -> float | None:
    return float(text) if re.fullmatch(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)", text) else None


def _is_number(value: Any) -> bool:
    return type(value) is int or (type(value) is float and math.isfinite(value))


def integer(low: int, high: int) -> Shape:
    return Shape(
        f"a whole number from {low} to {high}",
        lambda value: type(value) is int and low <= value <= high,
        {"type": "integer", "minimum": low, "maximum": high},
        _whole,
    )


def one_of(*words: str) -> Shape:
    return Shape(f"one of {', '.join(words)}", words.__contains__, {"enum": list(words)}, str)


def printed_decimal(example: str) -> Shape:
    """A number kept as the text that was printed, so that its precision is compared too."""
    pattern = re.compile(r"-?[0-9]+(\.[0-9]+)?")
    return Shape(
        f'a decimal number as text, such as "{example}"',
        lambda value: type(value) is str and pattern.fullmatch(value) is not None,
        {"type": ["string", "number"]},
        str,
    )


def list_of(item: Shape, description: str, size: int | None = None) -> Shape:
    fits = item.fits
    bounds = {} if size is None else {"minItems": size, "maxItems": size}
    return Shape(
        description,
        lambda value: type(value) is list and size in (None, len(value)) and all(map(fits, value)),
        {"type": "array", "items": item.schema, **bounds},
        item=item,
    )


def or_null(shape: Shape) -> Shape:
    return Shape(
        f"{shape.description}, or null",
        lambda value: value is None or shape.fits(value),
        {"anyOf": [shape.schema, {"type": "null"}]},
        shape.from_text,
        shape.item,
        nullable=True,
    )


# An editor's YAML parser turns unquoted `no` and `3.60` into other types; they are text here.
TEXT = Shape("text", lambda v: type(v) is str, {"type": ["string", "number", "boolean"]}, str)
INTEGER = Shape("a whole number", lambda v: type(v) is int, {"type": "integer"}, _whole)
NUMBER = Shape("a number", _is_number, {"type": "number"}, _decimal)
BOOLEAN = Shape(
    "true or false", lambda v: type(v) is bool, {"enum": [True, False, "yes", "no"]}, _truth
)
TEXTS = list_of(TEXT, "a list of texts")
SET = list_of(integer(0, 11), "a list of pitch classes from 0 to 11")
SETS = list_of(SET, "a list of sets, each a list of pitch classes from 0 to 11")
VECTOR = list_of(INTEGER, "a list of six whole numbers", 6)
