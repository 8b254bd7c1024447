"""Reading cases: a question or a template, and what the answers should hold."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from dataclasses import replace

from ga_conformance.pack_api.inputs import RADIUS, checked_prompt, make_question
from ga_conformance.pack_api.packs import Packs
from ga_conformance.pack_api.questions import Greeting, Question
from ga_conformance.pack_api.tools import RESULT, as_prompt, is_tool
from ga_conformance.suite.arguments import arguments_in, prompts_for
from ga_conformance.suite.expectations import (
    TEXT_KEYS,
    expectable,
    is_also_a_cell_name,
    is_of_the_data,
    read_expectation,
)
from ga_conformance.suite.model import Expectation, ForeignName, OpenBug, Row
from ga_conformance.suite.rows import ROW_KEYS, Context, make_row, optional_text
from ga_conformance.suite.templates import prompts_of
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
_Read = Callable[[Node, str], tuple[Expectation, ...]]


def read_question(node: Node, packs: Packs) -> Question:
    """Read the question of a case, and put any fault in it on the line of its prompt."""
    fields = node.mapping("a question")
    given = {
        k: fields[k].typed(shape, f"'{k}'") for k, shape in QUESTION_SHAPES.items() if k in fields
    }
    try:
        return make_question(packs, **given)
    except ValueError as error:
        raise fields.get("prompt", node).error(str(error)) from None


def _open_bug(node: Node, expected: Sequence[Expectation], read: _Read) -> OpenBug:
    """Read a case's `known`: a ticket, and the wrong answer that it is about."""
    fields = node.fields("'known'", ("got",), ("ticket", "defect"))
    if not fields.keys() & {"ticket", "defect"}:
        raise node.error("'known' needs 'ticket'")
    got = read(fields["got"], "'got'")
    right = {expectation.column: expectation for expectation in expected}
    if all(e.column in right and e.matches(e.value, right[e.column].value) for e in got):
        raise fields["got"].error("'got' must show how today's answer differs from 'expect'")
    ticket = fields["ticket"].typed(TICKET, "'ticket'") if "ticket" in fields else None
    return OpenBug(ticket, got, optional_text(fields, "defect") or "")


def _foreign(
    packs: Packs, node: Node, skill: str, named: Iterable[Expectation], as_cells: Collection[str]
) -> Iterator[ForeignName]:
    """Yield the case's skill and cells that we do not know, to check against a greeting later."""
    if not packs.is_known(skill):
        yield ForeignName(skill, None, f"{node.path}:{node.mapping('a case')['skill'].key_line}")
    for expectation in named:
        name, line = expectation.column, expectation.line
        is_ours = name in (*expectable(packs, skill), *TEXT_KEYS) or is_of_the_data(skill, name)
        if name in as_cells or not is_ours:
            yield ForeignName(skill, name, f"{node.path}:{line}")


def _reading(
    node: Node,
    context: Context,
    questions: Sequence[Question],
    asked: Question,
    as_cells: Collection[str] = (),
) -> Row:
    fields, packs, question = node.mapping("a case"), context.packs, questions[0]

    def read(cells: Node, what: str) -> tuple[Expectation, ...]:
        named = cells.mapping(what).items()
        return tuple(read_expectation(packs, question, n, v, n in as_cells) for n, v in named)

    expect = fields.get("expect")
    expected = read(expect, "'expect'") if expect else ()
    row = make_row(node, context, str(asked), asked.as_json(), expected)
    bug = _open_bug(fields["known"], expected, read) if "known" in fields else None
    named = (*expected, *(bug.got if bug else ()))
    foreign = () if context.bundled else _foreign(packs, node, question.skill, named, as_cells)
    row = replace(row, open_bug=bug, foreign=tuple(foreign), asks=() if expect else (*questions,))
    return replace(row, question=question) if len(questions) == 1 else row


def _case(node: Node, context: Context, questions: Sequence[Question], asked: Question) -> Row:
    """`asked` is the question as the case writes it, which may be a template."""
    packs, expect = context.packs, node.mapping("a case").get("expect")
    has_own_cells = not (packs.is_known(asked.skill) or is_tool(asked.skill))
    named = expect.mapping("'expect'") if expect and has_own_cells else {}
    own = list(filter(is_also_a_cell_name, named))
    row = _reading(node, context, questions, asked, own)
    if own and not any(isinstance(named[name].value, dict) for name in own if name in TEXT_KEYS):
        return replace(row, other=_reading(node, context, questions, asked))
    if asked.skill in packs.judged_classes:
        name = packs.name_of(asked.skill)
        deep = _reading(node, context, [q._replace(skill=name) for q in questions], asked)
        # A class has one kind of refusal where its short name has two, so it is not swapped idly.
        return replace(deep, other=row) if row.asks or row.foreign else replace(row, other=deep)
    return row


