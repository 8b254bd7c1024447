"""A terminal that only ever prints text: wrapped, in any code page, and inert in a CI log."""

import os
import re
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, TextIO

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from ga_conformance.engine.text.changes import Piece
from ga_conformance.support.text import clip, escape, inert, shown, visible

_PLAINER = {"→": "->", "♭": "b", "♯": "#"}
#: A row that has changed in more places than this is easier to read without carets.
_MOST_CARET_RUNS = 2
_LONGEST_VALUE = 400
_WIDTH_OF_A_LOG = 120
_PIECE_STYLES = {"same": "", "removed": "red", "added": "green"}


def _lines(pieces: Sequence[Piece]) -> Iterator[list[Piece]]:
    """A line break that changed stays in its line, to be shown as an escape."""
    line: list[Piece] = []
    for kind, text in pieces:
        *ended, rest = text.split("\n")
        for part in ended:
            yield [*line, Piece(kind, part if kind == "same" else f"{part}\n")]
            line = []
        line += [Piece(kind, rest)] if rest else []
    if line or not pieces:
        yield line


def _rows(pieces: Sequence[Piece], width: int) -> Iterator[list[Piece]]:
    """Wrap between words. No space is dropped, for it may be what changed."""
    row: list[Piece] = []
    used = 0
    for kind, text in pieces:
        for word in re.findall(rf"\S{{1,{width - 1}}} ?|\s", text):
            if row and used + cell_len(word) > width:
                yield row
                row, used = [], 0
            row.append(Piece(kind, word))
            used += cell_len(word)
    yield row


class Terminal:
    """A stream that prints wrapped and styled lines, on which a user's text stays text."""

    def __init__(self, stream: TextIO) -> None:
        width = None if stream.isatty() or "COLUMNS" in os.environ else _WIDTH_OF_A_LOG
        self._console = Console(
            file=stream, width=width, highlight=False, markup=False, emoji=False
        )
        self._encoding = stream.encoding or "utf-8"

    @property
    def width(self) -> int:
        return self._console.width

    def _encodable(self, text: str, plainer: bool = True) -> str:
        def fit(match: re.Match[str]) -> str:
            try:
                match[0].encode(self._encoding)
            except UnicodeEncodeError:
                return (plainer and _PLAINER.get(match[0])) or escape(match[0])
            return match[0]

        return re.sub(r"[^\x00-\x7f]", fit, text)

    def line(
        self, text: str = "", indent: int = 0, style: str = "", label: str = "", wrap: bool = True
    ) -> None:
        """The label gets the style, if there is one; else the whole text does."""
        body = self._encodable(visible(text))
        lead = " " * indent + self._encodable(visible(label))
        width = max(self.width - len(lead), 20)
        parts = (
            textwrap.wrap(body, width, break_on_hyphens=False, break_long_words=False)
            if wrap
            else []
        )
        for number, part in enumerate(parts or [body]):
            line = Text(inert((" " * len(lead) if number else lead) + part).rstrip())
            if not (label and number):
                line.stylize(style, 0, len(lead) if label else None)
            self._console.print(line, soft_wrap=True)

    def phrases(self, text: str, style: str) -> None:
        """A list that wraps only after its commas."""
        line = ""
        for phrase in re.split("(?<=, )", text):
            if line and len(line + phrase.rstrip()) > self.width:
                self.line(line, 0, style)
                line = ""
            line += phrase
        self.line(line, 0, style)

    def values(self, indent: int, labelled: dict[str, Any]) -> None:
        """Values one above the other. Two that differ never look alike."""
        texts = [shown(value) for value in labelled.values()]
        if len({self._encodable(text) for text in texts}) < len(set(texts)):
            texts = [self._encodable(text, plainer=False) for text in texts]
        width = max(map(len, labelled)) + 2
        for label, text in zip(labelled, texts, strict=True):
            self.line(clip(text, _LONGEST_VALUE), indent, "dim", label.ljust(width))

    def edit(self, indent: int, sides: Mapping[str, Sequence[Piece]]) -> None:
        """Print old above new, with carets under a small change, which the eye would miss."""
        margin = indent + max(map(len, sides)) + 2
        width = max(self.width - margin, 20)
        for label, pieces in sides.items():
            fitted = (
                [Piece(kind, self._encodable(visible(text), kind == "same")) for kind, text in line]
                for line in _lines(pieces)
            )
            for number, row in enumerate(row for line in fitted for row in _rows(line, width)):
                lead = (" " * indent + ("" if number else label)).ljust(margin)
                line = Text.assemble((lead, "dim"), *((p.text, _PIECE_STYLES[p.kind]) for p in row))
                if inert(line.plain) != line.plain:
                    line = Text(inert(line.plain))
                self._console.print(line, soft_wrap=True)
                carets = "".join((" " if k == "same" else "^") * cell_len(text) for k, text in row)
                if 0 < len(carets.split()) <= _MOST_CARET_RUNS:
                    self._console.print(" " * margin + carets.rstrip(), soft_wrap=True)
