"""The sets that an answer lists, in a table, a list or a chain of arrows."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ga_conformance.packs.icv.readers import notation
from ga_conformance.packs.icv.readers.notation import ARROW, DECIMAL, SET, VECTOR
from ga_conformance.packs.kit.documents import MarkdownTable
from ga_conformance.theory.sets import Vector

#: What a column holds, by the first pattern that its title matches.
_COLUMNS = {
    "other": r"not |non|near(?:est)? chord|closest|normal|root|bass|added|removed|new"
    r"|Δ(?! ?L1)|(?:delta|change|diff\w*)(?! ?\(?L1)|%|ratio",
    "prime": r"prime",
    "cost": r"cost|coût",
    "l1": r"L1|L₁|^(?:ICV )?distance$",
    "common": r"common(?! name)|shared|kept|commun",
    "another": r"\b(?:from|to|prev\w*|next|source|target)\b",
    "size": r"size|cardinality",
    "vector": r"icv|vector|vecteur",
    "step": r"^(?:step|étape|move|hop|index|n°|no\.?|#)(?: ?#)?$",
    "name": r"^$|name|chord|notes|set|forte|class|label|symbol|spell|neighbo|pitch|accord|nom",
}
_STEP = re.compile(r"(?i)(?:step |étape )?([0-9]{1,3})(?![\w-]|[.,][0-9])[.:)]?")
_MEASURE = re.compile(rf"(?i)\b(?:L1|(?:harmonic )?cost) ?[:=]? ?{DECIMAL}")
_HOLLOW = re.compile(r"(?i)\((?:[\s,;:]|icv|vector|set)*\)|\b(?:icv|vector)\b:?")
_EDGES = " \t:,;·—–-?="


class ListedSet(NamedTuple):
    """One set that an answer lists, in a table's row or on a line, with what it says of it."""

    mask: int
    step: int | None
    vector: Vector | None
    #: `l1`, `cost`, `common` and `size`, as printed.
    measures: dict[str, str]
    #: What else it says where a name may stand.
    remarks: tuple[str, ...]
    #: Whether it says something in a column that we do not know.
    says_more: bool


class Listing(NamedTuple):
    rows: list[ListedSet]
    #: The lines and the tables that are not part of it.
    lines: Sequence[str]
    tables: Sequence[MarkdownTable]


@lru_cache(maxsize=256)
def _kinds(titles: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(
        next((kind for kind, words in _COLUMNS.items() if re.search(words, title, re.I)), "unknown")
        for title in titles
    )


def _remark(cell: str) -> str:
    text = _HOLLOW.sub("", _MEASURE.sub("", SET.sub("|", VECTOR.sub("", cell)))).strip(_EDGES + "|")
    return text[1:-1] if re.fullmatch(r"\((?:[^()]|\([^()]*\))*\)", text) else text


@lru_cache(maxsize=16384)
def _row(kinds: tuple[str, ...], cells: tuple[str, ...]) -> ListedSet | None:
    sets, vectors, remarks, step, says_more = [], [], [], None, False
    measures: dict[str, list[str]] = {}
    for kind, cell in zip(kinds, cells, strict=True):
        if kind in ("l1", "cost", "common", "size"):
            measures.setdefault(kind, []).append(cell.replace("−", "-"))
            continue
        if kind == "prime":
            remarks.append(cell)
            continue
        if kind in ("step", "line") and (numbered := _STEP.match(cell)):
            step, cell = int(numbered[1]), cell[numbered.end() :]
        if kind == "line":
            measures = {n: [v] for n in ("l1", "cost") if (v := notation.measure(n, cell))}
        if kind not in ("other", "another"):
            sets += SET.findall(cell)
            vectors += VECTOR.findall(cell) if kind != "unknown" else []
        if re.search(r"\w", remark := _remark(cell)):
            if kind in ("step", "name", "line"):
                remarks.append(remark)
            else:
                says_more |= bool(re.search(r"[A-Za-z]|[0-9]-[0-9]", remark))
    if len(set(sets)) != 1 or len(set(notes := notation.numbers(sets[0]))) != len(notes):
        return None
    vector = notation.numbers(vectors[0]) if len(vectors) == 1 else None
    single = {name: values[0] for name, values in measures.items() if len(values) == 1}
    return ListedSet(notation.set_in(sets[0]), step, vector, single, tuple(remarks), says_more)


def _all(rows: list[ListedSet | None]) -> list[ListedSet]:
    read = [row for row in rows if row]
    return read if len(read) == len(rows) else []


def _of_table(table: MarkdownTable) -> list[ListedSet]:
    kinds = _kinds(table.titles)
    return _all([_row(kinds, cells) for cells in table.rows])


def _cells(line: str) -> tuple[str, ...]:
    return tuple(cell.strip() for cell in line.strip("| ").split("|"))


def _of_lines(lines: Sequence[str], above: str) -> list[ListedSet]:
    if above.startswith("|"):  # a table without the rule under its titles
        titles, rows = _cells(above), tuple(map(_cells, lines))
        return (
            _of_table(MarkdownTable(titles, rows))
            if {len(r) for r in rows} == {len(titles)}
            else []
        )
    if len(lines) == 1 and len(SET.findall(lines[0])) > 1:
        opening, _, chain = lines[0].partition(": ")
        lines = re.split(ARROW, (lines[0] if "{" in opening else chain).rstrip("."))
    return _all([_row(("line",), (line.strip(),)) for line in lines])


def find_listing(lines: Sequence[str], tables: Sequence[MarkdownTable]) -> Listing:
    """No rows, unless there is just one listing and each of its rows shows just one set."""
    with_sets = [t for t in tables if any("{" in cell for row in t.rows for cell in row)]
    if with_sets:
        if len(with_sets) == 1 and (rows := _of_table(with_sets[0])):
            return Listing(rows, lines, [table for table in tables if table not in with_sets])
    elif places := [place for place, line in enumerate(lines) if "{" in line]:
        start, end = places[0], places[-1] + 1
        if rows := _of_lines(lines[start:end], lines[start - 1] if start else ""):
            return Listing(rows, [*lines[:start], *lines[end:]], tables)
    return Listing([], lines, tables)
