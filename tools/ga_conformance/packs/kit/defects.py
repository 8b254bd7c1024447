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
    """One way to take a question, with the defects that make GA take it so."""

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
        """Every way to take the question, those that need the fewest defects first."""
        readings = [self.true]
        for symptom in self._symptoms:
            if isinstance(symptom, Misreads):
                readings += [
                    _Reading(reading.misread | {symptom.id}, other, self._right(other))
                    for reading in readings
                    for other in symptom.take(reading.asked, self._prompt)
                    if other != reading.asked
                ]
        return sorted(readings, key=lambda reading: len(reading.misread))

    def blame(self, cells: Cells, cell: str, echo: Collection[str]) -> Fixes:
        """Return the defects that account for one wrong cell, or none if it is wrong in a new way.

        A reading is believed only if it accounts for all the cells in `echo`. A misreading hides
        what is garbled, as no other fix helps while it lasts.
        """
        if is_refusal(cells):
            return frozenset(
                symptom.id
                for symptom in self._symptoms
                if isinstance(symptom, Declines) and symptom.when(self.true.asked, self._prompt)
            )
        for taken in self._all:
            if any(self._garbled(taken, cells, name) is None for name in echo if name in cells):
                continue
            # Of the misreadings in the whole answer, this cell may show only some.
            for lesser in self._all:
                is_part_of_it = NO_FIXES < lesser.misread < taken.misread
                if is_part_of_it and self._garbled(lesser, cells, cell) == NO_FIXES:
                    return lesser.misread
            # A right cell goes on to the defects that may have cancelled each other in it.
            garbled = self._garbled(taken, cells, cell)
            if garbled is not None and (defects := taken.misread or garbled):
                return defects
        return NO_FIXES

    def _garbled(self, reading: _Reading[Asked], cells: Cells, cell: str) -> Fixes | None:
        """Return the defects that garble a cell, if GA took the question in this way.

        There are none if the cell is right for that reading. None means that it is wrong in a way
        that no defect explains.
        """
        right = reading.right
        if right and (cell not in right.cells or right.accepts(cells, cell)):
            return NO_FIXES
        defects = set()
        for symptom in self._symptoms:
            if isinstance(symptom, Garbles):
                wrong_values = symptom.into(reading.asked, cells)
                if cell in wrong_values and wrong_values[cell] == cells.get(cell):
                    defects.add(symptom.id)
        return frozenset(defects) or None
