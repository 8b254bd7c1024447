"""What an answer says outside its listing, as lines with its own chords masked."""

import re
from collections.abc import Iterator, Sequence

from ga_conformance.packs.icv.readers.notation import FIRST, MARKS, SECOND
from ga_conformance.packs.kit.documents import Document, MarkdownTable

_NAME_BEGAN_EARLIER = re.compile(r"(?<=[\w#♯♭/])")
_NAME_GOES_ON = re.compile(
    r"[\w#♯♭°ø+^/(]|-[0-9]| (?:m[ai][jn]|dim|aug|sus|dom|half|flat|sharp|seventh)"
)


def lines_of(document: Document) -> list[str]:
    return "\n".join(document.prose).split("\n")


def _statements(table: MarkdownTable) -> Iterator[str]:
    """Each cell as `label: value`."""
    if len(table.rows) == 1:
        yield from (f"{t}: {cell}" for t, cell in zip(table.titles, table.rows[0], strict=True))
        if len(table.titles) > 2:
            return
    for label, *cells in table.rows:
        for title, cell in zip(table.titles[1:], cells, strict=True):
            yield f"{label}: {cell}" if len(cells) == 1 else f"{label} ({title}): {cell}"


def _marked(text: str, label: str, mark: str) -> str:
    """Without a pattern for the label, as compiling one takes as long as reading ten answers."""
    between, done, start = [], 0, text.find(label)
    while start >= 0:
        end = start + len(label)
        if _NAME_GOES_ON.match(text, end) or _NAME_BEGAN_EARLIER.match(text, start):
            end = start + 1
        else:
            between.append(text[done:start])
            done = end
        start = text.find(label, end)
    return mark.join([*between, text[done:]])


def masked(lines: Sequence[str], tables: Sequence[MarkdownTable], chords: Sequence[str]) -> str:
    text = "\n".join([*lines, *(line for table in tables for line in _statements(table))])
    for sign, plain in (("−", "-"), ("\xa0", " "), ("\u202f", " "), (FIRST, "?"), (SECOND, "?")):
        text = text.replace(sign, plain)
    for label, mark in sorted(zip(chords, MARKS, strict=False), key=lambda pair: -len(pair[0])):
        text = _marked(text, label, mark)
    return text


def unmasked(text: str, chords: Sequence[str]) -> str:
    for label, mark in zip(chords, MARKS, strict=False):
        text = text.replace(mark, label)
    return text
