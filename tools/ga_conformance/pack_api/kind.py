"""A kind of table: how the columns that a lesson prints are worked out from answers."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from ga_conformance.pack_api.questions import Question
from ga_conformance.pack_api.space import Space
from ga_conformance.support.shapes import Shape


class Ask(Protocol):
    """A column's only way to the answers. A cell that a refusal lacks is None."""

    def __call__(self, question: Question, cell: str) -> Any: ...

    def each(self, questions: Sequence[Question] | Space, cell: str) -> list[Any]: ...


#: Computes one value of a row from the answers and the theory. If it reads a space, it reads no
#: answer outside it.
Column = Callable[[Ask], Any]
Inputs = Mapping[str, Any]


@dataclass(frozen=True)
class TableKind:
    """The inputs that each row of a table must have, and the columns that those inputs give."""

    inputs: Mapping[str, Shape]
    columns: Callable[[Inputs], Mapping[str, Column]]