def _numbered(row: Row, number: int) -> Row:
    return replace(row, id=f"{row.id}/{number}", other=row.other and _numbered(row.other, number))


def _rows_of_many(
    node: Node, context: Context, questions: Sequence[Question], asked: Question
) -> list[Row]:
    """Make a row of each question of a template, or one row of them all if it has no `expect`."""
    fields = node.mapping("a case")
    if "expect" not in fields:
        return [_case(node, context, questions, asked)]
    rows = [_case(node, context, [question], question) for question in questions]
    return [_numbered(row, n) for n, row in enumerate(rows, 1)] if "id" in fields else rows


def _rows_of_a_template(node: Node, context: Context) -> list[Row]:
    fields = node.mapping("a case")
    if others := fields.keys() & {"prompt", "sets", "radius", "known"}:
        raise fields[min(others)].error(f"a case with 'template' cannot have '{min(others)}'")
    skill, template = (fields[key].typed(shapes.TEXT, f"'{key}'") for key in ("skill", "template"))
    try:
        prompts = prompts_of(checked_prompt(template))
        questions = [make_question(context.packs, skill, prompt) for prompt in prompts]
    except ValueError as error:
        raise fields["template"].error(str(error)) from None
    return _rows_of_many(node, context, questions, Question(skill, template))


def _rows_of_a_tool(node: Node, context: Context, skill: str) -> list[Row]:
    """Make the rows of a tool's case, whose arguments may have a template's slots."""
    fields = node.mapping("a case")
    if others := fields.keys() & {"prompt", "sets", "radius", "template"}:
        raise fields[min(others)].error(
            f"a tool takes no '{min(others)}'; give it 'arguments', whose values may have slots"
        )
    arguments = arguments_in(fields["arguments"]) if "arguments" in fields else {}
    try:
        questions = [Question(skill, prompt) for prompt in prompts_for(arguments)]
    except ValueError as error:
        raise fields["arguments"].error(str(error)) from None
    if len(questions) == 1:
        return [_case(node, context, questions, questions[0])]
    return _rows_of_many(node, context, questions, Question(skill, as_prompt(arguments)))


def _rows(node: Node, context: Context) -> list[Row]:
    optional = (*QUESTION_SHAPES, *ROW_KEYS, "template", "arguments", "expect", "known")
    fields = node.fields("a case", ("skill",), optional)
    if "known" in fields and "expect" not in fields:
        raise fields["known"].error("'known' needs 'expect', to say what the right answer is")
    if is_tool(skill := fields["skill"].text("'skill'")):
        return _rows_of_a_tool(node, context, skill)
    if "arguments" in fields:
        raise fields["arguments"].error("only a tool takes 'arguments'; its skill is tool.NAME")
    if "template" in fields:
        return _rows_of_a_template(node, context)
    question = read_question(node, context.packs)
    return [_case(node, context, [question], question)]


def read_cases(cases: Node, context: Context) -> list[Row]:
    return [row for node in cases.items("a list of cases") for row in _rows(node, context)]


def unknown_skill(name: str, choices: Collection[str]) -> str:
    """Say that a skill is unknown. The choices for a tool are the tools."""
    if not is_tool(name):
        return unknown("skill", name, choices)
    if tools := list(filter(is_tool, choices)):
        return unknown("tool", name, tools)
    return f"unknown tool '{name[:100]}'; there are no tools here, so name a build, as in ga:DIR"


def check_foreign_names(
    packs: Packs,
    rows: Iterable[Row],
    greetings: Sequence[Greeting],
    seen_before: Iterable[str] = (),
) -> None:
    """Refuse a skill or a cell that neither we nor any of the implementations know.

    A skill in `seen_before` is let through: the baseline knows it, so it is lost and not misspelt.
    """
    in_baseline, skills = (
        set(seen_before),
        {skill for greeting in greetings for skill in greeting.skills},
    )
    for skill, cell, place in (name for row in rows for name in row.foreign):
        cells = {name for greeting in greetings for name in greeting.skills.get(skill, ())}
        if cell is not None and is_tool(skill):
            choices = {f"{RESULT}.{cell}", RESULT, *TEXT_KEYS}
            raise UserError(f"{place}: {unknown('key', cell, choices)}")
        if skill in in_baseline and not packs.is_known(skill):
            continue
        if cell is None and skill not in skills:
            raise UserError(f"{place}: {unknown_skill(skill, {*packs.skills, *skills})}")
        if cell is not None and cell not in cells:
            choices = {*cells, *expectable(packs, skill), *TEXT_KEYS}
            raise UserError(f"{place}: {unknown('cell', cell, choices)}")
