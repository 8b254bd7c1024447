"""A run's first line, and why it has its colour. Neither says more than the run looked at."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import singledispatch

from ga_conformance.reports import edits, scope, tickets
from ga_conformance.reports.wording import listed, of_skills
from ga_conformance.results.findings import WRONG, Finding, Gating, Verdict
from ga_conformance.results.runs import DiffResult, Result, TicketsResult
from ga_conformance.results.tickets import State
from ga_conformance.support.text import count

_LIGHTS = {0: "GREEN", 1: "RED", 2: "ERROR"}
_NAMED_DEFECTS = 3
_UNSETTLED = (*WRONG, Verdict.REVIEW)
NEWER, ACCEPTED = "newer than the baseline", "accepted in the baseline"
_EXCUSES = {Gating.NEWER: NEWER, Gating.ACCEPTED: ACCEPTED}


def who(result: Result) -> str:
    return " vs ".join(participant.name for participant in result.participants)


def light(result: Result) -> str:
    status = result.exit_status
    return _LIGHTS[status] if status or result.gates else result.command.upper()


def excuse(finding: Finding) -> str:
    """Why a verdict that is red as a rule is not so here. Empty for any other finding."""
    return _EXCUSES.get(finding.gating, "") if finding.verdict in _UNSETTLED else ""


def _cells(number: int) -> str:
    return count(number, "cell")


def _listing(names: list[str], verb: str) -> str:
    if len(names) > _NAMED_DEFECTS:
        return f"{len(names)} defects are {verb}"
    return f"{', '.join(names)} {'is' if len(names) == 1 else 'are'} {verb}"


def _fixes(result: Result) -> list[str]:
    said = []
    for state, verb in ((State.FIXED, "fixed"), (State.PARTLY_FIXED, "partly fixed")):
        if names := [name for name in result.states if result.state_of(name) is state]:
            said.append(_listing(names, verb))
    if not said and result.counts[Verdict.FIXED]:
        said.append(f"{_cells(result.counts[Verdict.FIXED])} fixed")
    return said


def _gating(result: Result, verdict: Verdict) -> int:
    excused = sum(f.verdict is verdict and bool(excuse(f)) for f in result.findings)
    return result.counts[verdict] - excused


def _regressions(result: Result) -> list[str]:
    gating = _gating(result, Verdict.REGRESSED)
    return [f"{_cells(gating)} regressed"] if gating else []


def _to_review(result: Result) -> list[str]:
    cells = [f for f in result.findings if f.verdict is Verdict.REVIEW and not excuse(f)]
    items = [of_skills(_cells(len(cells)), (f.skill for f in cells))] if cells else []
    if result.edits and result.edits_gate:
        items.append(edits.amount(result.edits))
    said = [f"{' and '.join(items)} to review"] if items else []
    if result.edits and not result.edits_gate:
        said.append(f"text differs in {edits.amount(result.edits)}")
    return said


def _excused(result: Result) -> Iterator[str]:
    excuses = Counter(excuse(finding) for finding in result.findings)
    if number := excuses[NEWER]:
        verb = "differs, but does" if number == 1 else "differ, but do"
        yield f"{_cells(number)} {NEWER} {verb} not gate yet"
    if number := excuses[ACCEPTED]:
        yield f"{count(number, 'change')} {ACCEPTED}"


@singledispatch
def _what_moved(result: Result) -> list[str]:
    good = _fixes(result)
    if others := sum(finding.is_equally_right for finding in result.findings):
        good.append(f"another right answer in {_cells(others)}")
    said = [*_regressions(result), *good, *_to_review(result), *_excused(result)]
    is_quiet = said == good and not (result.stale or result.counts[Verdict.REVIEW])
    if skipped := sum(f.red and f.verdict is Verdict.SKIPPED for f in result.findings):
        said.append(f"{_cells(skipped)} skipped")
    if is_quiet and result.exit_status != 2:
        said.append("nothing else moved" if good else "nothing moved")
    return said


def _explanation(findings: Iterable[Finding]) -> str:
    causes = {finding.causes for finding in findings if finding.verdict is Verdict.EXPLAINED}
    names = sorted({cause.defect for some in causes for cause in some})
    if not names:
        return "all between equally right answers"
    by = ", ".join(names) if len(names) <= _NAMED_DEFECTS else f"{len(names)} defects"
    return f"all explained by {by}" + (" or equally right" if frozenset() in causes else "")


@_what_moved.register
def _of_diff(result: DiffResult) -> list[str]:
    explained, unexplained = (result.counts[v] for v in (Verdict.EXPLAINED, Verdict.UNEXPLAINED))
    open_cells = sum(finding.verdict is Verdict.REVIEW for finding in result.findings)
    total = count(explained + unexplained + open_cells, "difference")
    if unexplained:
        total += f", {unexplained:,} unexplained"
    elif explained and open_cells:
        total += f", {explained:,} explained"
    elif explained:
        total += f", {_explanation(result.findings)}"
    elif result.edits and not open_cells:
        total += " in cells"
    return [total, *_to_review(result), *_excused(result)]


@_what_moved.register
def _of_tickets(result: TicketsResult) -> list[str]:
    return [tickets.in_short(result.tickets), *_regressions(result), *_to_review(result)]


def conclusion(result: Result) -> str:
    said = []
    if errors := _gating(result, Verdict.ERROR):
        said.append(f"{_cells(errors)} without a usable answer")
    if not result.compared:
        return f"{who(result)}: {'; '.join([*said, 'nothing was compared'])}"
    if result.problems:
        said.append("the run was not sound")
    said += _what_moved(result)
    if result.stale:
        said.append(count(len(result.stale), "stale baseline entry", "stale baseline entries"))
    if result.lost_checks:
        said.append(f"theory checks lost in {listed(result.lost_checks)}")
    if caveat := scope.text_caveat(result):
        said.append(caveat)
    return f"{who(result)}: {'; '.join(said)} ({_cells(result.compared)} compared)"


def _why_red(result: Result) -> Iterator[str]:
    red = {finding.verdict for finding in result.findings if finding.red}
    if Verdict.REGRESSED in red:
        yield "What regressed is wrong, or lost a right answer: mend it, or accept with a reason."
    if Verdict.UNEXPLAINED in red:
        yield "No known fix accounts for an unexplained difference: find which side is wrong."
    if Verdict.REVIEW in red or (result.edits and result.edits_gate):
        ending = "read it" if result.sides else "read it, then accept it or undo it"
        yield f"A change to review is proved neither right nor wrong: {ending}."
    if Verdict.FIXED in red:
        yield "A fix is red until it is accepted, so that the bug cannot come back unnoticed."
    if Verdict.EXPLAINED in red:
        yield (
            "An explained difference is still a change, and is red until its fix is accepted: "
            "give a --baseline that accepts it, or --allow-fixed. A lost fix stays red."
        )
    if Verdict.SKIPPED in red:
        yield "A cell that is not shown is red until that is accepted."
    if result.stale:
        yield "The baseline says things that are no longer true: mend them, or accept again."


def reasons(result: Result) -> list[str]:
    """Why the run is not green and what to do, a sentence for each cause."""
    if result.exit_status == 2:
        return ["The run could not be made or judged in full, so it proves nothing either way."]
    return list(_why_red(result)) if result.exit_status else []
