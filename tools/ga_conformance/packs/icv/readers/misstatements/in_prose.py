"""False statements in an answer's sentences."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from ga_conformance.pack_api.questions import Cells
from ga_conformance.packs.icv.readers import labels, prose
from ga_conformance.packs.icv.readers.built import Built
from ga_conformance.packs.icv.readers.claims import Claims, claims_in
from ga_conformance.packs.icv.readers.names import notes_spelled
from ga_conformance.packs.icv.readers.notation import CHORD, COUNT, END, MARKS, count, set_in
from ga_conformance.theory.sets import Vector, set_class, sets_within, vector_of

_SIZE_OF_A = {"triad": 3, "seventh": 4}
_CHANGE = re.compile(r"(?:^|, )([-+][0-9]{1,9}) ic([1-6])\b(?: \(([^()]*)\))?")
_INTERVAL_CLASSES = {
    name: number
    for number, names in enumerate(
        "semitone,minor 2nd;whole tone,major 2nd;minor 3rd;major 3rd;perfect 4th,perfect 5th;"
        "tritone".split(";"),
        1,
    )
    for name in names.split(",")
}
_NEIGHBOR_COUNT = re.compile(
    rf"(?im)(?:(top|showing|here are|found) |^\W*)({COUNT}) (?:nearest |closest )?neighbou?rs?"
    rf"(?: (returned|listed|shown|found)\b|{END}|(?= \(| within))"
)
_TOP = re.compile(rf"(?i)\btop ({COUNT})(?= by\b|\))")
_PATH_LENGTH = re.compile(
    rf"(?im)({COUNT}) (?:(intermediate|middle) (?:set|chord)s?{END}"
    r"|(?:set|chord)s? (?:in all|(?:in )?total))"
)


def _of_sizes(claims: Claims, ends: Sequence[Built]) -> Iterator[str]:
    for who, size in claims.sizes:
        if who in _SIZE_OF_A and size != _SIZE_OF_A[who]:
            yield f"a {who} is given {size} notes"
        for mark, end in zip(MARKS, ends, strict=False):
            if who in (mark, "both") and end.sizes and size not in end.sizes:
                yield f"{end.label} is given {size} notes"
    if len(ends) == 2 and all(sizes := [end.sizes for end in ends]):
        for one, other in claims.size_pairs:
            if not any(a in sizes[0] and b in sizes[1] for a, b in ((one, other), (other, one))):
                yield f"the chords are given {one} and {other} notes"


def _of_spellings(claims: Claims, ends: Sequence[Built]) -> Iterator[str]:
    for mark, written in claims.spellings:
        end = ends[MARKS.index(mark)]
        notes = prose.unmasked(written, [end.label for end in ends])
        mask = set_in(notes) if notes.startswith("{") else notes_spelled(notes)
        if mask is not None and end.sets and mask not in end.sets:
            yield f"{end.label} is spelled {notes}"


def _of_sameness(claims: Claims, first: Built, second: Built) -> Iterator[str]:
    vectors = [{e.vector} if e.vector else set(map(vector_of, e.sets)) for e in (first, second)]
    vectors_differ = all(vectors) and not vectors[0] & vectors[1]
    sets_differ = first.sets and second.sets and not first.sets & second.sets
    if claims.same_sets and (vectors_differ or sets_differ):
        yield f"{first.label} and {second.label} are said to have the same notes"
    if claims.same_vectors and vectors_differ:
        yield f"{first.label} and {second.label} are said to have the same vector"


def of_chords(text: str, ends: Sequence[Built]) -> Iterator[str]:
    claims = claims_in(text)
    if any(claims):
        yield from _of_sizes(claims, ends)
        yield from _of_spellings(claims, ends)
        if len(ends) == 2:
            yield from _of_sameness(claims, *ends)


@lru_cache(maxsize=1024)
def _other_label(lead: str) -> str | None:
    found = re.fullmatch(r"(?i)\W*(?:icv|vector)(?: of)? (.+): ", lead)
    return found[1] if found and not re.search(CHORD, lead) and labels.is_label(found[1]) else None


def of_vector_labels(leads: Sequence[str], chords: Sequence[str]) -> Iterator[str]:
    for label in filter(None, map(_other_label, leads)):
        if chords and all(labels.same_chord(label, chord) is False for chord in chords):
            yield f"a vector is labelled {label}, which is neither chord"


@lru_cache(maxsize=4096)
def _of_changes(said: str, delta: Vector) -> tuple[str, ...]:
    false = []
    if any(delta) and said.lower().rstrip(".") == "no change":
        false.append("a delta that is not zero is called no change")
    for change, number, name in _CHANGE.findall(said):
        if int(change) != delta[int(number) - 1]:
            false.append(f"the interpretation has {change} for ic{number}, unlike the delta")
        if _INTERVAL_CLASSES.get(name, int(number)) != int(number):
            false.append(f"ic{number} is called a {name}")
    return tuple(false)


def of_interpretation(cells: Cells) -> tuple[str, ...]:
    if "interpretation" not in cells or "delta" not in cells:
        return ()
    return _of_changes(cells["interpretation"], tuple(cells["delta"]))


@lru_cache(maxsize=1024)
def of_path_length(text: str, rows: int) -> tuple[str, ...]:
    return tuple(
        f"{said} {'middle ' if middle else ''}sets are counted in a path of {rows} sets"
        for said, middle in _PATH_LENGTH.findall(text)
        if count(said) != (max(rows - 2, 0) if middle else rows)
    )


def neighbor_totals(cells: Cells) -> set[int]:
    """Each fair count of all that lies within the radius. Empty if that is not known."""
    if "vectors" not in cells or not 0 <= cells.get("max_distance", -1) <= 12:
        return set()
    near = sets_within(tuple(cells["vectors"][0]), cells["max_distance"])
    apart = [mask for distance, mask in near if distance]
    classes, vectors = set(map(set_class, apart)), set(map(vector_of, apart))
    return {len(near), len(near) - 1, len(apart), len(classes), len(vectors)}


def of_neighbor_count(text: str, cells: Cells) -> Iterator[str]:
    if "neighbors" not in cells:
        return
    rows = len(cells["neighbors"])
    for before, number, after in _NEIGHBOR_COUNT.findall(text):
        said, verb, totals = count(number), (after or before).lower(), neighbor_totals(cells)
        if verb in ("listed", "shown", "showing", "here are"):
            fair = said == rows
        elif verb == "returned":
            fair = said == rows or said in totals or (said > rows and not totals)
        else:  # more may have been found than are listed
            fair = rows <= said and (verb == "top" or said <= max([rows, *(totals or [said])]))
        if not fair:
            yield f"{said} neighbors are counted, and {rows} listed"
    for number in _TOP.findall(text):
        if count(number) < rows:
            yield f"the top {number} are promised, and {rows} listed"
