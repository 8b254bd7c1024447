"""The two ways in which a pack can know what is right: a theory, or a model."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple, Protocol

from ga_conformance.pack_api.questions import Cells, Greeting, Question

#: Ids of defects.
Fixes = frozenset[str]
NO_FIXES: Fixes = frozenset()
#: Fixes, together with the names of equally right alternatives that a fix might prefer.
Choices = frozenset[str]

#: Given our cells and someone else's, whether their value is right too.
Property = Callable[[Cells, Cells], bool]


class Pin(Protocol):
    """The real C#'s answers at the pinned commit."""

    greeting: Greeting

    def cells_of(self, question: Question) -> Cells | None: ...


class Right(NamedTuple):
    """The right answer. A cell that it lacks, such as `confidence`, has no right value.

    Without `outcome` the question was not read, and an answer is held only to its own claims.
    """

    cells: Cells
    also_right: Mapping[str, Property] = {}
    #: The cells that this question is for, if not those of the skill's `point`.
    point: frozenset[str] | None = None
    #: The cells whose right value follows from the rest of an answer, as a list's distances do.
    following: Mapping[str, Callable[[Cells], Any]] = {}

    def value_in(self, cells: Cells, name: str) -> Any:
        """Return a cell's right value, which may follow from the answer's other cells."""
        return self.following[name](cells) if name in self.following else self.cells.get(name)

    def accepts(self, cells: Cells, name: str) -> bool:
        """Whether one cell of an answer is right."""
        rule = self.also_right.get(name)
        return cells.get(name) == self.value_in(cells, name) or (
            rule is not None and name in cells and rule(self.cells, cells)
        )


@dataclass(frozen=True)
class Theory:
    """What is right, without a copy of GA's bugs. GA's answers at the pin come from a recording."""

    #: None if the prompt cannot be read for certain.
    right: Callable[[Question], Right | None]
    #: The catalogued defects that account for one wrong cell of an answer; none if it is wrong
    #: in a new way. Of a refusal, only `outcome` is asked about.
    blame: Callable[[Question, Cells, str], Fixes]


class Prediction(NamedTuple):
    """What a model would answer once some choices are made."""

    cells: Cells
    #: Choices that were met and not made. Making any other cannot change the answer.
    open: Choices
    also_right: Mapping[str, Property]


@dataclass(frozen=True)
class Model:
    """GA's skills in Python, in which any of the defects can be fixed."""

    defects: Sequence[str]
    answer: Callable[[Question, Fixes], Cells]
    predict: Callable[[Question, Choices], Prediction]
    #: For a changed cell that no fix accounts for: whether it is certainly wrong, or a right
    #: value is certainly lost. It is given the question, the whole answer and the cell's name.
    disproves: Callable[[Question, Cells, str], bool]
    #: Whether a question is read to its last word, so that an answer with no fault is right.
    decides: Callable[[Question], bool]
    #: An answer may promise others, as a list of examples does. It is given a way to ask, and
    #: returns the cells whose promise is broken. They are not proved right, whatever their values.
    broken_promises: Callable[[Question, Cells, Callable[[Question], Cells]], frozenset[str]]
    #: The part of an answer that all these implementations model; None if there is none.
    comparable: Callable[[Cells, Sequence[Greeting]], Cells | None]
    #: The only cells that a defect can move, where knowing that spares a pass over a space.
    reach: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    #: The cells that the others are worked out from. Beside a fault in one, nothing is a fix.
    basis: frozenset[str] = frozenset()
    #: A key that answers share if they are wrong at the pin in the same way, or None.
    likeness: Callable[[Question, Prediction], Hashable] = lambda question, prediction: None
    #: For the reference's greeting.
    meta: Mapping[str, Any] = field(default_factory=dict)
