"""A space: a large, fixed list of questions that is judged as a whole."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from ga_conformance.pack_api.questions import Question


class Grid(NamedTuple):
    """How a report lays a space out as a map. Its questions run row by row."""

    rows: Sequence[str]
    columns: Sequence[str]
    #: For an axis that falls into equal bands, their names.
    row_bands: Sequence[str] = ()
    column_bands: Sequence[str] = ()


@dataclass(frozen=True, eq=False)
class Space:
    """A named list of questions for one skill. They are made when they are first needed."""

    name: str
    #: For a reader, as in "every ordered pair of 192 chords".
    about: str
    #: The one skill that it asks.
    skill: str
    make: Callable[[], Iterable[Question]]
    #: Its name after `--over`. Spaces that share it are asked together.
    over: str
    in_check: bool = True
    grid: Grid | None = None

    @cached_property
    def questions(self) -> tuple[Question, ...]:
        return tuple(self.make())
