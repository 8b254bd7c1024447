"""What the packs that are not yet on the kit still use."""

from collections.abc import Callable, Mapping, Sequence
from typing import NamedTuple

from ga_conformance.contract.kind import Ask, Column
from ga_conformance.contract.questions import Cells, Question
from ga_conformance.contract.space import Space
from ga_conformance.packs.kit.prompts import _GEAR
from ga_conformance.theory.scanner.outline import Outline


class OffTopic(NamedTuple):
    """A question with no music in it, which any skill should refuse."""


def is_off_topic(outline: Outline) -> bool:
    return not outline.names and _GEAR.covers(outline.text)


def graded(
    space: Space,
    cells: Sequence[str],
    grade: Callable[[Question, Cells], str | None],
    grades: Sequence[str],
) -> Mapping[str, Column]:
    """For each grade, a column that counts the space's answers that get it."""

    def given(ask: Ask) -> list[str | None]:
        rows = zip(space.questions, *(ask.each(space, cell) for cell in cells), strict=True)
        return [grade(question, dict(zip(cells, row, strict=True))) for question, *row in rows]

    def total(wanted: str) -> Column:
        return lambda ask: str(given(ask).count(wanted))

    return {name: total(name) for name in grades}
