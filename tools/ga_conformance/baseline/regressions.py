"""What a baseline accepts for the worse, summed up for the people who review it."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import NamedTuple

from ga_conformance.baseline.model import Accepted, Baseline, Regression, Why
from ga_conformance.pack_api.skill import MISSTATEMENTS


class Worsened(NamedTuple):
    """One cell that got worse."""

    #: Empty for a spec's total, and for a question that has no prompt.
    asked: str
    cell: str
    #: None if the value that it replaced is not known.
    was: str | None
    now: str


def rank_as_sample(cell: Worsened) -> tuple[bool, bool, bool, int, str, str]:
    """Return a sort key that puts first the cells with both values and a question.

    A value says more than a list of misstatements, and the shortest question is likely to be the
    plainest.
    """
    is_a_list = cell.cell == MISSTATEMENTS
    return cell.was is None, not cell.asked, is_a_list, len(cell.asked), cell.asked, cell.cell


def summed_up(reason: str, cells: Collection[Worsened]) -> Regression:
    """Count the answers that some cells are in, which are at least one, and choose a sample."""
    sample, answers = min(cells, key=rank_as_sample), {cell.asked for cell in cells if cell.asked}
    return Regression(reason, len(answers) or 1, sample.asked, sample.cell, sample.was, sample.now)


def _entries(baseline: Baseline, skill: str) -> Iterator[tuple[str, str, Accepted]]:
    """Yield each of a skill's accepted cells and specs' values, after its question and its name."""
    for question, answer in (
        baseline.probes.get(skill, {}) | baseline.answers.get(skill, {})
    ).items():
        for cell, entry in answer.cells.items():
            yield question.subject, cell, entry
    for value_id, entry in baseline.changes.items():
        # A total has no question of its own. The answers under it are counted by their cells.
        if entry.skill == skill and entry.asked:
            yield entry.asked, value_id.rpartition(":")[2], entry


def regressions_of(baseline: Baseline, skill: str) -> list[Regression]:
    """Return one summary for each reason with which a skill's wrong values are accepted."""
    if skill in baseline.unread:
        return baseline.unread[skill].regressions
    by_reason: dict[str, list[Worsened]] = defaultdict(list)
    for asked, cell, entry in _entries(baseline, skill):
        if entry.why is Why.INTENDED:
            by_reason[entry.reason].append(Worsened(asked, cell, entry.was, entry.value))
    return [summed_up(reason, by_reason[reason]) for reason in sorted(by_reason)]
