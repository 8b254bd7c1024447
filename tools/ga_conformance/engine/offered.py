"""Choose the address that a question is put to, once the implementations have said what they offer.

A skill may be offered under its name, under its class, or under both. Users may write either.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ga_conformance.engine.answers import Answers
from ga_conformance.pack_api.questions import Question
from ga_conformance.suite.cases import check_foreign_names
from ga_conformance.suite.model import Row
from ga_conformance.suite.selection import Selection


def _is_answered(question: Question, sides: Sequence[Answers]) -> bool:
    return all(
        side.has(question.skill) and side.implementation.may_answer(question) for side in sides
    )


def offered_as(skill: str, sides: Sequence[Answers]) -> str | None:
    """Return the address with most cells under which every side offers a skill, if there is one."""
    addresses = sides[0].suite.packs.addresses_like(skill)
    return next((one for one in addresses if all(side.has(one) for side in sides)), None)


def as_offered(question: Question, sides: Sequence[Answers]) -> Question:
    """Return the question at the address with most cells at which every side will answer it."""
    addresses = sides[0].suite.packs.addresses_like(question.skill)
    forms = (question._replace(skill=address) for address in addresses)
    return next((form for form in forms if _is_answered(form, sides)), question)


def _fits(row: Row, sides: Sequence[Answers]) -> bool:
    shown = (
        cell in side.implementation.shows(skill)
        for side in sides
        for skill, cell, _ in row.foreign
        if cell
    )
    return all(shown) and all(_is_answered(q, sides) for q in (row.question, *row.asks) if q)


def rows_as_offered(
    selection: Selection, sides: Sequence[Answers], seen_before: Iterable[str] = ()
) -> Selection:
    """Each row in the reading that these sides can answer. A name that none knows is refused."""
    rows = [
        row.other if row.other and not _fits(row, sides) and _fits(row.other, sides) else row
        for row in selection.rows
        if not row.is_optional or all(side.has(row.asks[0].skill) for side in sides)
    ]
    greetings = [side.implementation.greeting for side in sides]
    check_foreign_names(sides[0].suite.packs, rows, greetings, seen_before)
    return replace(selection, rows=rows)
