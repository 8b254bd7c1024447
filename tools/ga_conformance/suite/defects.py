"""Reading the catalogue's entries: defects and tickets."""

from dataclasses import replace

from ga_conformance.pack_api.packs import Packs
from ga_conformance.suite.cases import QUESTION_SHAPES, read_cases, read_question
from ga_conformance.suite.model import Defect, SideEffect, Table, Ticket
from ga_conformance.suite.rows import Context, optional_text, read_table
from ga_conformance.support import shapes
from ga_conformance.support.errors import unknown
from ga_conformance.support.yaml_nodes import Node

_PROSE = ("title", "description", "where", "fix")
_REQUIRED = ("id", *_PROSE, "skills", "controls")
_OPTIONAL = (
    "tickets",
    "witnesses",
    "witness_table",
    "witness_rows",
    "witnesses_only",
    "side_effect",
)


def _skills(node: Node, packs: Packs) -> tuple[str, ...]:
    names = node.typed(shapes.TEXTS, "the skills")
    for name in names:
        if name not in packs.skills:
            raise node.error(unknown("skill", name, packs.skills))
    return tuple(names)


def _side_effect(node: Node, packs: Packs) -> SideEffect:
    fields = node.fields("'side_effect'", ("description", "cell", "questions"), ("shown_by",))
    asked = fields["questions"].items("'questions'")
    for question in asked:
        question.fields("a question", ("skill",), QUESTION_SHAPES)
    description, cell = (fields[key].text(f"'{key}'").strip() for key in ("description", "cell"))
    questions = tuple(read_question(question_node, packs) for question_node in asked)
    return SideEffect(description, cell, questions, optional_text(fields, "shown_by") or "")


def _covered_skills(node: Node, packs: Packs) -> dict[int, tuple[str, ...]]:
    """Read a defect's `tickets`: for each ticket's number, the skills that it covers."""
    return {
        replace(skills, value=number).typed(shapes.INTEGER, "a ticket"): _skills(skills, packs)
        for number, skills in node.mapping("'tickets'").items()
    }


def read_defect(node: Node, context: Context) -> tuple[Defect, list[Table]]:
    """Read a defect, and return it with the tables of its witnesses and its controls."""
    fields = node.fields("a defect", _REQUIRED, _OPTIONAL)
    name = fields["id"].text("'id'")
    context = replace(context.below(name), table=f"Witnesses and controls of {name}")
    tables = []
    if "witnesses" in fields:
        tables.append(Table(read_cases(fields["witnesses"], context)))
    if "witness_table" in fields:
        tables.append(read_table(fields["witness_table"], context))
    witnesses = [row.id for table in tables for row in table.rows]
    if "witness_rows" in fields:
        witnesses += fields["witness_rows"].typed(shapes.TEXTS, "'witness_rows'")
    controls = read_cases(fields["controls"], context.below("control"))
    title, description, where, fix = (fields[key].text(f"'{key}'").strip() for key in _PROSE)
    witnesses_only = fields.get("witnesses_only")
    defect = Defect(
        name,
        title,
        description,
        where,
        fix,
        skills=_skills(fields["skills"], context.packs),
        tickets=_covered_skills(fields["tickets"], context.packs) if "tickets" in fields else {},
        witnesses=frozenset(witnesses),
        controls=frozenset(row.id for row in controls),
        witnesses_only=bool(
            witnesses_only and witnesses_only.typed(shapes.BOOLEAN, "'witnesses_only'")
        ),
        side_effect=_side_effect(fields["side_effect"], context.packs)
        if "side_effect" in fields
        else None,
    )
    return defect, [*tables, Table(controls)]


def read_tickets(node: Node) -> list[Ticket]:
    """Read the catalogue's list of GA's tickets."""
    entries = [
        item.fields("a ticket", ("number", "title", "url"), ("unseen",))
        for item in node.items("'tickets'")
    ]
    return [
        Ticket(
            fields["number"].typed(shapes.INTEGER, "'number'"),
            fields["title"].text("'title'"),
            fields["url"].text("'url'"),
            optional_text(fields, "unseen") or "",
        )
        for fields in entries
    ]
