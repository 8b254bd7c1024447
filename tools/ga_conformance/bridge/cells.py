"""From a response to a skill's cells: what its Data states first, then what its text says."""

import json
from collections.abc import Callable, Iterable
from decimal import Decimal
from typing import Any, NamedTuple

from ga_conformance.pack_api.questions import ANSWERED, DECLINED, UNREAD, Cells
from ga_conformance.pack_api.skill import MISSTATEMENTS, REFUSAL_CELLS, Response, Skill
from ga_conformance.support import shapes
from ga_conformance.support.errors import OurFault
from ga_conformance.support.text import clip


class Reading(NamedTuple):
    cells: dict[str, Any]
    #: Those that come from Data or from the confidence, and not from the text.
    stated: tuple[str, ...] = ()


def plain_outcome(response: Response) -> Reading:
    """Read the response of a skill that has no pack: only whether it answered or declined."""
    return Reading({"outcome": DECLINED if response.looks_refused else ANSWERED}, ("outcome",))


def _folded(name: str) -> str:
    return name.replace("_", "").replace("-", "").lower()


def _as_printed(number: float, shape: shapes.Shape, read: Any) -> Any:
    """Write a number as a printed decimal: as the text has it, if that is this number rounded."""
    if shape.decimals is None:
        return number
    if type(read) is str and shape.fits(read):
        half_a_digit = Decimal(5).scaleb(-len(read.partition(".")[2]) - 1)
        if abs(Decimal(read) - Decimal(repr(number))) <= half_a_digit:
            return read
    return f"{number:.{shape.decimals}f}"


def _conformed(value: Any, shape: shapes.Shape, read: Any) -> Any:
    """Put a value of Data in the form that the cell has, where that changes no meaning.

    `read` is the same cell as it was read from the text, which shows how a decimal was rounded.
    """
    if type(value) is list and shape.item is not None:
        beside = read if type(read) is list and len(read) == len(value) else [None] * len(value)
        items = [_conformed(v, shape.item, r) for v, r in zip(value, beside, strict=True)]
        return sorted(items) if shape is shapes.SET and shape.fits(items) else items
    if shape.fits(value):
        return value
    if type(value) is str:  # a C# enum: SizesDiffer
        schema_without_null, *_ = shape.schema.get("anyOf", [shape.schema])
        words = schema_without_null.get("enum", ())
        return next((w for w in words if type(w) is str and _folded(w) == _folded(value)), value)
    if type(value) is float and value.is_integer() and shape.fits(int(value)):
        return int(value)
    return _as_printed(value, shape, read) if type(value) in (int, float) else value


class CellReader:
    """Turns one skill's responses into cells, with its pack's reader and the response's Data."""

    def __init__(
        self,
        skill: Skill,
        declared: Iterable[str],
        private_cells: Callable[[Cells], Cells] | None = None,
    ) -> None:
        assert skill.read is not None
        self._read, self._private_cells = skill.read, private_cells
        self._own = {name: skill.cells[name] for name in declared if name not in REFUSAL_CELLS}
        self._in_data = {_folded(name): name for name in self._own if name != MISSTATEMENTS}

    def read(self, response: Response) -> Reading:
        """Return `outcome` and, unless it is a refusal, each of the skill's own cells.

        A cell that neither the text, Data nor the pack's host gives in the right shape is unread.
        """
        try:
            read = self._read(response)
        except Exception as error:
            raise OurFault(
                f"reading the answer to '{clip(response.prompt, 200)}'", error
            ) from error
        outcome = read.get("outcome")
        if not REFUSAL_CELLS["outcome"].fits(outcome):
            # Only the reader can tell one kind of refusal from another.
            outcome = UNREAD if response.looks_refused else ANSWERED
        elif outcome != ANSWERED:
            return Reading({"outcome": outcome}, ("outcome",) if response.looks_refused else ())
        cells = {"outcome": outcome}
        for name, shape in self._own.items():
            value = read.get(name, UNREAD)
            cells[name] = value if value is UNREAD or shape.fits(value) else UNREAD
        if outcome is UNREAD:
            return Reading(cells)
        data = response.data if type(response.data) is dict else {}
        stated = self._prefer_data(data, cells)
        if self._private_cells is not None:
            for name, value in self._private_cells(cells).items():
                if cells.get(name) is UNREAD:
                    cells[name] = value
        return Reading(cells, stated)

    def _prefer_data(self, data: dict[str, Any], cells: dict[str, Any]) -> tuple[str, ...]:
        """Overwrite the cells that Data states, and return their names.

        Where the text says otherwise, that is added to the misstatements. A cell is left as it was
        read if two keys of Data could mean it, or if its value there has the wrong shape.
        """
        # Only the top level counts: a `name` or `cost` further down is that of something else.
        keys: dict[str, list[str]] = {}
        for key in data:
            if name := self._in_data.get(_folded(key)):
                keys.setdefault(name, []).append(key)
        stated = []
        for name, [key, *rivals] in keys.items():
            shape, read = self._own[name], cells[name]
            value = _conformed(data[key], shape, read)
            if rivals or not shape.fits(value):
                continue
            stated.append(name)
            if read is not UNREAD and shape.matches(value, read):
                continue
            cells[name] = value
            if read is not UNREAD and MISSTATEMENTS in cells:
                said, given = (clip(json.dumps(v, ensure_ascii=False), 80) for v in (read, value))
                earlier = [] if cells[MISSTATEMENTS] is UNREAD else cells[MISSTATEMENTS]
                line = f"the text gives {name} as {said}, but Data.{key} is {given}"
                cells[MISSTATEMENTS] = [*earlier, line]
        return tuple(stated)
