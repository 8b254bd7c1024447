"""Help for reading GA's text. A reader never guesses: what it is unsure of, it leaves out."""

from collections.abc import Sequence
from typing import Any

from ga_conformance.packs.kit import documents

#: A sentence of an answer with one of these may deny what it names, or speak of something else.
HEDGE = r"(?i)n['’]t\b|\b(?:not|never|neither|nor|cannot|than|unlike|instead|closest|nearest)\b"


def agreed(cell: str, values: Sequence[Any]) -> dict[str, Any]:
    """Return the cell with its value, or no cell if the answer gives it none or two."""
    return {cell: values[0]} if values and all(value == values[0] for value in values) else {}


def lines_of(markdown: str) -> list[str]:
    """Return a text as plain lines, so that a reader need not care how it is laid out.

    Each block of prose comes first, and then each row of a table as "title: value, ...".
    """
    document = documents.parse(markdown)
    lines = list(document.prose)
    for titles, rows in document.tables:
        if len(titles) == 2:
            lines += map(": ".join, rows)
        lines += (", ".join(map(": ".join, zip(titles, row, strict=True))) for row in rows)
    return lines
