"""Reading the rows of a spec: what all rows share, and tables of a known kind."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from ga_conformance.pack_api.inputs import checked_prompt
from ga_conformance.pack_api.kind import Column
from ga_conformance.pack_api.packs import Packs
from ga_conformance.suite.model import Expectation, Row, Table
from ga_conformance.support import shapes
from ga_conformance.support.errors import unknown
from ga_conformance.support.text import plain, visible
from ga_conformance.support.yaml_nodes import Node

PLACEHOLDER = re.compile(r"\{(?P<name>[^{}:]+)(?::(?P<width>[0-9]{1,3}))?\}")
#: A spec may have this key at its top and in a row. It has no effect.
IGNORED_KEY = "since"
ROW_KEYS = ("id", "note", IGNORED_KEY)


@dataclass(frozen=True)
class Context:
    """What a file or a table hands down to its rows."""

    packs: Packs
    prefix: str
    table: str
    bundled: bool

    def below(self, name: str) -> "Context":
        return replace(self, prefix=f"{self.prefix}/{name}")


def optional_text(fields: Mapping[str, Node], key: str) -> str | None:
    return fields[key].text(f"'{key}'") if key in fields and not fields[key].is_empty else None


def make_row(
    node: Node,
    context: Context,
    label: str,
    inputs: Mapping[str, Any],
    expected: tuple[Expectation, ...],
) -> Row:
    """Make a row. Its id is the context's prefix, then its own `id` or else its label."""
    fields = node.mapping("a row")
    if not expected and "expect" in fields:
        raise fields["expect"].error("'expect' names no cell, so the row would check nothing")
    name = optional_text(fields, "id") or visible(label.replace(": ", "/", 1)).replace(" ", "-")
    return Row(
        f"{context.prefix}/{name}",
        label,
        inputs,
        expected,
        node.path,
        node.line,
        context.table,
        context.bundled,
    )


def _printed(node: Node, columns: Mapping[str, Column]) -> tuple[Expectation, ...]:
    """Read a table row's `expect`: for each column, the text that the lesson prints."""
    return tuple(
        Expectation(name, value.typed(shapes.TEXT, f"'{name}'"), value.key_line, columns[name])
        for name, value in node.fields("'expect'", (), columns, noun="column").items()
    )


def _input(node: Node, name: str, shape: shapes.Shape) -> Any:
    """Read one input of a table's row. Each text in it must be fit to be a prompt."""
    value = node.typed(shape, f"'{name}'")
    try:
        for text in value if isinstance(value, list) else [value]:
            checked_prompt(str(text))
    except ValueError as error:
        raise node.error(str(error)) from None
    return value


def _label(inputs: Mapping[str, Any], kind_name: str) -> str:
    """Name a table's row by its inputs that are no lists, or by its kind if it has none."""
    texts = [plain(value) for value in inputs.values() if not isinstance(value, list)]
    first, *others = texts or [kind_name]
    return f"{first} ({', '.join(others)})" if others else first


def read_table(table: Node, context: Context) -> Table:
    """Read a table, whose `kind` says which inputs its rows have and which columns they give."""
    fields = table.fields("a table", ("id", "kind", "rows"), ("heading", "layout", "note"))
    kind_name = fields["kind"].text("'kind'")
    if kind_name not in context.packs.kinds:
        raise fields["kind"].error(unknown("kind of table", kind_name, context.packs.kinds))
    kind, context = context.packs.kinds[kind_name], context.below(fields["id"].text("'id'"))
    layout = optional_text(fields, "layout")
    rows = []
    for node in fields["rows"].items("'rows'"):
        given = node.fields("a row", (*kind.inputs, "expect"), ROW_KEYS)
        inputs = {name: _input(given[name], name, shape) for name, shape in kind.inputs.items()}
        expected = _printed(given["expect"], kind.columns(inputs))
        row = make_row(node, context, _label(inputs, kind_name), inputs, expected)
        rows.append(row)
        known = [*inputs, *(expectation.column for expectation in row.expected)]
        for name, _ in PLACEHOLDER.findall(layout or ""):
            if name not in known:
                raise node.error(f"the layout shows '{name}', which this row lacks")
    return Table(rows, optional_text(fields, "heading"), layout)
