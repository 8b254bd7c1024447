"""What a spec's column comes to at the pin, and which defects make it so."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

from ga_conformance.oracles.columns import Asked, Read, Reader, Source, questions_in
from ga_conformance.oracles.oracle import Cause
from ga_conformance.oracles.registry import Oracles
from ga_conformance.pack_api.kind import Column
from ga_conformance.pack_api.knowledge import NO_FIXES, Fixes
from ga_conformance.pack_api.questions import BESIDE_THE_CELLS, Cells
from ga_conformance.pack_api.space import Space


class Unpredicted(Exception):
    """What GA answered at the pin is not known."""


class Forecast(NamedTuple):
    """What a column comes to at the pin, and which cells it read for that."""

    value: Any
    reads: Sequence[Read]
    #: If false, there is no value, and the column may read more than `reads`.
    is_known: bool


def _forecast(column: Column, source: Source) -> Forecast:
    """Work out a column as far as the source can, and note what it read on the way."""
    reader = Reader(source)
    try:
        return Forecast(reader.value_of(column), reader.reads, is_known=True)
    except Unpredicted:
        return Forecast(None, reader.reads, is_known=False)


def _never(asked: Asked, cell: str) -> list[Any]:
    raise Unpredicted


def _first_skill(column: Column) -> str:
    """Name the skill that a column asks first, without asking it. It is empty if there is none."""
    reads = _forecast(column, Source(_never)).reads
    if not reads:
        return ""
    return reads[0].asked.skill if isinstance(reads[0].asked, Space) else reads[0].asked[0].owner


class Forecasts:
    """The values of the specs' columns at the pin and after any fixes, worked out from the oracles.

    They tell whether a lesson's value has moved just as a fix would move it.
    """

    def __init__(self, oracles: Oracles) -> None:
        self._oracles = oracles
        self.at_the_pin = Source(self._pinned_values)
        # Each result is kept, for as long as the suite is.
        self.of: Callable[[Column], Forecast] = cache(lambda c: _forecast(c, self.at_the_pin))
        self.having: Callable[[Fixes], Source] = cache(self._source_with_fixes)
        self.fixable_by: Callable[[Column], frozenset[Cause]] = cache(self._fixable_by)
        self.spoiled_by: Callable[[Column], frozenset[Cause]] = cache(self._spoiled_by)
        self.value: Callable[[Column, Fixes], Any] = cache(self._value)
        #: The first skill that a column asks, if any.
        self.skill_of: Callable[[Column], str] = cache(_first_skill)
        self._pinned, self._positions_by_defects = cache(self._find_pinned), cache(self._find_open)

    def _find_pinned(self, asked: Asked) -> list[Cells]:
        questions = questions_in(asked)
        answers = list(map(self._oracles[questions[0].skill].pinned, questions))
        if None in answers:
            raise Unpredicted
        return [cells or {} for cells in answers]

    def _pinned_values(self, asked: Asked, cell: str) -> list[Any]:
        if cell in BESIDE_THE_CELLS:
            raise Unpredicted
        return [cells.get(cell) for cells in self._pinned(asked)]

    def _find_open(self, asked: Asked) -> dict[Fixes, list[int]]:
        """Group some questions' positions by the defects whose fix might move their answers."""
        questions, positions = questions_in(asked), defaultdict(list)
        for position, defects in enumerate(
            map(self._oracles[questions[0].skill].open_defects, questions)
        ):
            positions[defects].append(position)
        return positions

    def _source_with_fixes(self, fixes: Fixes) -> Source:
        """Make a source of the pin's answers with these fixes, mending only what they reach."""

        @cache
        def moved(asked: Asked) -> list[tuple[int, Cells]]:
            questions = questions_in(asked)
            oracle, spoiled = (
                self._oracles[questions[0].skill],
                self._positions_by_defects(asked).items(),
            )
            positions = (at for defects, some in spoiled if defects & fixes for at in some)
            return [(at, oracle.mended(questions[at], fixes & oracle.defects)) for at in positions]

        def values(asked: Asked, cell: str) -> list[Any]:
            column_values = self.at_the_pin.values(Read(asked, cell))
            oracle = self._oracles[questions_in(asked)[0].skill]
            if any(oracle.can_move(fix, cell) for fix in fixes & oracle.defects):
                column_values = list(column_values)
                for position, cells in moved(asked):
                    column_values[position] = cells.get(cell)
            return column_values

        return Source(values)

    def _value(self, column: Column, fixes: Fixes) -> Any:
        return Reader(self.having(fixes)).value_of(column)

    def open_causes(self, reads: Iterable[Read]) -> frozenset[Cause]:
        """Return the defects whose fix might move something that was read."""
        return frozenset(
            Cause(defect, read.questions[0].owner)
            for read in reads
            for defect in NO_FIXES.union(*self._positions_by_defects(read.asked))
        )

    def _fixable_by(self, column: Column) -> frozenset[Cause]:
        """Return the defects whose fix, alone, changes a column."""
        usual, pin = self.of(column), self.at_the_pin

        def moves(fix: Fixes) -> bool:
            if all(self.having(fix).values(read) == pin.values(read) for read in usual.reads):
                return False
            return bool(self.value(column, fix) != usual.value)

        return frozenset(c for c in self.open_causes(usual.reads) if moves(frozenset({c.defect})))

    def _defects_behind(self, column: Column) -> Fixes:
        skills = {read.questions[0].skill for read in self.of(column).reads}
        return NO_FIXES.union(*(self._oracles[skill].defects for skill in skills))

    def right_value(self, column: Column) -> Any:
        """Return what a column comes to with every defect of its skills fixed."""
        return self.value(column, self._defects_behind(column))

    def _spoiled_by(self, column: Column) -> frozenset[Cause]:
        """Return the defects that make a column wrong.

        That is not always those whose fix changes it: fixes may cancel, or only work together.
        """
        usual, alone = self.of(column), self.fixable_by(column)
        if any(read.is_total for read in usual.reads):
            return alone
        skills = {cause.skill for cause in self.open_causes(usual.reads)}
        if not skills or (right := self.right_value(column)) == usual.value:
            return frozenset()
        defects = self._defects_behind(column)
        needed = (d for d in defects if self.value(column, defects - {d}) != right)
        return alone or frozenset(Cause(defect, skill) for defect in needed for skill in skills)

    def asked_by(self, column: Column) -> list[Asked]:
        """Return the questions and spaces that a column asks.

        It stops at the first space, as predicting one takes seconds in which GA could be answering.
        """

        def short_of_spaces(asked: Asked, cell: str) -> list[Any]:
            return (_never if isinstance(asked, Space) else self._pinned_values)(asked, cell)

        return [read.asked for read in _forecast(column, Source(short_of_spaces)).reads]
