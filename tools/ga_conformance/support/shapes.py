"""The types of cell values: one definition checks JSON, reads YAML text and gives a schema."""

import math
import operator
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import Any

#: Cells are summed, multiplied and printed, and a larger number could overflow on the way.
_TOO_LARGE = 10**18


@dataclass(frozen=True)
class Shape:
    """The type of a cell's value: how to test one, read one from a spec and describe it."""

    description: str
    fits: Callable[[Any], bool]
    schema: Mapping[str, Any]
    #: Reads a value from a spec's text, and gives None if the text is no such value.
    from_text: Callable[[str], Any] | None = None
    #: For a list, the shape of its items.
    item: "Shape | None" = None
    nullable: bool = False
    #: Whether a value is the one that a spec expects.
    matches: Callable[[Any, Any], bool] = operator.eq
    #: For a printed decimal, how many digits it usually has after the point.
    decimals: int | None = None
    #: For a whole number, the least and the greatest.
    limits: tuple[int, int] | None = None


def _truth(text: str) -> bool | None:
    return {"true": True, "yes": True, "false": False, "no": False}.get(text.lower())


def _whole(text: str) -> int | None:
    return int(text) if re.fullmatch(r"[+-]?[0-9]{1,18}", text) else None


def _decimal(text: str) -> float | None:
    return float(text) if re.fullmatch(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)", text) else None


def _is_finite(value: Any) -> bool:
    return type(value) is int or (type(value) is float and math.isfinite(value))


def _is_number(value: Any) -> bool:
    return type(value) in (int, float) and abs(value) < _TOO_LARGE


def integer(low: int, high: int) -> Shape:
    return Shape(
        f"a whole number from {low} to {high}",
        lambda value: type(value) is int and low <= value <= high,
        {"type": "integer", "minimum": low, "maximum": high},
        _whole,
        limits=(low, high),
    )


def one_of(*words: str) -> Shape:
    return Shape(f"one of {', '.join(words)}", words.__contains__, {"enum": list(words)}, str)


def printed_decimal(example: str) -> Shape:
    """Return the shape of a number that is kept as it was printed. A spec's 3.6 matches 3.60."""
    pattern = re.compile(r"-?[0-9]{1,18}(\.[0-9]+)?")
    return Shape(
        f'a decimal number as text, such as "{example}"',
        lambda value: type(value) is str and pattern.fullmatch(value) is not None,
        {"type": ["string", "number"]},
        str,
        matches=lambda expected, got: type(got) is str and Decimal(expected) == Decimal(got),
        decimals=len(example.partition(".")[2]),
    )


def _list_test(item: Shape, size: int | None) -> Callable[[Any], bool]:
    """Return a test of whether a value is a list of such items, and of that size if one is given.

    A check meets millions of whole numbers in lists, so these are tested without a call for each.
    """
    fits, (low, high) = item.fits, item.limits or (0, 0)

    def of_anything(value: Any) -> bool:
        return type(value) is list and size in (None, len(value)) and all(map(fits, value))

    def of_numbers(value: Any) -> bool:
        if type(value) is not list or (size is not None and len(value) != size):
            return False
        for number in value:  # noqa: SIM110 (a generator takes twice as long)
            if type(number) is not int or not low <= number <= high:
                return False
        return True

    return of_numbers if item.limits else of_anything


def list_of(item: Shape, description: str, size: int | None = None) -> Shape:
    """Return the shape of a list of items, of any length unless a size is given."""
    bounds = {} if size is None else {"minItems": size, "maxItems": size}
    return Shape(
        description,
        _list_test(item, size),
        {"type": "array", "items": item.schema, **bounds},
        item=item,
        matches=lambda expected, got: (
            type(got) is list
            and len(got) == len(expected)
            and all(map(item.matches, expected, got))
        ),
    )


def or_null(shape: Shape) -> Shape:
    """Return a shape that takes null as well as the values of the given one."""
    return Shape(
        f"{shape.description}, or null",
        lambda value: value is None or shape.fits(value),
        {"anyOf": [shape.schema, {"type": "null"}]},
        shape.from_text,
        shape.item,
        nullable=True,
        matches=lambda expected, got: (
            got is None if expected is None else shape.matches(expected, got)
        ),
    )


def is_shallow(value: Any, levels: int) -> bool:
    """Whether a JSON value is nested no deeper than this, and holds only finite numbers."""
    if type(value) is float:
        return math.isfinite(value)
    if levels <= 0:
        return False
    if isinstance(value, dict):
        return all(is_shallow(child, levels - 1) for child in value.values())
    if type(value) is list:
        return all(is_shallow(child, levels - 1) for child in value)
    return True


def _is_written_as(written: Any, got: Any) -> bool:
    """Whether a spec's untyped text, read as the type that the answer has, equals the answer."""
    if isinstance(written, list):
        alike = type(got) is list and len(got) == len(written)
        return alike and all(map(_is_written_as, written, got))
    if isinstance(written, dict):
        alike = isinstance(got, dict) and got.keys() == written.keys()
        return alike and all(_is_written_as(written[key], got[key]) for key in written)
    if written is None or type(got) is str:
        return bool(written == got)
    if type(got) is bool:
        return _truth(written) is got
    is_number = re.fullmatch(r"[+-]?([0-9]+\.?[0-9]*|\.[0-9]+)([eE][+-]?[0-9]{1,3})?", written)
    return bool(is_number) and _is_finite(got) and Decimal(written) == Decimal(repr(got))


# An editor's YAML parser turns unquoted `no` and `3.60` into other types; they are text here.
TEXT = Shape("text", lambda v: type(v) is str, {"type": ["string", "number", "boolean"]}, str)
INTEGER = Shape(
    "a whole number of at most 18 digits",
    lambda v: type(v) is int and abs(v) < _TOO_LARGE,
    {"type": "integer"},
    _whole,
    limits=(1 - _TOO_LARGE, _TOO_LARGE - 1),
)
NUMBER = Shape(
    "a number of at most 18 digits before the point", _is_number, {"type": "number"}, _decimal
)
BOOLEAN = Shape(
    "true or false", lambda v: type(v) is bool, {"enum": [True, False, "yes", "no"]}, _truth
)
#: For a cell that no pack describes.
ANY = Shape(
    "a JSON value with finite numbers, at most 32 levels deep",
    lambda value: is_shallow(value, 32),
    {},
    nullable=True,
    matches=_is_written_as,
)
TEXTS = list_of(TEXT, "a list of texts")
SET = list_of(integer(0, 11), "a list of pitch classes from 0 to 11")
SETS = list_of(SET, "a list of sets, each a list of pitch classes from 0 to 11")
VECTOR = list_of(INTEGER, "a list of six whole numbers", 6)
