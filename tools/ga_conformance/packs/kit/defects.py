"""The three kinds of defect, and which defects account for a wrong cell.

Each kind states one symptom of the defect with that id. A defect may have several.
"""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from typing import Generic, TypeVar

from ga_conformance.contract.knowledge import NO_FIXES, Fixes, Right
from ga_conformance.contract.questions import Cells, is_refusal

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


@dataclass(frozen=True)
class Blame(Generic[Asked]):
    right: Callable[[Asked], Right | None]
    symptoms: Symptoms[Asked]
    echo: Collection[str]

    def of(self, asked: Asked, prompt: str, cells: Cells, cell: str) -> Fixes:
        """A misreading hides what is garbled, as no other fix helps while it lasts."""
        if is_refusal(cells):
            refusals = (one for one in self.symptoms if isinstance(one, Declines))
            return frozenset(one.id for one in refusals if one.when(asked, prompt))
        readings = self._readings(asked, prompt)
        checked = [cell, *(name for name in self.echo if name in cells)]
        for all_misread, taken in readings:
            if all(self._garbled(taken, cells, name) is not None for name in checked):
                # Of the misreadings in the whole answer, this cell may show only some.
                for misread, reading in (one for one in readings if one[0] <= all_misread):
                    garbled = self._garbled(reading, cells, cell)
                    if garbled is not None and (misread or garbled):
                        return misread or garbled
        return NO_FIXES

    def _readings(self, asked: Asked, prompt: str) -> list[tuple[Fixes, Asked]]:
        """Each question that GA may have answered, by the fewest defects first."""
        found = [(NO_FIXES, asked)]
        for defect in (one for one in self.symptoms if isinstance(one, Misreads)):
            found += [
                (misread | {defect.id}, other)
                for misread, reading in found
                for other in defect.take(reading, prompt)
                if other != reading
            ]
        return sorted(found, key=lambda one: len(one[0]))

    def _garbled(self, reading: Asked, cells: Cells, cell: str) -> Fixes | None:
        """No defect if the cell is right for that reading; None if it is wrong in a new way."""
        right = self.right(reading)
        if right and (cell not in right.cells or right.accepts(cells, cell)):
            return NO_FIXES
        left = ((one.id, one.into(reading, cells)) for one in self.symptoms if type(one) is Garbles)
        ids = (name for name, wrong in left if cell in wrong and wrong[cell] == cells.get(cell))
        return frozenset(ids) or None
