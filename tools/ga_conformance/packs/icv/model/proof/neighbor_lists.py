"""False lists of neighbors. Which of the sets in reach are listed, and in what order, is open."""

from ga_conformance.pack_api.questions import Cells
from ga_conformance.packs.icv.model.neighbors import RADIUS
from ga_conformance.packs.icv.model.proof.numbers import misprints
from ga_conformance.packs.icv.model.proof.subject import Masks
from ga_conformance.packs.icv.model.vectors import COST_PER_UNIT
from ga_conformance.theory.sets import distance, mask_of, sets_within, vector_of


def is_false(cell: str, cells: Cells, masks: Masks) -> bool:
    [chord], value = masks, cells[cell]
    if "neighbors" not in cells or (chord is None and not cells.get("vectors")):
        return False
    centre = tuple(cells["vectors"][0]) if chord is None else vector_of(chord)
    rows = [mask_of(notes) for notes in cells["neighbors"]]
    true = [distance(centre, vector_of(row)) for row in rows]
    match cell:
        case "neighbors" if not rows:
            return any(apart for apart, _ in sets_within(centre, RADIUS))
        case "neighbors":
            reach = max(RADIUS, cells.get("max_distance") or 0)
            return len(set(rows)) < len(rows) or chord in rows or max(true) > reach
        case "distances":
            return bool(value != true)
        case "costs":
            costs = [apart * COST_PER_UNIT for apart in true]
            return len(value) != len(costs) or any(map(misprints, value, costs))
        case "max_distance":
            return bool(value < max(true, default=0))
    return False
