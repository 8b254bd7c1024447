"""The parts of a text, each without its markup."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

BlockKind = Literal["heading", "paragraph", "item", "code"]

#: A colon in brackets belongs to the label, and one within a word ("3:2") ends none.
_LABEL = re.compile(r"((?:[^:(\[{]++|\([^()]*+\)|\[[^\[\]]*+\]|\{[^{}]*+\})++):\s+(?=\S)")
_LONGEST_LABEL = 120


class Block(NamedTuple):
    kind: BlockKind
    #: Line breaks are kept.
    text: str


class MarkdownTable(NamedTuple):
    titles: tuple[str, ...]
    #: Each is as long as the titles.
    rows: tuple[tuple[str, ...], ...]


class Labelled(NamedTuple):
    label: str
    value: str


class TableLayout(NamedTuple):
    """Where one table lies among a document's strings."""

    blocks_before: int
    titles: slice
    rows: tuple[slice, ...]


class Layout(NamedTuple):
    """Where each part lies among a document's strings. Texts of one shape share a layout."""

    #: The kinds of the blocks, which are the first strings.
    kinds: tuple[BlockKind, ...]
    tables: tuple[TableLayout, ...]
    bold: slice
    code: slice
    title: int | None


class Document:
    """A parsed text. Each property gives one kind of its parts, in the order of the text."""

    __slots__ = ("_layout", "_strings")

    def __init__(self, layout: Layout, strings: Sequence[str]) -> None:
        self._layout = layout
        self._strings = tuple(strings)

    @property
    def title(self) -> str | None:
        """The heading or the bold run that the text opens with. It is in the first block too."""
        return None if self._layout.title is None else self._strings[self._layout.title]

    @property
    def prose(self) -> tuple[str, ...]:
        """The text of each block: all that is outside tables, in order."""
        return self._strings[: len(self._layout.kinds)]

    @property
    def blocks(self) -> list[Block]:
        return list(map(Block, self._layout.kinds, self._strings))

    @property
    def paragraphs(self) -> list[str]:
        return self._of_kind("paragraph")

    @property
    def items(self) -> list[str]:
        """The items of all lists, nested and numbered ones too, without their markers."""
        return self._of_kind("item")

    @property
    def tables(self) -> list[MarkdownTable]:
        part = self._strings.__getitem__
        return [
            MarkdownTable(part(table.titles), tuple(map(part, table.rows)))
            for table in self._layout.tables
        ]

    @property
    def bold(self) -> tuple[str, ...]:
        return self._strings[self._layout.bold]

    @property
    def code(self) -> tuple[str, ...]:
        return self._strings[self._layout.code]

    @property
    def text(self) -> str:
        """Everything in order: a line for each block and each row, with " | " between cells."""
        lines = list(self.prose)
        for table in reversed(self._layout.tables):
            place, rows = table.blocks_before, (table.titles, *table.rows)
            lines[place:place] = [" | ".join(self._strings[row]) for row in rows]
        return "\n".join(lines)

    @property
    def labelled(self) -> list[Labelled]:
        """The values that have a label: on a line, or in a table of two columns or of one row."""
        lines = (line for text in self.prose if ":" in text for line in text.split("\n"))
        pairs = [pair for pair in map(split_label, lines) if pair]
        for titles, rows in self.tables:
            if len(titles) == 2:
                pairs += (Labelled(label.rstrip(": "), value) for label, value in rows)
            if len(rows) == 1:
                pairs += map(Labelled, titles, rows[0])
        return pairs

    def values(self, label: str) -> list[str]:
        """The distinct values whose whole label matches a pattern, in upper or lower case."""
        matches = re.compile(label, re.IGNORECASE).fullmatch
        return list(dict.fromkeys(value for name, value in self.labelled if matches(name)))

    def value(self, label: str) -> str | None:
        """The value under a label, unless there is none or there are two that differ."""
        values = self.values(label)
        return values[0] if len(values) == 1 else None

    def _of_kind(self, wanted: BlockKind) -> list[str]:
        return [text for kind, text in self.blocks if kind == wanted]


def split_label(line: str) -> Labelled | None:
    match = _LABEL.match(line, 0, _LONGEST_LABEL)
    return Labelled(match[1].strip(), line[match.end() :].rstrip()) if match else None
