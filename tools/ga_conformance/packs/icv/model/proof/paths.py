"""False paths, counts, names and reasons."""

from collections.abc import Sequence
from itertools import pairwise

from ga_conformance.pack_api.questions import Cells
from ga_conformance.packs.icv.model.path import route_between, why_no_path
from ga_conformance.packs.icv.model.proof.subject import Masks
from ga_conformance.packs.icv.model.set_names import is_name_of
from ga_conformance.theory.search import is_route
from ga_conformance.theory.sets import mask_of


def is_false_path(path: Sequence[Sequence[int]], source: int | None, target: int | None) -> bool:
    """A path whose moves are of another kind than today's is a new design, and may be right."""
    if not path:
        return source is not None and target is not None and len(route_between(source, target)) > 1
    sets = [mask_of(notes) for notes in path]
    if source not in (None, sets[0]) or target not in (None, sets[-1]):
        return True
    if len(set(sets)) < len(sets) or any(len(set(notes)) < len(notes) for notes in path):
        return True
    one_note_at_a_time = all((a ^ b).bit_count() == 2 for a, b in pairwise(sets))
    shortest = route_between(sets[0], sets[-1])
    return is_route(sets) and 0 < len(shortest) < len(sets) and not one_note_at_a_time


def _is_false_reason(reason: str, source: int, target: int) -> bool:
    if reason in ("unspecified", "unrecognised"):
        return False
    if route_between(source, target):
        return True
    true = why_no_path(source, target)
    return reason != true and (reason, true) != ("unreachable", "sizes-differ")


def is_false(cell: str, cells: Cells, masks: Masks) -> bool:
    value, path, (source, target) = cells[cell], cells.get("path"), masks
    if cell == "path":
        return is_false_path(value, source, target)
    if cell == "no_path_reason":
        return source is not None and target is not None and _is_false_reason(value, source, target)
    if not path:
        return False
    moves = len(path) - 1
    match cell:
        case "moves_said":
            return bool(value != moves)
        case "steps_said":
            return value not in (moves, len(path))  # at the pin, sets are counted
        case "max_steps":
            return bool(value < moves)
        case "names" if len(value) == moves - 1:
            return False in map(is_name_of, value, map(mask_of, path[1:-1]))
    return False
