"""What each column comes to at the pin, and would come to with some defects fixed."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import cache
from typing import Any, NamedTuple

from ga_conformance.contract.kind import Column
from ga_conformance.contract.knowledge import NO_FIXES, Fixes
from ga_conformance.contract.questions import Cells
from ga_conformance.contract.space import Space
from ga_conformance.knowledge.oracles import oracle_for
from ga_conformance.suite.model import TEXT, Row
from ga_conformance.verdicts.reading import Asked, Read, Reader, Source, questions_in
from ga_conformance.verdicts.result import Cause


class Unpredicted(Exception):
    """What GA answered at the pin is not known."""


class Forecast(NamedTuple):
    value: Any
    reads: Sequence[Read]
    #: If false, there is no value, and the column may read more than `reads`.
    is_known: bool


class _AtThePin(Source):
    def _values(self, asked: Asked, cell: str) -> list[Any]:
        if cell == TEXT:
            raise Unpredicted
        return [cells.get(cell) for cells in _pinned(asked)]


class _ShortOfSpaces(_AtThePin):
    def _values(self, asked: Asked, cell: str) -> list[Any]:
        if isinstance(asked, Space):
            raise Unpredicted
        return super()._values(asked, cell)


class _Mended(Source):
    def __init__(self, fixes: Fixes) -> None:
        super().__init__()
        self._fixes = fixes

    def _values(self, asked: Asked, cell: str) -> list[Any]:
        values, oracle = (
            AT_THE_PIN.values(Read(asked, cell)),
            oracle_for(questions_in(asked)[0].skill),
        )
        if any(oracle.can_move(fix, cell) for fix in self._fixes & oracle.defects):
            values = list(values)
            for position, cells in _moved(asked, self._fixes & oracle.defects):
                values[position] = cells.get(cell)
        return values


@cache
def _pinned(asked: Asked) -> list[Cells]:
    questions = questions_in(asked)
    answers = [c for c in map(oracle_for(questions[0].skill).pinned, questions) if c is not None]
    if len(answers) < len(questions):
        raise Unpredicted
    return answers


@cache
def _open(asked: Asked) -> dict[Fixes, list[int]]:
    """The places of the questions, by the defects whose fix might move their answers."""
    questions, places = questions_in(asked), defaultdict(list)
    for position, defects in enumerate(map(oracle_for(questions[0].skill).open, questions)):
        places[defects].append(position)
    return places


@cache
def _moved(asked: Asked, fixes: Fixes) -> list[tuple[int, Cells]]:
    questions = questions_in(asked)
    mended = oracle_for(questions[0].skill).mended
    places = (at for defects, some in _open(asked).items() if defects & fixes for at in some)
    return [(position, mended(questions[position], fixes)) for position in places]


AT_THE_PIN: Source = _AtThePin()


@cache
def having(fixes: Fixes) -> Source:
    return _Mended(fixes)


def _forecast_from(source: Source, column: Column) -> Forecast:
    reader = Reader(source)
    try:
        return Forecast(column(reader), reader.reads, is_known=True)
    except Unpredicted:
        return Forecast(None, reader.reads, is_known=False)


@cache
def forecast(column: Column) -> Forecast:
    return _forecast_from(AT_THE_PIN, column)


def open_causes(reads: Iterable[Read]) -> frozenset[Cause]:
    """The defects whose fix might move something that was read."""
    return frozenset(
        Cause(defect, read.questions[0].owner)
        for read in reads
        if read.questions
        for defect in NO_FIXES.union(*_open(read.asked))
    )


def reads_of(row: Row) -> list[Read]:
    return [read for expectation in row.expected for read in forecast(expectation.compute).reads]


def asked_by(row: Row) -> list[Asked]:
    """No space is predicted for this: that takes seconds, in which GA could be answering."""
    forecasts = (_forecast_from(_ShortOfSpaces(), e.compute) for e in row.expected)
    return list(dict.fromkeys(read.asked for found in forecasts for read in found.reads))


class _Noted(Exception):
    """The first thing that a column asks."""


class _FirstRead(Source):
    def _values(self, asked: Asked, cell: str) -> list[Any]:
        raise _Noted(asked.skill if isinstance(asked, Space) else asked[0].owner)


@cache
def skill_of(row: Row) -> str:
    """The skill that a row counts for; none for a row of theory alone. Nothing is predicted."""
    for expectation in row.expected:
        try:
            _FirstRead().value_of(expectation.compute)
        except _Noted as first:
            return str(first)
    return ""
