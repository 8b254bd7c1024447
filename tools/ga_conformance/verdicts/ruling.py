"""From an observation to its verdict. The first rule that applies decides."""

from dataclasses import replace

from ga_conformance.contract.questions import ANSWERED, is_refusal
from ga_conformance.verdicts.baseline import Why
from ga_conformance.verdicts.gate import Gate
from ga_conformance.verdicts.observation import NOT_THERE, UNEXCUSED, Observation, Seen
from ga_conformance.verdicts.result import Cause, Finding, State, Verdict
from ga_conformance.verdicts.states import Standings


def unbelieved(cell: Observation, standings: Standings, gate: Gate) -> Cause | None:
    """A fix that this cell seems to show, but whose control broke."""
    causes = sorted(cell.causes) if cell.seen is Seen.FIXED else ()
    doubtful = (c for c in causes if c in standings and standings[c].broken_control)
    return next((cause for cause in doubtful if not gate.has_taken(cause, cell)), None)


def still_open(causes: frozenset[Cause], standings: Standings) -> frozenset[Cause]:
    """A cell that a right fix happens to leave alone is no longer wrong."""
    return frozenset(
        c for c in causes if c not in standings or standings[c].state is not State.FIXED
    )


def _unseen(cell: Observation, gate: Gate) -> Finding:
    if cell.seen is Seen.FAILED:
        return cell.finding(Verdict.ERROR, red=True)
    # What no spec asks for is only missed if the baseline has seen the skill.
    is_missed = cell.row is not None or cell.skill in gate.baseline.seen
    is_accepted = cell.seen is Seen.NOT_RECORDED or cell.topic in gate.baseline.skipped
    return cell.finding(Verdict.SKIPPED, red=is_missed and not is_accepted)


def _excused(cell: Observation, reason: str) -> Finding:
    if cell.seen is Seen.UNREAD:
        return cell.finding(Verdict.SKIPPED, note="accepted as unreadable; its text guards it")
    return cell.finding(Verdict.PASS, note=f"accepted: {reason or 'it was reviewed'}")


def _left_its_accepted_value(cell: Observation, gate: Gate) -> Finding | None:
    """For a spec's value this is a stale entry instead, as the spec says what it should be."""
    entry = None if cell.row else gate.entry(cell)
    if entry is None or entry.value == cell.value:
        return None
    if entry.why is Why.PARTLY_FIXED and cell.seen is Seen.EQUALLY_RIGHT:
        return None
    stopped = (cell.column, entry.value) == ("outcome", ANSWERED) and is_refusal(
        {"outcome": cell.actual}
    )
    verdict = Verdict.REGRESSED if stopped else Verdict.REVIEW
    return cell.finding(verdict, red=True, expected=entry.value, note="not as it was accepted")


def _rule(cell: Observation, standings: Standings, gate: Gate) -> Finding:
    if cell.seen in NOT_THERE:
        return _unseen(cell, gate)
    doubted = unbelieved(cell, standings, gate)
    if (cell.seen in UNEXCUSED or doubted) and (excuse := gate.excuse(cell)):
        return _excused(cell, excuse.reason)
    if cell.seen is Seen.WRONG:
        return cell.finding(Verdict.REGRESSED, red=True)
    if undone := gate.undone(cell):
        note = "an accepted fix is undone"
        return cell.finding(Verdict.REGRESSED, red=True, causes=undone, note=note)
    if doubted:
        control = standings[doubted].broken_control
        note = f"looks like a fix of {doubted.defect}, but its control {control} broke"
        return cell.finding(Verdict.REVIEW, red=True, topic="a fix whose control broke", note=note)
    if cell.seen is Seen.FIXED:
        taken = all(gate.lets_through(c) or gate.has_taken(c, cell) for c in cell.causes)
        return cell.finding(Verdict.FIXED, red=not taken, causes=cell.causes)
    if moved := _left_its_accepted_value(cell, gate):
        return moved
    if cell.seen in (Seen.UNPROVED, Seen.UNREAD):
        return cell.finding(Verdict.REVIEW, red=True)
    if cell.seen is Seen.EQUALLY_RIGHT:
        note = "not the expected value, but an equally right one"
        return cell.finding(Verdict.PASS, note=note, is_equally_right=True)
    causes = still_open(cell.causes, standings)
    if cell.is_example and is_refusal({cell.column: cell.actual}):
        return cell.finding(Verdict.KNOWN, causes=causes, topic="refuses its own example")
    if causes:
        return cell.finding(Verdict.KNOWN, causes=causes)
    return cell.finding(Verdict.THEORY if cell.seen is Seen.THEORY else Verdict.PASS)


def spared_if_newer(finding: Finding, cell: Observation, gate: Gate) -> Finding:
    if not (finding.red and gate.is_newer(cell)):
        return finding
    notes = finding.note, "newer than the baseline, so it does not gate until the next accept"
    return replace(finding, red=False, is_newer=True, note="; ".join(filter(None, notes)))


def rule(cell: Observation, standings: Standings, gate: Gate) -> Finding:
    return spared_if_newer(_rule(cell, standings, gate), cell, gate)
