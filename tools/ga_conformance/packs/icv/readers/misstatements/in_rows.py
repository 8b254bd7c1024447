"""False statements in the rows of a path or of a list of neighbors."""

import re
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate

from ga_conformance.packs.icv.readers import notation
from ga_conformance.packs.icv.readers.built import Built
from ga_conformance.packs.icv.readers.labels import same_chord
from ga_conformance.packs.icv.readers.names import Name, is_labelled, names_in, notes_spelled
from ga_conformance.packs.icv.readers.notation import DECIMAL, SET
from ga_conformance.packs.icv.readers.rows import ListedSet
from ga_conformance.theory.forte import forte_number
from ga_conformance.theory.scanner.groups import chord_named
from ga_conformance.theory.sets import (
    distance,
    mask_of,
    notes_of,
    set_class,
    set_distance,
    vector_of,
)

_COST_OF_A_UNIT = 0.6


def _shown(row: ListedSet) -> str:
    return notation.show_set(notes_of(row.mask))


@lru_cache(maxsize=8192)
def _is_false(name: Name, mask: int) -> bool:
    if name.kind == "forte":
        return name.text.upper().replace("Z", "") != forte_number(mask).replace("Z", "")
    if name.kind == "prime":
        notes = re.findall("[0-9]+" if re.search("[, ]", name.text) else "[0-9]", name.text)
        return set_class(mask_of(map(int, notes))) != set_class(mask)
    if name.kind == "notes":
        return notes_spelled(name.text) != mask
    chord = chord_named(name.text)
    # Players name a chord that lacks a note, but not one with a stranger in it.
    return chord is not None and all(mask & ~voicing for voicing in chord.voicings)


def _of_row(row: ListedSet, own_labels: Sequence[str] = ()) -> Iterator[str]:
    if row.vector and row.vector != vector_of(row.mask):
        yield f"{_shown(row)} is given the vector <{' '.join(map(str, row.vector))}>"
    if notation.whole(row.measures.get("size")) not in (None, row.mask.bit_count()):
        yield f"{_shown(row)} is given {row.measures['size']} notes"
    for remark in row.remarks:
        for name in names_in(remark):
            is_own = name.kind == "chord" and any(same_chord(name.text, o) for o in own_labels)
            if not is_own and _is_false(name, row.mask):
                yield f"{_shown(row)} is called {name.text}"


def _keeps(row: ListedSet, other: int) -> bool:
    """Whether the row's common notes, as a count, a set or names, may be those with another set."""
    said, common = row.measures.get("common", ""), row.mask & other
    if counted := re.fullmatch(r"([0-9]{1,2})(?: ?(?:/|of) ?[0-9]+| \(.*\))?", said):
        return int(counted[1]) == common.bit_count()
    mask = notation.set_in(said) if SET.fullmatch(said) else notes_spelled(said)
    return mask in (None, common)


def _partners(masks: Sequence[int], said: Sequence[str]) -> list[list[int]]:
    """What a column may compare each row with: the one before, the start, the next or the end."""
    behind = [[masks[0], *masks[:-1]], [masks[0]] * len(masks)]
    ahead = [[*masks[1:], masks[-1]], [masks[-1]] * len(masks)]
    starts_blank = not any(map(str.isalnum, said[0]))
    return behind if starts_blank else behind + ahead


def _distance_columns(masks: Sequence[int], said: Sequence[str]) -> Iterator[Iterable[int]]:
    for index, partners in enumerate(_partners(masks, said)):
        true = list(map(set_distance, masks, partners))
        # GA's service reports 1 between equal vectors, which the delta's cells hold.
        reported = [apart or int(a != b) for apart, a, b in zip(true, masks, partners, strict=True)]
        yield from (true, reported, [max(apart, 1) for apart in true])
        if index == 0:  # a running total
            yield from (accumulate(true), accumulate(reported))


def _of_path_columns(rows: Sequence[ListedSet]) -> Iterator[str]:
    masks = [row.mask for row in rows]
    for name, title, weight in (("l1", "L1", 1.0), ("cost", "cost", _COST_OF_A_UNIT)):
        said = [row.measures.get(name, "").replace(",", ".") for row in rows]
        if not any(
            all(
                not re.fullmatch(DECIMAL, printed) or notation.rounds_to(printed, apart * weight)
                for printed, apart in zip(said, column, strict=True)
            )
            for column in _distance_columns(masks, said)
        ):
            yield f"the rows' {title} values do not fit their sets"
    if not any(
        all(row.mask == other or _keeps(row, other) for row, other in zip(rows, each, strict=True))
        for each in _partners(masks, [row.measures.get("common", "") for row in rows])
    ):
        yield "the rows' common notes do not fit their sets"


def of_path(rows: Sequence[ListedSet], chords: Sequence[str]) -> Iterator[str]:
    ends = list(zip(chords, (rows[0], rows[-1]), strict=False))
    for row in rows:
        yield from _of_row(row, [label for label, end in ends if end.mask == row.mask])
    if ends and chords[0] != chords[1] and rows[0].mask != rows[-1].mask:
        for (own, row), other, which in zip(ends, chords[::-1], ("first", "last"), strict=True):
            if is_labelled(row, other) and not is_labelled(row, own):
                yield f"the {which} row is labelled {other}"
    steps = [row.step for row in rows]
    if None not in steps and steps not in [list(range(n, n + len(rows))) for n in (0, 1)]:
        yield f"the rows are numbered {', '.join(map(str, steps))}"
    if any(row.measures for row in rows):
        yield from _of_path_columns(rows)


def of_neighbors(rows: Sequence[ListedSet], chord: Built | None) -> Iterator[str]:
    for row in rows:
        yield from _of_row(row, [chord.label] if chord else ())
        said = notation.whole(row.measures.get("l1"))
        if (
            chord
            and chord.vector
            and said not in (None, distance(chord.vector, vector_of(row.mask)))
        ):
            yield f"{_shown(row)} is put at L1 {said}"
        if chord and chord.sets and not any(_keeps(row, mask) for mask in chord.sets):
            yield f"{_shown(row)} is said to share {row.measures['common']} with {chord.label}"
