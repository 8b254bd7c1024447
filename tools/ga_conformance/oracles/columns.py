"""Working out a column from some source of answers, and noting which cells it read."""

from collections.abc import Callable, Sequence
from itertools import compress
from typing import Any, NamedTuple

from ga_conformance.pack_api.kind import Among, Column
from ga_conformance.pack_api.questions import Question
from ga_conformance.pack_api.space import Space
from ga_conformance.support.errors import OurFault, UserError

#: Some questions, which are all of one skill.
Asked = tuple[Question, ...] | Space


def questions_in(asked: Asked) -> tuple[Question, ...]:
    return asked.questions if isinstance(asked, Space) else asked


class Read(NamedTuple):
    """One cell of some answers."""

    asked: Asked
    cell: str
    #: If the column uses only some of the answers, this tells which.
    among: Among | None = None

    @property
    def questions(self) -> tuple[Question, ...]:
        return questions_in(self.asked)

    @property
    def is_total(self) -> bool:
        return isinstance(self.asked, Space)

    def uses(self, question: Question) -> bool:
        return self.among is None or bool(self.among(question))


class Source:
    """Where a column gets its cells from: a run's answers, the pin's, or those after some fixes.

    A space's values are kept, as several columns may read the same 36,864.
    """

    def __init__(self, values: Callable[[Asked, str], list[Any]]) -> None:
        self._values = values
        self._of_spaces: dict[tuple[Asked, str], list[Any]] = {}

    def values(self, read: Read) -> list[Any]:
        """Return the cell of every answer that is asked, whether or not the column uses it."""
        key = read.asked, read.cell
        if not read.is_total:
            return self._values(*key)
        if key not in self._of_spaces:
            self._of_spaces[key] = self._values(*key)
        return self._of_spaces[key]


class Reader:
    """What a column calls to get cells. It notes each read, as the value rests on those."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self._is_reading = False
        self.reads: list[Read] = []

    def __call__(self, question: Question, cell: str) -> Any:
        return self.each((question,), cell)[0]

    def each(
        self, questions: Sequence[Question] | Space, cell: str, among: Among | None = None
    ) -> list[Any]:
        """Return one cell of the answer to each question, or only to those that `among` picks."""
        read = Read(questions if isinstance(questions, Space) else tuple(questions), cell, among)
        if not read.asked:
            return []
        self.reads.append(read)
        self._is_reading = True
        values = self._source.values(read)
        self._is_reading = False
        return list(compress(values, map(among, read.questions))) if among else values

    def value_of(self, column: Column) -> Any:
        """Work out a column. The source's errors are passed on, and the column's are our bugs."""
        try:
            return column(self)
        except Exception as error:
            if self._is_reading or isinstance(error, UserError):
                raise
            last = f" from {self.reads[-1].questions[0]}" if self.reads else ""
            raise OurFault(f"working out a table's column{last}", error) from error
