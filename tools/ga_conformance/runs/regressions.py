"""What a new baseline records of the regressions that it accepts, so that people can read them."""

from collections import defaultdict
from itertools import chain

from ga_conformance.baseline.model import Accepted, AcceptedAnswer, Baseline, Regression, Why
from ga_conformance.baseline.regressions import Worsened, rank_as_sample, summed_up
from ga_conformance.contract.questions import Cells
from ga_conformance.engine.examination import Examination
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.observation import Observation
from ga_conformance.knowledge.oracle import Cause, Change
from ga_conformance.support.text import plain


def _asked(seen: Observation) -> str:
    """Return the question that a cell answers, or nothing for a value that rests on several."""
    question = seen.cell.row.question if seen.cell.row else seen.cell.question
    return question.subject if question else ""


def intended_entry(seen: Observation, found: Examination, reason: str) -> Accepted | None:
    """Return the entry for a cell that has regressed, or whose accepted regression still stands.

    A fix that is undone needs no entry for each cell: `undone_fixes` records it once.
    """
    cell, old = seen.cell, found.gate.entry(seen.cell)
    if old and old.why is Why.INTENDED and old.value == seen.value:
        is_still_needed = seen.is_unexplained if cell.row else seen.change is not Change.FIXED
        return old._replace(skill=cell.skill if cell.row else "") if is_still_needed else None
    [outcome] = found.decide([seen])
    if (
        outcome.seen.change is not Change.WRONG
        or found.gate.undone(seen)
        or found.gate.excuse(seen)
    ):
        return None
    entry = Accepted(Why.INTENDED, seen.value, reason, was=old.value if old else plain(seen.was))
    return entry._replace(skill=cell.skill, asked=_asked(seen)) if cell.row else entry


def still_intended(before: AcceptedAnswer | None, held: Cells) -> dict[str, Accepted]:
    """Return the accepted regressions of a survey's answer whose values are still held.

    Such an answer is compared with the baseline, so its regression is seen only once.
    """
    return {
        name: entry
        for name, entry in (before.cells.items() if before else ())
        if entry.why is Why.INTENDED and name in held and plain(held[name]) == entry.value
    }


def _while_fixed(seen: Observation, gate: Gate) -> str | None:
    """Return the value that a cell had with the fixes that the baseline accepts, if it is known."""
    cell, suite = seen.cell, gate.suite
    if cell.row is None:
        if entry := gate.entry(cell):
            return entry.value
        oracle = suite.oracles[cell.question.skill] if cell.question else None
        if oracle and cell.question and oracle.pinned(cell.question) is not None:
            return plain(oracle.mended(cell.question, gate.defects & oracle.defects).get(cell.name))
        return None
    for values in gate.baseline.partly_fixed.values():
        if str(cell) in values:
            return values[str(cell)]
    expectation = cell.row.expectation(cell.name)
    if cell.row.open_bug:
        return plain(expectation.value)
    return plain(suite.forecasts.value(expectation.compute, gate.defects))


def _summary(reason: str, observations: list[Observation], gate: Gate) -> Regression:
    """Sum up the cells in which one fix is undone.

    The old value is worked out only until there is a sample, as there may be 100,000 cells.
    """
    cells = {}
    for seen in observations:
        # Without a question, only its whole id says which value it is.
        name = seen.cell.name if _asked(seen) else str(seen.cell)
        cells[Worsened(_asked(seen), name, None, seen.value)] = seen
    for cell in sorted(cells, key=rank_as_sample):
        if (was := _while_fixed(cells[cell], gate)) not in (None, cell.now):
            return summed_up(reason, [cell._replace(was=was), *cells])
    return summed_up(reason, cells)


def _owners(cause: Cause, gate: Gate) -> list[Cause]:
    """Return the accepted fixes that a cause stands for, which may be in other skills."""
    accepted = {*gate.whole_fixes, *gate.baseline.partly_fixed}
    return [cause] if cause in accepted else [c for c in accepted if c.defect == cause.defect]


def undone_fixes(found: Examination, new: Baseline, reason: str) -> dict[Cause, Regression]:
    """Return the fixes that were given up, now or earlier, and that are not wholly back."""
    gate, asked, evidence = found.gate, found.asked, found.evidence
    whole_fixes, undone = {*new.fixed, *new.vouched}, defaultdict(list)
    for seen in chain(asked.values, asked.cells, evidence.values):
        causes = {owner for cause in gate.undone(seen) for owner in _owners(cause, gate)}
        for cause in causes - whole_fixes:
            undone[cause].append(seen)
    earlier = {c: old for c, old in gate.baseline.undone.items() if c not in whole_fixes}
    return earlier | {cause: _summary(reason, cells, gate) for cause, cells in undone.items()}
