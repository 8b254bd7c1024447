"""Two limits on what an assessment proves, whichever oracle made it."""

from collections.abc import Collection

from ga_conformance.contract.knowledge import NO_FIXES
from ga_conformance.contract.questions import UNREAD, Cells, is_refusal
from ga_conformance.knowledge.oracle import Assessment, Change, Proof

READS_AS_WRONG = "reads as wrong"
IN_NEW_WORDS = f"{READS_AS_WRONG}, but the wording is new to us, so we may have misread it"
_RIGHT = (Change.FIXED, Change.ALTERNATIVE)


def held_to_its_point(found: Assessment, point: Collection[str], cells: Cells) -> Assessment:
    """No cell is fixed unless the answer's point was read, and is right.

    So that defects can be fixed one at a time, the point may also be as wrong as it was at the
    pin, if another defect than those that are fixed makes it so. A refusal is its own point.
    """
    fixed = {name: proof for name, proof in found.changed.items() if proof.change is Change.FIXED}
    if not (fixed and point) or is_refusal(cells):
        return found
    fixes = NO_FIXES.union(*(proof.fixes for proof in fixed.values()))

    def doubt(name: str) -> str:
        if cells[name] is UNREAD:
            return f"its {name} cannot be read"
        if name in found.changed:
            is_right = found.changed[name].change in _RIGHT
        else:
            is_right = name not in found.known or bool(found.known[name] - fixes)
        return "" if is_right else f"its {name} is not proved right"

    doubts = [doubt(name) for name in sorted(point) if name in cells] or ["its point is not shown"]
    if why := next(filter(None, doubts), ""):
        unproved = {
            name: Proof(Change.UNPROVED, p.fixes, f"no fix, as {why}") for name, p in fixed.items()
        }
        return found._replace(changed={**found.changed, **unproved})
    return found


def read_in_new_words(found: Assessment, certain: Collection[str]) -> Assessment:
    """A value that looks wrong in a new wording proves no fault, unless it is `certain`."""
    wrong = [name for name, proof in found.changed.items() if proof.change is Change.WRONG]
    # The cells that go with an outcome are wrong only if it is.
    doubted = wrong if "outcome" in wrong else [name for name in wrong if name not in certain]
    unproved = dict.fromkeys(doubted, Proof(Change.UNPROVED, note=IN_NEW_WORDS))
    return found._replace(changed={**found.changed, **unproved})
