"""False deltas, measures and interpretations."""

import math

from ga_conformance.pack_api.knowledge import NO_FIXES
from ga_conformance.pack_api.questions import Cells
from ga_conformance.packs.icv.model.interpretation import contradicts, says_same_notes
from ga_conformance.packs.icv.model.proof.numbers import misprints
from ga_conformance.packs.icv.model.proof.subject import Masks
from ga_conformance.packs.icv.model.variants import Variant
from ga_conformance.packs.icv.model.vectors import COST_PER_UNIT, reported_delta
from ga_conformance.theory.sets import Vector, difference, vector_of


def _misstates(cell: str, cells: Cells, delta: Vector) -> bool:
    value, l1 = cells[cell], sum(map(abs, delta))
    match cell:
        case "delta":
            return tuple(value) != delta
        case "l1":
            return bool(value != l1)
        case "l2":
            return misprints(value, math.hypot(*delta))
        case "cost":
            return misprints(value, l1 * COST_PER_UNIT)
        case "interpretation" | "gloss":
            return contradicts(value, delta)
    return False


def misstates_between(cell: str, cells: Cells, source: Vector, target: Vector) -> bool:
    """An answer that still has GA's stand-in for a zero delta may be true to that instead."""
    pinned = reported_delta(source, target, Variant(NO_FIXES))
    if tuple(cells.get("delta", pinned)) == pinned and not _misstates(cell, cells, pinned):
        return False
    return _misstates(cell, cells, difference(source, target))


def is_false(cell: str, cells: Cells, masks: Masks) -> bool:
    source, target = masks
    if source is not None and target is not None:
        if cell == "interpretation" and source != target and says_same_notes(cells[cell]):
            return True
        return misstates_between(cell, cells, vector_of(source), vector_of(target))
    if vectors := cells.get("vectors"):
        return misstates_between(cell, cells, *map(tuple, vectors))
    return "delta" in cells and _misstates(cell, cells, tuple(cells["delta"]))
