"""From a response to a skill's cells: what its Data states first, then what its text says."""

from collections.abc import Callable, Iterable
from decimal import Decimal
from typing import Any, NamedTuple

from ga_conformance.pack_api.questions import ANSWERED, DECLINED, UNREAD, Cells
from ga_conformance.pack_api.skill import MISSTATEMENTS, REFUSAL_CELLS, Response, Skill
from ga_conformance.support import shapes
from ga_conformance.support.errors import OurFault
from ga_conformance.support.text import clip, plain


class Reading(NamedTuple):
    cells: dict[str, Any]
    #: Those that come from Data or from the confidence, and not from the text.
    stated: tuple[str, ...] = ()


def plain_outcome(response: Response) -> Reading:
    return Reading({"outcome": DECLINED if response.looks_refused else ANSWERED}, ("outcome",))


def _folded(name: str) -> str:
    return name.replace("_", "").replace("-", "").lower()


def _as_printed(number: float, shape: shapes.Shape, read: Any) -> Any:
    """A number as a decimal's text: the answer's own, if that is this number rounded."""
    if shape.decimals is None:
        return number
    if type(read) is str and shape.fits(read):
        half_a_digit = Decimal(5).scaleb(-len(read.partition(".")[2]) - 1)
        if abs(Decimal(read) - Decimal(repr(number))) <= half_a_digit:
            return read
    return f"{number:.{shape.decimals}f}"


def _conformed(value: Any, shape: shapes.Shape, read: Any) -> Any:
    """A value of Data in the form that the cell has, where that changes no meaning."""
    if type(value) is list and shape.item is not None:
        beside = read if type(read) is list and len(read) == len(value) else [None] * len(value)
        items = [_conformed(v, shape.item, r) for v, r in zip(value, beside, strict=True)]
        return sorted(items) if shape is shapes.SET and shape.fits(items) else items
    if shape.fits(value):
        return value
    if type(value) is str:  # a C# enum: SizesDiffer
        words = shape.schema.get("anyOf", [shape.schema])[0].get("enum", ())
        return next((w for w in words if type(w) is str and _folded(w) == _folded(value)), value)
    if type(value) is float and value.is_integer() and shape.fits(int(value)):
        return int(value)
    return _as_printed(value, shape, read) if type(value) in (int, float) else value


class CellReader:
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
        """`outcome` and, unless it is a refusal, each of the skill's own cells."""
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
            return Reading({"outcome": outcome}, ("outcome",) * response.looks_refused)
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
        """Returns the cells that Data states."""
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
                said, given = (clip(plain([v])[1:-1], 80) for v in (read, value))
                earlier = [] if cells[MISSTATEMENTS] is UNREAD else cells[MISSTATEMENTS]
                line = f"the text gives {name} as {said}, but Data.{key} is {given}"
                cells[MISSTATEMENTS] = [*earlier, line]
        return tuple(stated)
