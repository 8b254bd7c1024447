"""A kind of table: how the columns that a lesson prints are worked out from answers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from ga_conformance.pack_api.questions import Question
from ga_conformance.pack_api.space import Space
from ga_conformance.support.shapes import Shape

Among = Callable[[Question], object]


class Ask(Protocol):
    """A column's only way to the answers. A cell that a refusal lacks is None."""

    def __call__(self, question: Question, cell: str) -> Any: ...

    def each(
        self, questions: Sequence[Question] | Space, cell: str, among: Among | None = None
    ) -> list[Any]:
        """Return a cell of each answer, or only of those whose question `among` lets through.

        A total over part of a space should say so here. Otherwise any answer of the space may be
        blamed when the total moves.
        """


#: Computes one value of a row from the answers and the theory. If it reads a space, it reads no
#: answer outside it.
Column = Callable[[Ask], Any]
Inputs = Mapping[str, Any]


@dataclass(frozen=True)
class TableKind:
    """The inputs that each row of a table must have, and the columns that those inputs give."""

    inputs: Mapping[str, Shape]
    columns: Callable[[Inputs], Mapping[str, Column]]
