"""Tables of neighbors: the rows that the skill lists, beside all that it could have."""

from collections.abc import Callable, Mapping
from itertools import zip_longest
from typing import Any

from ga_conformance.pack_api.kind import Ask, Column, Inputs, TableKind
from ga_conformance.packs.icv.kinds.notation import (
    NOTHING,
    from_cell,
    joined,
    listed_set,
    vector,
    yes_no,
)
from ga_conformance.packs.icv.spaces import CHORDS, QUALITIES, neighbors_question
from ga_conformance.support import shapes
from ga_conformance.theory.sets import mask_of, set_class, sets_within

_RADIUS = 2


def _in_reach(vectors: list[list[int]]) -> list[int]:
    return sorted(mask for apart, mask in sets_within(tuple(vectors[0]), _RADIUS) if apart)


def _sizes(masks: list[int]) -> str:
    return joined(sorted({mask.bit_count() for mask in masks}), ", ")


def _classes(masks: list[int]) -> int:
    return len(set(map(set_class, masks)))


def _neighbor_list(row: Inputs) -> Mapping[str, Column]:
    question = neighbors_question(row["chord"])

    def of_all(write: Callable[[list[int]], object]) -> Column:
        return from_cell(question, "vectors", lambda vectors: write(_in_reach(vectors)))

    def of_rows(write: Callable[[list[int]], object]) -> Column:
        return from_cell(question, "neighbors", lambda rows: write(list(map(mask_of, rows))))

    def measures(ask: Ask) -> str:
        both = ask(question, "distances") or (), ask(question, "costs") or ()
        pairs = zip_longest(*both, fillvalue=NOTHING)
        return joined(dict.fromkeys(f"{l1}, {cost}" for l1, cost in pairs), "; ") or NOTHING

    def first_by_id(ask: Ask) -> str:
        rows = [mask_of(notes) for notes in ask(question, "neighbors") or ()]
        if not rows or not (vectors := ask(question, "vectors")):
            return NOTHING
        return yes_no(rows == _in_reach(vectors)[: len(rows)])

    return {
        "its vector": from_cell(question, "vectors", lambda vectors: vector(vectors[0])),
        "sets 1-2 off": of_all(len),
        "their classes": of_all(_classes),
        "their sizes": of_all(_sizes),
        "rows": of_rows(len),
        "row sizes": of_rows(lambda masks: _sizes(masks) or NOTHING),
        "L1, cost": measures,
        "row classes": of_rows(_classes),
        "with a C": of_rows(lambda masks: sum(mask & 1 for mask in masks)),
        "the first by id": first_by_id,
    }


def _neighbor_row(row: Inputs) -> Mapping[str, Column]:
    return listed_set(neighbors_question(row["chord"]), "neighbors", row["row"] - 1)


def _no_neighbors(row: Inputs) -> Mapping[str, Column]:
    question = neighbors_question(row["chord"])
    return {
        "found": from_cell(question, "neighbors", lambda rows: len(rows) or "No"),
        "radius": from_cell(question, "max_distance"),
    }


def _neighbor_totals(row: Inputs) -> Mapping[str, Column]:
    questions = [neighbors_question(chord) for chord in CHORDS]

    def distinct(values: list[Any]) -> int:
        return len({repr(value) for value in values if value is not None})

    def same_rows(ask: Ask) -> str:
        rows = ask.each(questions, "neighbors")
        return str(sum(distinct(rows[at : at + 12]) == 1 for at in range(0, len(rows), 12)))

    return {
        "chords": lambda ask: str(sum(v is not None for v in ask.each(questions, "vectors"))),
        "same rows": same_rows,
        "qualities": lambda ask: str(len(QUALITIES)),
        "different answers": lambda ask: str(distinct(ask.each(questions, "neighbors"))),
        "different vectors": lambda ask: str(distinct(ask.each(questions, "vectors"))),
    }


KINDS = {
    "neighbor-lists": TableKind({"chord": shapes.TEXT}, _neighbor_list),
    "neighbor-rows": TableKind({"chord": shapes.TEXT, "row": shapes.integer(1, 99)}, _neighbor_row),
    "no-neighbors": TableKind({"chord": shapes.TEXT}, _no_neighbors),
    "neighbor-totals": TableKind({}, _neighbor_totals),
}
