"""What a new baseline records of the regressions that it accepts, so that people can read them."""

from collections import defaultdict
from itertools import chain

from ga_conformance.baseline.model import Accepted, AcceptedAnswer, Baseline, Regression, Why
from ga_conformance.baseline.regressions import Worsened, rank_as_sample, summed_up
from ga_conformance.engine.change import Change, Place
from ga_conformance.engine.examination import Examination
from ga_conformance.engine.findings import Finding
from ga_conformance.engine.gate import Gate
from ga_conformance.oracles.oracle import Cause
from ga_conformance.pack_api.questions import Cells
from ga_conformance.support.text import plain


def _asked(place: Place) -> str:
    """Return the question that a cell answers, or nothing for a value that rests on several."""
    question = place.row.question if place.row else place.question
    return question.subject if question else ""


def intended_entry(finding: Finding, reason: str) -> Accepted:
    """Return the entry that accepts a regressed cell, with the value that it had before."""
    change, place = finding.change, finding.change.place
    was = finding.entry.value if finding.entry else plain(change.was)
    entry = Accepted(Why.INTENDED, change.value, reason, was=was)
    return entry._replace(skill=place.skill, asked=_asked(place)) if place.row else entry


def still_intended(before: AcceptedAnswer | None, held: Cells) -> dict[str, Accepted]:
    """Return the accepted regressions of a survey's answer whose values are still held.

    Such an answer is compared with the baseline, so its regression is seen only once.
    """
    return {
        name: entry
        for name, entry in (before.cells.items() if before else ())
        if entry.why is Why.INTENDED and name in held and plain(held[name]) == entry.value
    }


def _while_fixed(change: Change, gate: Gate) -> str | None:
    """Return the value that a cell had with the fixes that the baseline accepts, if it is known."""
    place, suite = change.place, gate.suite
    if place.row is None:
        if entry := gate.entry(place):
            return entry.value
        oracle = suite.oracles[place.question.skill] if place.question else None
        if oracle and place.question and oracle.pinned(place.question) is not None:
            return plain(
                oracle.mended(place.question, gate.defects & oracle.defects).get(place.cell)
            )
        return None
    for values in gate.baseline.partly_fixed.values():
        if str(place) in values:
            return values[str(place)]
    expectation = place.row.expectation(place.cell)
    if place.row.open_bug:
        return plain(expectation.value)
    return plain(suite.forecasts.value(expectation.compute, gate.defects))


def _summary(reason: str, changes: list[Change], gate: Gate) -> Regression:
    """Sum up the cells in which one fix is undone.

    The old value is worked out only until there is a sample, as there may be 100,000 cells.
    """
    cells = {}
    for change in changes:
        place = change.place
        # Without a question, only its whole id says which value it is.
        name = place.cell if _asked(place) else str(place)
        cells[Worsened(_asked(place), name, None, change.value)] = change
    for cell in sorted(cells, key=rank_as_sample):
        if (was := _while_fixed(cells[cell], gate)) not in (None, cell.now):
            return summed_up(reason, [cell._replace(was=was), *cells])
    return summed_up(reason, cells)


def _owners(cause: Cause, gate: Gate) -> list[Cause]:
    """Return the accepted fixes that a cause stands for, which may be in other skills."""
    accepted = {*gate.whole_fixes, *gate.baseline.partly_fixed}
    return [cause] if cause in accepted else [c for c in accepted if c.defect == cause.defect]


def undone_fixes(examination: Examination, new: Baseline, reason: str) -> dict[Cause, Regression]:
    """Return the fixes that were given up, now or earlier, and that are not wholly back."""
    gate, asked, evidence = examination.gate, examination.asked, examination.evidence
    whole_fixes, undone = {*new.fixed, *new.vouched}, defaultdict(list)
    for change in chain(asked.values, asked.cells, evidence.values):
        causes = {owner for cause in gate.undone_fixes(change) for owner in _owners(cause, gate)}
        for cause in causes - whole_fixes:
            undone[cause].append(change)
    earlier = {c: old for c, old in gate.baseline.undone.items() if c not in whole_fixes}
    return earlier | {cause: _summary(reason, cells, gate) for cause, cells in undone.items()}
