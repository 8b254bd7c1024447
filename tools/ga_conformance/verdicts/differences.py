"""The verdict on one difference between two implementations."""

from collections.abc import Iterable
from typing import NamedTuple

from ga_conformance import registry
from ga_conformance.contract.knowledge import NO_FIXES
from ga_conformance.contract.questions import ANSWERED, UNREAD, Cells, Question, is_refusal
from ga_conformance.knowledge.oracle import Assessment, Change, Proof
from ga_conformance.knowledge.oracles import oracle_for
from ga_conformance.verdicts.result import Cause, Verdict, causes_in

_UNCHANGED = Change(Proof.EQUALLY_RIGHT)


class Side(NamedTuple):
    cells: Cells
    assessment: Assessment


class Explanation(NamedTuple):
    verdict: Verdict
    #: The fixes that only the side under test has, and those that only the other has.
    gained: frozenset[Cause] = frozenset()
    lost: frozenset[Cause] = frozenset()
    topic: str = ""
    question: Question | None = None


def explain(question: Question, cell: str, ours: Side, theirs: Side) -> Explanation:
    """`ours` is the side under test."""
    topic = f"{question.skill}: {cell}"
    if UNREAD in (ours.cells.get(cell), theirs.cells.get(cell)):
        unread = f"{question.skill}: text that cannot be read"
        return Explanation(Verdict.REVIEW, topic=unread, question=question)
    mine, other = (side.assessment.changed.get(cell, _UNCHANGED) for side in (ours, theirs))
    gained, lost = mine.fixes - other.fixes, other.fixes - mine.fixes
    is_right = mine is not _UNCHANGED or other is not _UNCHANGED
    stopped = cell == "outcome" and theirs.cells.get(cell) == ANSWERED and is_refusal(ours.cells)
    if oracle_for(question.skill).pinned(question) is None:
        still, was = (side.assessment.known.get(cell, NO_FIXES) for side in (ours, theirs))
        gained, lost, is_right = was - still, still - was, False
    proofs = (mine.proof, other.proof)
    if Proof.WRONG in proofs or (stopped and not (gained or lost or is_right)):
        return Explanation(Verdict.UNEXPLAINED, topic=topic, question=question)
    if Proof.NONE not in proofs and (gained or lost):
        return Explanation(
            Verdict.EXPLAINED, causes_in(question, gained), causes_in(question, lost)
        )
    is_wording = cell in registry.skill_named(question.skill).wording
    if Proof.NONE in proofs or is_wording or not is_right:
        return Explanation(Verdict.REVIEW, topic=topic, question=question)
    return Explanation(Verdict.EXPLAINED, topic="two equally right answers")


def worst_of(explanations: Iterable[Explanation]) -> Explanation:
    """For a spec's value, from those of the cells under it."""
    found = list(explanations)
    for verdict in (Verdict.UNEXPLAINED, Verdict.REVIEW):
        for explanation in found:
            if explanation.verdict is verdict:
                return explanation
    if not found:
        return Explanation(Verdict.REVIEW, topic="values that differ")
    gained = frozenset[Cause]().union(*(explanation.gained for explanation in found))
    lost = frozenset[Cause]().union(*(explanation.lost for explanation in found))
    return Explanation(Verdict.EXPLAINED, gained, lost, "" if gained or lost else found[0].topic)
