"""Each defect's state in each skill, from the judged cells."""

from collections import defaultdict
from collections.abc import Sequence

from ga_conformance.suite.catalogue import Catalogue
from ga_conformance.suite.model import Defect
from ga_conformance.verdicts.judge import Judged
from ga_conformance.verdicts.result import Cause, Finding, State, States, Verdict, combined
from ga_conformance.verdicts.sources import Pin


def broken_controls(cells: Sequence[Judged], known: Catalogue, pin: Pin) -> dict[Cause, str]:
    """The fixes that cannot be believed, each with a control that it did not leave alone."""
    broken: dict[Cause, str] = {}
    for cell in cells:
        if cell.finding.verdict is Verdict.REGRESSED:
            for defect in known.defects.values():
                if cell.row.id in defect.controls:
                    for question in pin.questions_of([cell.expectation.compute]):
                        broken.setdefault(Cause(defect.id, question.owner), cell.row.id)
    return broken


def withdraw_if_false(finding: Finding, broken: dict[Cause, str], verdict: Verdict) -> bool:
    """Give the verdict to a finding that rests on a fix whose control broke."""
    cause = min(finding.causes & broken.keys(), default=None)
    if cause is None or finding.verdict not in (Verdict.FIXED, Verdict.EXPLAINED):
        return False
    finding.verdict, finding.causes, finding.topic = (
        verdict,
        frozenset(),
        "a fix whose control broke",
    )
    finding.note = f"looks like a fix of {cause.defect}, but its control {broken[cause]} broke"
    return True


def counts_as_evidence(defect: Defect, cell: Judged) -> bool:
    return not defect.witnesses_only or cell.row.id in defect.witnesses


def _state(defect: Defect, cause: Cause, cells: Sequence[Judged], all_witnesses_ran: bool) -> State:
    seen = []
    witness_rows: dict[str, bool] = {}
    for cell in cells:
        finding, is_witness = cell.finding, cell.row.id in defect.witnesses
        if finding.verdict is Verdict.FIXED and cause in finding.causes:
            seen.append(State.FIXED)
        if cause in cell.lingering and counts_as_evidence(defect, cell):
            seen.append(State.PRESENT)
        if is_witness and cause in cell.moved_by:
            witness_rows[cell.row.id] = witness_rows.get(cell.row.id, False) or finding.has_value
            if finding.verdict is Verdict.REGRESSED:
                seen.append(State.CHANGED)
    if not (all_witnesses_ran and all(witness_rows.values())):
        seen.append(State.UNKNOWN)
    return combined(seen)


def find_states(cells: Sequence[Judged], known: Catalogue) -> States:
    relevant: dict[Cause, list[Judged]] = defaultdict(list)
    for cell in cells:
        for cause in cell.moved_by | cell.finding.causes:
            relevant[cause].append(cell)
    ran = {cell.row.id for cell in cells}
    return {
        name: {
            skill: _state(
                defect, cause := Cause(name, skill), relevant[cause], defect.witnesses <= ran
            )
            for skill in defect.skills
        }
        for name, defect in known.defects.items()
    }


def clear_fixed_defects(cells: Sequence[Judged], states: States) -> None:
    """A cell that a right fix happens to leave alone is no longer wrong."""
    for finding in (cell.finding for cell in cells):
        if finding.verdict is Verdict.KNOWN:
            still = (c for c in finding.causes if states[c.defect].get(c.skill) is not State.FIXED)
            finding.causes = frozenset(still)
            finding.verdict = Verdict.KNOWN if finding.causes else Verdict.PASS
