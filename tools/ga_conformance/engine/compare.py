"""What a difference in one cell is. The other side is the pin, or another implementation."""

from collections.abc import Sequence
from typing import NamedTuple

from ga_conformance.baseline.model import topic_of
from ga_conformance.contract.knowledge import NO_FIXES
from ga_conformance.contract.questions import Cells, Question, stopped_answering
from ga_conformance.engine.observation import CellId, Observation
from ga_conformance.knowledge.certainty import IN_NEW_WORDS, READS_AS_WRONG
from ga_conformance.knowledge.oracle import NOTHING_TO_SAY, Assessment, Change, Proof, causes_in
from ga_conformance.suite.suite import Suite

_AS_AT_THE_PIN = Proof(Change.SAME)
_WORST_FIRST = (Change.WRONG, Change.UNPROVED, Change.FIXED, Change.ALTERNATIVE)


class Side(NamedTuple):
    """One answer, and how it stands to the pin's."""

    cells: Cells
    assessment: Assessment
    is_the_pin: bool = False


def at_the_pin(suite: Suite, question: Question) -> Side:
    return Side(suite.oracles[question.skill].pinned(question) or {}, NOTHING_TO_SAY, True)


def in_new_words(seen: Observation) -> Observation:
    topic = f"{READS_AS_WRONG}: {seen.topic}"
    return seen._replace(change=Change.UNPROVED, topic=topic, note=IN_NEW_WORDS)


def compare(suite: Suite, cell: CellId, ours: Side, theirs: Side) -> Observation:
    """For a cell whose values differ. `ours` is the side under test."""
    question, name = cell.question, cell.name
    assert question is not None
    was, now = theirs.cells.get(name), ours.cells.get(name)
    mine, other = (side.assessment.changed.get(name, _AS_AT_THE_PIN) for side in (ours, theirs))
    gained, lost = mine.fixes - other.fixes, other.fixes - mine.fixes
    changes = (mine.change, other.change)
    is_right = changes != (Change.SAME, Change.SAME)
    if suite.oracles[question.skill].pinned(question) is None:
        still, before = (side.assessment.known.get(name, NO_FIXES) for side in (ours, theirs))
        gained, lost, is_right = before - still, still - before, False
    # A diff is asked for what differs, so there another wording is always worth a look.
    is_reworded = not theirs.is_the_pin and name in suite.packs.skill(question.skill).wording
    topic = topic_of(question.skill, name)
    seen = Observation(cell, Change.UNPROVED, was, now, topic=topic, note=mine.note)
    has_stopped = stopped_answering(name, was, now) and not (gained or lost or is_right)
    if Change.WRONG in changes or has_stopped:
        return seen._replace(change=Change.WRONG)
    if Change.UNPROVED in changes:
        if IN_NEW_WORDS in (mine.note, other.note):
            return in_new_words(seen)
        return seen._replace(causes=causes_in(question.owner, gained))
    if gained or lost:
        causes, still_there = (causes_in(question.owner, fixes) for fixes in (gained | lost, lost))
        return seen._replace(change=Change.FIXED, causes=causes, still_there=still_there, topic="")
    if is_right and not is_reworded:
        return seen._replace(change=Change.ALTERNATIVE, topic="two equally right answers")
    return seen


def worst(cells: Sequence[Observation]) -> Observation:
    """A value is only as good as the worst cell under it. A fix has the causes of them all."""
    found = min(cells, key=lambda seen: _WORST_FIRST.index(seen.change))
    if found.change is not Change.FIXED:
        return found
    return found._replace(
        causes=found.causes.union(*{seen.causes for seen in cells}),
        still_there=found.still_there.union(*{seen.still_there for seen in cells}),
    )
