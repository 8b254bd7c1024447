"""The baseline that would make a run green."""

from ga_conformance.suite.catalogue import catalogue
from ga_conformance.suite.selection import Selection
from ga_conformance.text import plain
from ga_conformance.verdicts.baseline import Baseline, Change
from ga_conformance.verdicts.check import Examination, examine
from ga_conformance.verdicts.gate import CAME_BACK, Gate
from ga_conformance.verdicts.result import State, Verdict


def _carried_over(found: Examination, old: Baseline, whole_suites: set[str]) -> Baseline:
    """What the old baseline says of defects and suites that this run did not look at."""
    ran = {cell.row.id for cell in found.cells + found.extra}
    unexamined = {
        name for name, defect in catalogue().defects.items() if not defect.witnesses <= ran
    }

    judged = {cell.finding.id for cell in found.cells}

    def is_elsewhere(cell_id: str) -> bool:
        return cell_id not in judged and cell_id.partition("/")[0] not in whole_suites

    shows = found.judge.answers.implementation.shows
    return Baseline(
        catalogue().version,
        {name: skills for name, skills in old.fixed.items() if name in unexamined},
        {
            name: {cell: value for cell, value in cells.items() if is_elsewhere(cell)}
            for name, cells in old.partly_fixed.items()
        },
        {entry for entry in old.skipped if entry.split(": ")[1] not in shows(entry.split(": ")[0])},
        {cell: change for cell, change in old.changes.items() if is_elsewhere(cell)},
    )


def _new_baseline(
    found: Examination, old: Baseline, whole_suites: set[str], reason: str
) -> Baseline:
    """`found` must be judged against `old`. Each new regression is recorded with `reason`."""
    new = _carried_over(found, old, whole_suites)
    for name, skills in found.states.items():
        if fixed := [skill for skill, state in skills.items() if state is State.FIXED]:
            new.fixed[name] = fixed
    gate = Gate(new)
    for finding in (cell.finding for cell in found.cells):
        value = plain(finding.actual)
        if finding.verdict is Verdict.SKIPPED:
            new.skipped.add(finding.topic)
        elif finding.verdict is Verdict.FIXED or finding.note == CAME_BACK:
            for cause in finding.causes if finding.actual != finding.expected else ():
                if not gate.accepts(cause):
                    new.partly_fixed.setdefault(cause.defect, {})[finding.id] = value
        elif finding.verdict is Verdict.REGRESSED:
            new.changes[finding.id] = Change(value, reason)
        elif finding.id in found.intended and finding.note.startswith("accepted"):
            new.changes[finding.id] = old.changes[finding.id]
    new.partly_fixed = {name: cells for name, cells in new.partly_fixed.items() if cells}
    return new


def settled_baseline(found: Examination, chosen: Selection, old: Baseline, reason: str) -> Baseline:
    """Accepting a changed control lets its fix count, so the answers are judged once more."""
    draft = _new_baseline(found, old, chosen.whole_suites, reason)
    if not (reason and found.broken_controls):
        return draft
    again = examine(found.judge, chosen.rows, Gate(draft))
    return _new_baseline(again, draft, chosen.whole_suites, reason)
