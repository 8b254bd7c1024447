"""The neighbors skill's answer."""

import re
from collections.abc import Sequence
from typing import Any

from ga_conformance.pack_api.skill import MISSTATEMENTS, Response
from ga_conformance.packs.icv.readers import labels, misstatements, notation, prose
from ga_conformance.packs.icv.readers.built import built, possible_sets
from ga_conformance.packs.icv.readers.notation import CHORD, DECIMAL, END, VECTOR, only
from ga_conformance.packs.icv.readers.rows import ListedSet, find_listing
from ga_conformance.packs.kit import documents
from ga_conformance.theory.sets import Vector, notes_of

_BOUND = r"(?:within|up to|at most|max(?:imum|\.)?|radius|rayon)"
_RADIUS = re.compile(
    rf"(?i)(?:{_BOUND}(?: an?)? L1(?: distance| radius)?(?: ?[=:≤]| of| <=)?|L1 ?(?:≤|<=)"
    r"|\bradius(?: \(L1\))?(?: ?[=:≤]| of)?) ?([0-9]{1,9})(?![.,]?[0-9])"
)
_NONE_FOUND = re.compile(
    rf"(?im)\b(?:no|0) (?:[\w-]+ )?(?:neighbou?r|set)s?(?:{END}| (?:were |was )?(?:found|within))"
)
_OF_THE_CHORD = re.compile(rf"(?i){CHORD}|\b(?:source|its|own|your)\b|^\W*(?:icv|vector|vecteur)\b")
_NOT_THE_CHORD = re.compile(r"(?i)\b(?:nearest|closest|first|best|average|most|all)\b")


def _vector(text: str) -> Vector | None:
    said = [sentence for sentence in notation.sentences(text) if VECTOR.search(sentence)]
    if not all(_OF_THE_CHORD.search(one) and not _NOT_THE_CHORD.search(one) for one in said):
        return None
    return only(map(notation.numbers, VECTOR.findall(text)))


def _shows_the_chord_itself(row: ListedSet, chords: Sequence[str], in_table: bool) -> bool:
    """A row for comparison is no neighbor. A bare row of a table claims to be one."""
    may_be_it = not chords or not possible_sets(chords[0]) or row.mask in possible_sets(chords[0])
    return (
        may_be_it
        and row.measures.get("l1", "0") in ("0", "", "-", "—", "–")
        and (bool(row.remarks or row.says_more) or not in_table)
    )


def _columns(rows: Sequence[ListedSet]) -> dict[str, Any]:
    cells: dict[str, Any] = {"neighbors": [list(notes_of(row.mask)) for row in rows]}
    distances = [notation.whole(row.measures.get("l1")) for row in rows]
    if None not in distances:
        cells["distances"] = distances
    costs = [row.measures.get("cost", "") for row in rows]
    if all(re.fullmatch(DECIMAL, cost) for cost in costs):
        cells["costs"] = [cost.replace(",", ".") for cost in costs]
    return cells


def read(response: Response) -> dict[str, Any]:
    document = documents.parse(response.text)
    chords = labels.chords_of(document, 1, response.prompt)
    rows, lines, tables = find_listing(prose.lines_of(document), document.tables)
    text = prose.masked(lines, tables, chords)
    cells: dict[str, Any] = {}
    if any(_shows_the_chord_itself(row, chords, bool(document.tables)) for row in rows):
        rows = []
    elif rows or (_NONE_FOUND.search(text) and not tables and "{" not in text):
        cells = _columns(rows)
    if vector := _vector(text):
        cells["vectors"] = [list(vector)]
    if response.looks_refused and not rows and not vector:
        return {}
    if (radius := only(_RADIUS.findall(text))) is not None:
        cells["max_distance"] = int(radius)
    if chords:
        cells["chords"] = list(chords)
    if cells:
        ends = [built(label, vector) for label in chords]
        cells[MISSTATEMENTS] = misstatements.of_neighbors(
            text, ends, rows, cells, response.evidence
        )
    return cells
