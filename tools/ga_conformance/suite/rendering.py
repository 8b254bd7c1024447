"""A lesson's tables as its program prints them."""

from collections.abc import Callable, Iterator, Sequence

from ga_conformance.suite.model import Expectation, Row, Spec
from ga_conformance.suite.rows import PLACEHOLDER
from ga_conformance.support.text import inert, plain, visible


def _line(layout: str, row: Row, value_of: Callable[[Expectation], str]) -> str:
    values = {name: plain(value) for name, value in row.inputs.items()}
    values |= {expectation.column: value_of(expectation) for expectation in row.expected}
    return PLACEHOLDER.sub(lambda m: visible(values[m[1]]).ljust(int(m[2] or 0)), layout).rstrip()


def _section(spec: Spec, value_of: Callable[[Expectation], str]) -> Iterator[str]:
    yield f"== {spec.title}"
    for table in spec.tables:
        if table.heading is not None:
            yield table.heading
        if table.layout is not None:
            yield from (_line(table.layout, row, value_of) for row in table.rows)


def render(specs: Sequence[Spec], value_of: Callable[[Expectation], str]) -> str:
    return inert("\n\n".join("\n".join(_section(spec, value_of)) for spec in specs)) + "\n"
