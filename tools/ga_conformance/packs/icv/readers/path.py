"""The path skill's answer."""

from collections.abc import Sequence
from typing import Any

from ga_conformance.pack_api.skill import MISSTATEMENTS, Response
from ga_conformance.packs.icv.readers import labels, misstatements, no_path, prose, refusals
from ga_conformance.packs.icv.readers.built import (
    Built,
    built,
    may_differ_in_size,
    possible_sets,
    shown,
)
from ga_conformance.packs.icv.readers.counts import Counts, counts_in
from ga_conformance.packs.icv.readers.names import is_labelled, names_in
from ga_conformance.packs.icv.readers.notation import SET, only
from ga_conformance.packs.icv.readers.rows import ListedSet, find_listing
from ga_conformance.packs.kit import documents
from ga_conformance.theory.search import is_route
from ga_conformance.theory.sets import notes_of


def _is_chord(row: ListedSet, label: str) -> bool:
    return is_labelled(row, label) or row.mask in possible_sets(label)


def _has_both_ends(rows: Sequence[ListedSet], chords: Sequence[str]) -> bool:
    return bool(chords) and _is_chord(rows[0], chords[0]) and _is_chord(rows[-1], chords[1])


def _is_the_path(rows: Sequence[ListedSet], chords: Sequence[str]) -> bool:
    """Rather than only its middle, or the two chords side by side."""
    if rows[0].step == 0:
        return True
    if not _has_both_ends(rows, chords):
        return False
    masks = [row.mask for row in rows]
    return rows[0].step is not None or (len(set(masks)) == len(masks) and is_route(masks))


def _names(middle: Sequence[ListedSet]) -> dict[str, Any]:
    if not any(row.remarks or row.says_more for row in middle):
        return {"names": []}
    names = [" / ".join(filter(names_in, row.remarks)) for row in middle]
    return {"names": names} if all(names) else {}


def _stated(cell: str, values: frozenset[int], doubt: bool) -> dict[str, Any]:
    return {cell: only(values)} if len(values) == 1 or not (values or doubt) else {}


def _counts(counts: Counts, rows: int) -> dict[str, Any]:
    said = counts.steps | counts.moves
    # Without a number, words such as "already there" may say it. And a number that does not
    # fit the rows may be the limit, unless that was read too.
    if not said or not (counts.limits or said <= {rows - 1, rows}):
        return {}
    steps = _stated("steps_said", counts.steps, counts.doubt)
    return steps | _stated("moves_said", counts.moves, counts.doubt)


def _found(rows: Sequence[ListedSet], chords: Sequence[str], counts: Counts) -> dict[str, Any]:
    path = [list(notes_of(row.mask)) for row in rows]
    cells = {"path": path, "no_path_reason": None, **_names(rows[1:-1])}
    if _has_both_ends(rows, chords):
        cells["notes"] = [list(path[0]), list(path[-1])]
    said = _counts(counts, len(rows))
    doubt = counts.doubt or (not said and bool(counts.steps | counts.moves))
    return cells | said | _stated("max_steps", counts.limits, doubt)


def _not_found(reason: str, counts: Counts) -> dict[str, Any]:
    cells: dict[str, Any] = {"path": [], "names": [], "steps_said": None, "moves_said": None}
    return cells | {"no_path_reason": reason} | _stated("max_steps", counts.limits, counts.doubt)


def _reason(text: str, titled: bool, ends: Sequence[Built]) -> str | None:
    counts = counts_in(text)
    if counts.steps or counts.moves or len(SET.findall(text)) > 2:
        return None  # there is a path, in a form that we cannot read
    title, _, body = text.partition("\n")
    if titled and not no_path.reason_given(title, False):
        text = body
    return no_path.reason_given(text, may_differ_in_size(ends))


def read(response: Response) -> dict[str, Any]:
    document = documents.parse(response.text)
    lines, tables = prose.lines_of(document), document.tables
    listing = find_listing(lines, tables)
    chords: tuple[str, ...] = ()
    if response.looks_refused and not listing.rows:
        if refusals.is_of_the_prompt(response):
            return {}
        lines = [labels.without_examples(line) for line in lines]
    if document.title or listing.rows or not response.looks_refused:
        chords = labels.chords_of(document, 2, response.prompt)
    if not (chords or listing.rows or labels.labels_in(document.title or "")):
        chords = labels.chords_shared_with(response.prompt, "\n".join(lines))
    rows = listing.rows if listing.rows and _is_the_path(listing.rows, chords) else []
    text = prose.masked(*(listing[1:] if rows else (lines, tables)), chords)
    counts, ends = counts_in(text), [built(label) for label in chords]
    if rows:
        cells = _found(rows, chords, counts)
        is_right = cells.get("steps_said", -1) in (None, len(rows) - 1)
        if is_right and len(rows) in misstatements.steps_in_evidence(response.evidence):
            cells["steps_said"] = len(rows)  # the count was fixed in the text alone
        if "notes" in cells:
            ends = [shown(chords[0], rows[0].mask), shown(chords[1], rows[-1].mask)]
    elif not tables and (reason := _reason(text, document.title is not None, ends)):
        if response.looks_refused and not chords and reason in no_path.INDEFINITE:
            return {}
        cells = _not_found(reason, counts)
    elif chords:
        cells = _stated("max_steps", counts.limits, doubt=True)
    else:
        return {}
    if chords:
        cells["chords"] = list(chords)
    cells[MISSTATEMENTS] = misstatements.of_path(text, ends, rows, cells, response.evidence)
    return cells
