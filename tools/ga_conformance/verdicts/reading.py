"""Working out a column from some source of answers, and noting which cells it read."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, NamedTuple

from ga_conformance.contract.kind import Column
from ga_conformance.contract.questions import Question
from ga_conformance.contract.space import Space

#: Some questions, which are all of one skill.
Asked = tuple[Question, ...] | Space


def questions_in(asked: Asked) -> tuple[Question, ...]:
    return asked.questions if isinstance(asked, Space) else asked


class Read(NamedTuple):
    """One cell of some answers."""

    asked: Asked
    cell: str

    @property
    def questions(self) -> tuple[Question, ...]:
        return questions_in(self.asked)

    @property
    def is_total(self) -> bool:
        return isinstance(self.asked, Space)


class Source(ABC):
    def __init__(self) -> None:
        self._of_spaces: dict[Read, list[Any]] = {}

    @abstractmethod
    def _values(self, asked: Asked, cell: str) -> list[Any]: ...

    def values(self, read: Read) -> list[Any]:
        if not read.is_total:
            return self._values(*read) if read.asked else []
        if read not in self._of_spaces:
            self._of_spaces[read] = self._values(*read)
        return self._of_spaces[read]

    def value_of(self, column: Column) -> Any:
        return column(Reader(self))


class Reader:
    """A column's `Ask`."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self.reads: list[Read] = []

    def __call__(self, question: Question, cell: str) -> Any:
        return self.each((question,), cell)[0]

    def each(self, questions: Sequence[Question] | Space, cell: str) -> list[Any]:
        read = Read(questions if isinstance(questions, Space) else tuple(questions), cell)
        self.reads.append(read)
        return self._source.values(read)
