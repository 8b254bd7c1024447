"""Hold an implementation against the specs."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from ga_conformance.implementations.base import Implementation
from ga_conformance.suite.catalogue import catalogue
from ga_conformance.suite.model import Row
from ga_conformance.suite.selection import Selection
from ga_conformance.verdicts import states
from ga_conformance.verdicts.gate import Gate, undone_fixes
from ga_conformance.verdicts.judge import Judge, Judged
from ga_conformance.verdicts.result import Cause, Result, States, Verdict
from ga_conformance.verdicts.sources import BULK, Answers, Pin
from ga_conformance.verdicts.tickets import ticket_statuses


def make_judge(answers: Answers, pin: Pin | None = None) -> Judge:
    witnesses = frozenset(row for d in catalogue().defects.values() for row in d.witnesses)
    return Judge(answers, pin or Pin(), witnesses)


@dataclass
class Examination:
    """Judged rows, and what they say of the defects."""

    judge: Judge
    cells: list[Judged]
    #: Witnesses and controls that were run only to find the states; they are not counted.
    extra: list[Judged] = field(default_factory=list)
    states: States = field(default_factory=dict)
    broken_controls: dict[Cause, str] = field(default_factory=dict)
    intended: set[str] = field(default_factory=set)

    @property
    def problems(self) -> list[str]:
        failed = (cell.finding for cell in self.extra if cell.finding.verdict is Verdict.ERROR)
        first = next(failed, None)
        return [f"a defect's witness or control could not be asked: {first.note}"] if first else []


def _missing_evidence(
    judge: Judge, ran: Sequence[Row], defects: Iterable[str], of_interest: Iterable[str]
) -> list[Row]:
    """A total over the pair space is worth asking only for a defect that has moved."""
    ids, moved = {row.id for row in ran}, catalogue().evidence(defects)
    rows = []
    for row in dict.fromkeys([*moved, *catalogue().evidence(of_interest)]):
        if row.id not in ids:
            questions = judge.pin.questions_of(e.compute for e in row.expected)
            affordable = len(questions) < BULK or row in moved
            if affordable and all(map(judge.answers.implementation.holds, questions)):
                rows.append(row)
    return rows


def examine(
    judge: Judge,
    rows: Sequence[Row],
    gate: Gate,
    moved: Iterable[str] = (),
    of_interest: Iterable[str] = (),
) -> Examination:
    """Judge the rows, and for each defect that seems fixed, its witnesses and controls too."""
    found = Examination(judge, judge.rows(rows))
    fixed = (cell.finding for cell in found.cells if cell.finding.verdict is Verdict.FIXED)
    defects = {*moved, *(defect for finding in fixed for defect in finding.defects)}
    found.extra = judge.rows(_missing_evidence(judge, rows, defects, of_interest))
    everything = found.cells + found.extra
    found.intended = gate.take_intended_changes(everything)
    found.broken_controls = states.broken_controls(everything, catalogue(), judge.pin)
    for cell in everything:
        states.withdraw_if_false(cell.finding, found.broken_controls, Verdict.REGRESSED)
    gate.take_intended_changes(everything)  # a withdrawn fix may be accepted too
    found.states = states.find_states(everything, catalogue())
    states.clear_fixed_defects(everything, found.states)
    for cell in everything:
        gate.colour(cell)
    return found


def check_result(
    found: Examination, gate: Gate, whole_suites: set[str], command: str = "check"
) -> Result:
    """To be called once the implementation is closed, so that its last faults are known."""
    answers = found.judge.answers
    findings = [cell.finding for cell in found.cells]
    result = Result(command, [], Counter(finding.verdict for finding in findings), findings)
    result.states, result.problems = found.states, found.problems
    result.tickets = ticket_statuses(found.cells + found.extra, found.states, found.judge.pin)
    result.stale = [
        *undone_fixes(found.extra),
        *gate.stale_entries(found.cells, found.intended, answers.implementation, whole_suites),
    ]
    answers.describe(result)
    if gate.baseline.suite_version < catalogue().version:
        result.notices.append(
            f"The baseline is from suite version {gate.baseline.suite_version}. Rows and defects "
            f"added up to version {catalogue().version} do not gate until the next accept."
        )
    return result


def run_check(implementation: Implementation, chosen: Selection, gate: Gate) -> Result:
    with implementation:
        found = examine(make_judge(Answers(implementation)), chosen.rows, gate)
    return check_result(found, gate, chosen.whole_suites)
