"""Reading cases: one question, and what its answer should hold."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ga_conformance.contract.inputs import RADIUS, make_question
from ga_conformance.contract.packs import Packs
from ga_conformance.contract.questions import TEXT, Greeting, Question
from ga_conformance.contract.skill import REFUSAL_CELLS
from ga_conformance.suite.model import Expectation, ForeignName, OpenBug, Row
from ga_conformance.suite.rows import ROW_KEYS, Context, make_row
from ga_conformance.support import shapes
from ga_conformance.support.errors import UserError, unknown
from ga_conformance.support.yaml_nodes import Node

QUESTION_SHAPES = {
    "skill": shapes.TEXT,
    "prompt": shapes.TEXT,
    "sets": shapes.SETS,
    "radius": RADIUS,
}
TICKET = shapes.integer(1, 999_999_999)
#: For each key about the text, whether its phrases should be there.
TEXT_KEYS = {"contains": True, "lacks": False}


def read_question(node: Node, packs: Packs) -> Question:
    fields = node.mapping("a question")
    given = {
        k: fields[k].typed(shape, f"'{k}'") for k, shape in QUESTION_SHAPES.items() if k in fields
    }
    try:
        return make_question(packs, **given)
    except ValueError as error:
        raise fields.get("prompt", node).error(str(error)) from None


def expectable(packs: Packs, skill: str) -> dict[str, shapes.Shape]:
    """A skill's cells as a case may expect them: null stands for a cell that a refusal lacks."""
    cells = packs.skill(skill).cells if packs.is_known(skill) else {}
    return {
        name: shapes.or_null(shape)
        if "outcome" in cells and name not in REFUSAL_CELLS and not shape.nullable
        else shape
        for name, shape in cells.items()
    }


def _about_the_text(question: Question, key: str, node: Node) -> Expectation:
    """Its value is those of the phrases that are as wanted."""
    listed = node.items(f"'{key}'") if isinstance(node.value, list) else [node]
    phrases = [item.text(f"'{key}'") for item in listed]
    if not phrases or not all(phrases):
        raise node.error(f"'{key}' needs some text, or it would check nothing")
    return Expectation(
        key,
        phrases,
        node.key_line,
        lambda ask: [p for p in phrases if (p in ask(question, TEXT)) == TEXT_KEYS[key]],
    )


def _expectation(packs: Packs, question: Question, name: str, node: Node) -> Expectation:
    if name in TEXT_KEYS:
        return _about_the_text(question, name, node)
    shape = expectable(packs, question.skill).get(name, shapes.ANY)
    value = node.typed(shape, f"'{name}'")
    return Expectation(name, value, node.key_line, lambda ask: ask(question, name), shape.matches)


def _expectations(
    packs: Packs, question: Question, node: Node, what: str
) -> tuple[Expectation, ...]:
    return tuple(
        _expectation(packs, question, name, value) for name, value in node.mapping(what).items()
    )


def _open_bug(
    packs: Packs, question: Question, node: Node, expected: Sequence[Expectation]
) -> OpenBug:
    fields = node.fields("'known'", ("ticket", "got"))
    got = _expectations(packs, question, fields["got"], "'got'")
    right = {expectation.column: expectation for expectation in expected}
    if all(e.column in right and e.matches(e.value, right[e.column].value) for e in got):
        raise fields["got"].error("'got' must show how today's answer differs from 'expect'")
    return OpenBug(fields["ticket"].typed(TICKET, "'ticket'"), got)


def _foreign(
    packs: Packs, node: Node, skill: str, named: Iterable[Expectation]
) -> Iterator[ForeignName]:
    if not packs.is_known(skill):
        yield ForeignName(skill, None, f"{node.path}:{node.mapping('a case')['skill'].key_line}")
    for column, _, line, *_ in named:
        if column not in expectable(packs, skill) and column not in TEXT_KEYS:
            yield ForeignName(skill, column, f"{node.path}:{line}")


def _case(node: Node, context: Context) -> Row:
    fields = node.fields("a case", ("skill", "expect"), (*QUESTION_SHAPES, *ROW_KEYS, "known"))
    packs = context.packs
    question = read_question(node, packs)
    expected = _expectations(packs, question, fields["expect"], "'expect'")
    row = make_row(node, context, str(question), question.as_json(), expected)
    bug = _open_bug(packs, question, fields["known"], expected) if "known" in fields else None
    foreign = _foreign(packs, node, question.skill, (*expected, *(bug.got if bug else ())))
    return replace(row, question=question, open_bug=bug, foreign=tuple(foreign))


def read_cases(cases: Node, context: Context) -> list[Row]:
    return [_case(node, context) for node in cases.items("a list of cases")]


def check_foreign_names(
    packs: Packs,
    rows: Iterable[Row],
    greetings: Sequence[Greeting],
    seen_before: Iterable[str] = (),
) -> None:
    """Refuse a misspelt skill or cell. One that a baseline has seen is lost, not misspelt."""
    seen, skills = set(seen_before), {skill for greeting in greetings for skill in greeting.skills}
    for skill, cell, place in (name for row in rows for name in row.foreign):
        cells = {name for greeting in greetings for name in greeting.skills.get(skill, ())}
        if skill in seen and not packs.is_known(skill):
            continue
        if cell is None and skill not in skills:
            raise UserError(f"{place}: {unknown('skill', skill, {*packs.skills, *skills})}")
        if cell is not None and cell not in cells:
            choices = {*cells, *expectable(packs, skill), *TEXT_KEYS}
            raise UserError(f"{place}: {unknown('cell', cell, choices)}")
