"""Findings and items as plain lines, for the formats in which a failure is one message."""

from collections.abc import Iterator, Sequence

from ga_conformance.commands.results.result import DiffResult, Result
from ga_conformance.engine.findings import Finding
from ga_conformance.engine.items import Item
from ga_conformance.reports import examples, findings, remarks
from ga_conformance.reports.examples import Example
from ga_conformance.support.text import clip, count, in_words, quoted

#: The test that stands for whatever belongs to no row or skill.
WHOLE_RUN = "the run is sound and the baseline is current"
_MOST = 20


def with_rest(lines: Sequence[str], total: int) -> list[str]:
    """Return the first lines, and count those of the `total` that are left."""
    first = list(lines[:_MOST])
    return [*first, f"and {total - len(first):,} more"] if total > len(first) else first


def of_findings(result: Result, some: Sequence[Finding]) -> list[str]:
    return with_rest([findings.in_one_line(result, f) for f in some[:_MOST]], len(some))


def cell_in_words(labelled: dict[str, object]) -> str:
    """Put each value after its label. The sides of a diff get a colon, as A and B are notes too."""
    labels = {label: f"{label}:" if label in DiffResult.sides else label for label in labelled}
    return ", ".join(f"{labels[label]} {in_words(value)}" for label, value in labelled.items())


def of_example(example: Example) -> Iterator[str]:
    """Yield the question, its cells, its old and new text, and any notes."""
    yield f"asked {clip(example.asked, 200)}"
    for cell, labelled in example.cells.items():
        yield f"{cell}: {cell_in_words(labelled)}"
    if example.text:
        for label, pieces in zip(example.sides, (example.text.old, example.text.new), strict=True):
            if pieces:
                yield f"{label}: {quoted(''.join(piece.text for piece in pieces))}"
        if example.text.left_out:
            yield f"and {count(example.text.left_out, 'more line')}"
    yield from (clip(note, 1500) for note in example.notes)


def of_item(result: Result, item: Item) -> list[str]:
    """Return all that a report says of an item below its title."""
    opening = remarks.before_examples(result, item)
    lines = with_rest(opening, len(opening))
    for example in examples.examples_of(result, item):
        lines += of_example(example)
    return lines + remarks.after_examples(result, item)
