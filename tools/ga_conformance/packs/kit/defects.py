"""The three kinds of defect, and which defects account for a wrong cell.

Each kind states one symptom of the defect with that id. A defect may have several.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from ga_conformance.pack_api.knowledge import NO_FIXES, Fixes, Right
from ga_conformance.pack_api.questions import Cells, is_refusal

#: A question as its pack has read it.
Asked = TypeVar("Asked")


@dataclass(frozen=True)
class Misreads(Generic[Asked]):
    """GA takes the question for another, and answers that."""

    id: str
    #: The other questions, given this one and its prompt. Later defects may misread them further.
    take: Callable[[Asked, str], Iterable[Asked]]


@dataclass(frozen=True)
class Declines(Generic[Asked]):
    """GA refuses a question that has an answer."""

    id: str
    when: Callable[[Asked, str], object]


@dataclass(frozen=True)
class Garbles(Generic[Asked]):
    """GA answers wrongly what it has read."""

    id: str
    #: The wrong values that it leaves, given the question as GA read it and GA's answer.
    into: Callable[[Asked, Cells], Cells]


Symptoms = Sequence[Misreads[Asked] | Declines[Asked] | Garbles[Asked]]


class _Reading(NamedTuple, Generic[Asked]):
    misread: Fixes
    asked: Asked
    right: Right | None


class Readings(Generic[Asked]):
    """One question, and the others that GA may take it for."""

    def __init__(
        self,
        asked: Asked,
        prompt: str,
        right: Callable[[Asked], Right | None],
        symptoms: Symptoms[Asked],
    ) -> None:
        self.true = _Reading(NO_FIXES, asked, right(asked))
        self._prompt, self._right, self._symptoms = prompt, right, symptoms

    @cached_property
    def _all(self) -> list[_Reading[Asked]]:
        """By the fewest defects first."""
        found = [self.true]
        for defect in (one for one in self._symptoms if type(one) is Misreads):
            found += [
                _Reading(misread | {defect.id}, other, self._right(other))
                for misread, asked, _ in found
                for other in defect.take(asked, self._prompt)
                if other != asked
            ]
        return sorted(found, key=lambda reading: len(reading.misread))

    def blame(self, cells: Cells, cell: str, echo: Collection[str]) -> Fixes:
        """A misreading hides what is garbled, as no other fix helps while it lasts."""
        if is_refusal(cells):
            refusals = (one for one in self._symptoms if type(one) is Declines)
            return frozenset(one.id for one in refusals if one.when(self.true.asked, self._prompt))
        for taken in self._all:
            if all(self._garbled(taken, cells, name) is not None for name in echo if name in cells):
                # Of the misreadings in the whole answer, this cell may show only some.
                for some in (one for one in self._all if NO_FIXES < one.misread < taken.misread):
                    if self._garbled(some, cells, cell) == NO_FIXES:
                        return some.misread
                # A right cell goes on to the defects that may have cancelled each other in it.
                garbled = self._garbled(taken, cells, cell)
                if garbled is not None and (found := taken.misread or garbled):
                    return found
        return NO_FIXES

    def _garbled(self, reading: _Reading[Asked], cells: Cells, cell: str) -> Fixes | None:
        """No defect if the cell is right for that reading; None if it is wrong in a new way."""
        _, asked, right = reading
        if right and (cell not in right.cells or right.accepts(cells, cell)):
            return NO_FIXES
        left = ((one.id, one.into(asked, cells)) for one in self._symptoms if type(one) is Garbles)
        ids = (name for name, wrong in left if cell in wrong and wrong[cell] == cells.get(cell))
        return frozenset(ids) or None
