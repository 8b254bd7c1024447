"""Say what the right answer is, and which others are as right."""

from collections.abc import Callable, Collection
from typing import Any, NamedTuple

from ga_conformance.pack_api.knowledge import Property, Right
from ga_conformance.pack_api.questions import ANSWERED, DECLINED, Cells
from ga_conformance.pack_api.skill import MISSTATEMENTS

REFUSAL = Right({"outcome": DECLINED}, {"outcome": lambda _, got: got["outcome"] != ANSWERED})


class Also(NamedTuple):
    """A cell that has other right values than ours."""

    ours: Any
    #: It is given the other value, and the whole answer that has it.
    accepts: Callable[[Any, Cells], object]


def one_of(*values: Any) -> Also:
    """Accept any of these values. The first is the one that we give."""
    return Also(values[0], lambda value, _: value in values)


def answer(*, point: Collection[str] = (), may_refuse: bool = False, **cells: Any) -> Right:
    """Make the right answer from its cells, each of which is a value or an `Also`.

    `point` names the cells that this question is for, if they are not the skill's usual ones.
    With `may_refuse`, a refusal is right too.
    """

    def rule(name: str) -> Property:
        return lambda _, got: bool(cells[name].accepts(got[name], got))

    rules = {name: rule(name) for name, value in cells.items() if type(value) is Also}
    ours = cells | {name: cells[name].ours for name in rules}
    if may_refuse:
        rules["outcome"] = lambda _, got: True
    return Right({"outcome": ANSWERED, MISSTATEMENTS: [], **ours}, rules, frozenset(point) or None)
