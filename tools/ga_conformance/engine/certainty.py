"""Two limits on what an oracle's assessment proves. They are the first two rules of proof."""

from collections.abc import Collection

from ga_conformance.oracles.oracle import Assessment, Proof
from ga_conformance.oracles.reasons import ChangeKind, Reason
from ga_conformance.pack_api.knowledge import NO_FIXES, Fixes
from ga_conformance.pack_api.questions import UNREAD, Cells, is_refusal


def _is_settled(name: str, assessment: Assessment, cells: Cells, fixes: Fixes) -> bool:
    """Whether a cell was read, and is right or spoilt only by other defects than those fixed."""
    if cells[name] is UNREAD:
        return False
    if name in assessment.changed:
        return assessment.changed[name].kind in (ChangeKind.FIXED, ChangeKind.ALTERNATIVE)
    return name not in assessment.known or bool(assessment.known[name] - fixes)


def held_to_its_point(assessment: Assessment, point: Collection[str], cells: Cells) -> Assessment:
    """Leave every fix in an answer unproved unless the answer's point was read, and is right.

    So that defects can be fixed one at a time, the point may also be as wrong as it was at the
    pin, if another defect than those that are fixed makes it so. A refusal is its own point.
    """
    fixed = {n: proof for n, proof in assessment.changed.items() if proof.kind is ChangeKind.FIXED}
    if not fixed or not point or is_refusal(cells):
        return assessment
    fixes = NO_FIXES.union(*(proof.fixes for proof in fixed.values()))
    shown = [name for name in sorted(point) if name in cells]
    unsettled = [name for name in shown if not _is_settled(name, assessment, cells, fixes)]
    if shown and not unsettled:
        return assessment
    doubted_cell = min(unsettled or point)
    unproved = {
        name: Proof(ChangeKind.UNPROVED, proof.fixes, Reason.POINT_NOT_PROVED, doubted_cell)
        for name, proof in fixed.items()
    }
    return assessment._replace(changed={**assessment.changed, **unproved})


def read_in_new_words(assessment: Assessment, certain: Collection[str]) -> Assessment:
    """Leave each fault unproved unless its cell is `certain`, as we may misread a new wording."""
    wrong = [name for name, proof in assessment.changed.items() if proof.kind is ChangeKind.WRONG]
    # The cells that go with an outcome are wrong only if it is.
    doubted = wrong if "outcome" in wrong else [name for name in wrong if name not in certain]
    unproved = dict.fromkeys(doubted, Proof(ChangeKind.UNPROVED, reason=Reason.NEW_WORDING))
    return assessment._replace(changed={**assessment.changed, **unproved})
