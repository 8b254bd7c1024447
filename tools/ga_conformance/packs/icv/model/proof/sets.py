"""False answers of the skills that take sets."""

from ga_conformance.pack_api.knowledge import NO_FIXES
from ga_conformance.pack_api.questions import Cells, Question
from ga_conformance.packs.icv.model.proof.deltas import misstates_between
from ga_conformance.packs.icv.model.proof.paths import is_false_path
from ga_conformance.packs.icv.model.variants import Variant
from ga_conformance.packs.icv.model.vectors import reported_vector
from ga_conformance.theory.sets import AGGREGATE, mask_of, set_distance, sets_within, vector_of


def _is_false_list(cell: str, cells: Cells, source: int, radius: int) -> bool:
    """Their order is open, and so is whether sets with the source's own vector are listed."""
    if "nearby" not in cells or source == AGGREGATE:
        return False
    listed = [mask_of(notes) for notes in cells["nearby"]]
    if cell == "apart":
        return (
            not sum(set_distance(source, mask) > 0 for mask in listed) <= cells[cell] <= len(listed)
        )
    in_reach = {mask: apart for apart, mask in sets_within(vector_of(source), radius)}
    wanted = {mask for mask, apart in in_reach.items() if apart} - {AGGREGATE}
    shown = set(listed)
    return len(shown) < len(listed) or not wanted <= shown <= in_reach.keys() | {AGGREGATE}


def is_false(question: Question, cells: Cells, cell: str) -> bool:
    masks = [mask_of(notes) for notes in question.sets or ()]
    true = [vector_of(mask) for mask in masks]
    pinned = [reported_vector(mask, Variant(NO_FIXES)) for mask in masks]
    match question.skill:
        case "set-vector":
            return list(map(tuple, cells[cell])) not in (true, pinned)
        case "set-delta":
            return all(misstates_between(cell, cells, *both) for both in (true, pinned))
        case "set-path":
            return is_false_path(cells[cell], *masks)
    return _is_false_list(cell, cells, masks[0], question.radius or 0)
