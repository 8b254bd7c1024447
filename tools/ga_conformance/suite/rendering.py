"""A lesson's tables as its program prints them."""

import re
from collections.abc import Callable, Iterator, Sequence

from ga_conformance.suite.model import Expectation, Row, Spec
from ga_conformance.suite.rows import PLACEHOLDER
from ga_conformance.support.text import inert, plain, visible


def _line(layout: str, row: Row, value_of: Callable[[Expectation], str]) -> str:
    """Fill a table's layout, in which `{name:8}` is a value padded to eight characters."""
    values = {name: plain(value) for name, value in row.inputs.items()}
    values |= {expectation.column: value_of(expectation) for expectation in row.expected}

    def filled(placeholder: re.Match[str]) -> str:
        return visible(values[placeholder["name"]]).ljust(int(placeholder["width"] or 0))

    return PLACEHOLDER.sub(filled, layout).rstrip()


def _section(spec: Spec, value_of: Callable[[Expectation], str]) -> Iterator[str]:
    yield f"== {spec.title}"
    for table in spec.tables:
        if table.heading is not None:
            yield table.heading
        if table.layout is not None:
            yield from (_line(table.layout, row, value_of) for row in table.rows)


def render(specs: Sequence[Spec], value_of: Callable[[Expectation], str]) -> str:
    return inert("\n\n".join("\n".join(_section(spec, value_of)) for spec in specs)) + "\n"
