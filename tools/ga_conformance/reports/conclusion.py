"""A run's first line, and why it has its colour. Neither says more than the run looked at."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from functools import singledispatch

from ga_conformance.reports import scope, scores, tickets
from ga_conformance.reports.items import ACCEPTED, FIXES, NEWER, UNSETTLED, Item, items_of
from ga_conformance.reports.wording import listed, of_skills
from ga_conformance.results.findings import Verdict
from ga_conformance.results.runs import DiffResult, Result, TicketsResult
from ga_conformance.results.scores import ScoreResult
from ga_conformance.results.tickets import State
from ga_conformance.support.text import count

_LIGHTS = {0: "GREEN", 1: "RED", 2: "ERROR"}
_NAMED_DEFECTS = 3


def who(result: Result) -> str:
    return " vs ".join(participant.name for participant in result.participants)


def has_a_light(result: Result) -> bool:
    """Green is for a gate that passed. Open tickets and a poor score exit with 0 too."""
    return bool(result.gates or result.exit_status)


def light(result: Result) -> str:
    return _LIGHTS[result.exit_status] if has_a_light(result) else result.command.upper()


def _size(items: Collection[Item]) -> tuple[int, str]:
    """In answers. A total belongs to none, and counts only where there is nothing else."""
    answers = {question for item in items for question in item.answers}
    return (len(answers), "answer") if answers else (sum(len(i.findings) for i in items), "cell")


def _amount(items: Collection[Item]) -> str:
    return count(*_size(items))


def _news(items: Sequence[Item], verdict: Verdict) -> list[Item]:
    return [i for i in items if i.verdict is verdict and not (i.excuse or i.is_old or i.stale)]


def tally(result: Result, items: Sequence[Item]) -> dict[Verdict, int]:
    """How many answers have each verdict that is news."""
    moves = (v for v in result.verdicts if v not in (Verdict.PASS, Verdict.KNOWN, Verdict.SAME))
    return {verdict: _size(_news(items, verdict))[0] for verdict in moves}


def moved_defects(result: Result, items: Sequence[Item]) -> dict[str, State]:
    """Those that are not as at the pin, less those that are as the baseline has accepted."""
    news = {name for i in items if not i.is_old for f in i.findings for name in f.defects}
    states = {name: result.state_of(name) for name in result.states}
    return {
        name: state
        for name, state in states.items()
        if state not in (State.PRESENT, State.UNKNOWN)
        if name in news or not result.baseline or (state is State.CHANGED and result.exit_status)
    }


def _listing(names: list[str], verb: str) -> str:
    if len(names) > _NAMED_DEFECTS:
        return f"{len(names)} defects are {verb}"
    return f"{', '.join(names)} {'is' if len(names) == 1 else 'are'} {verb}"


def _fixes(result: Result, items: Sequence[Item]) -> list[str]:
    said, moved = [], moved_defects(result, items)
    for state, verb in ((State.FIXED, "fixed"), (State.PARTLY_FIXED, "partly fixed")):
        if names := [name for name in moved if moved[name] is state]:
            said.append(_listing(names, verb))
    if not said and (fixed := _news(items, Verdict.FIXED)):
        said.append(f"{_amount(fixed)} fixed")
    return said


def _still_right(items: Sequence[Item]) -> Collection[object]:
    """A cell that is as right as before does not speak for an answer that has a fault."""
    doubted = {question for item in items if item.verdict in UNSETTLED for question in item.answers}
    alike = (f for item in items for f in item.findings if f.is_equally_right and not item.is_old)
    return {finding.question or finding.row for finding in alike} - doubted


def _regressions(items: Sequence[Item]) -> list[str]:
    regressed = _news(items, Verdict.REGRESSED)
    return [f"{_amount(regressed)} regressed"] if regressed else []


def _to_review(result: Result, items: Sequence[Item]) -> Iterator[str]:
    parts = defaultdict(list)
    for item in _news(items, Verdict.REVIEW):
        is_gated = result.edits_gate or not item.is_an_edit
        parts["{} to review" if is_gated else "text differs in {}"].append(item)
    for form, some in parts.items():
        yield form.format(of_skills(_amount(some), (s for item in some for s in item.skills)))


def _newer(items: Sequence[Item]) -> Iterator[str]:
    if newer := [item for item in items if item.excuse == NEWER]:
        verb = "differs, but does" if _size(newer)[0] == 1 else "differ, but do"
        yield f"{_amount(newer)} {NEWER} {verb} not gate yet"


@singledispatch
def _what_moved(result: Result, items: Sequence[Item]) -> list[str]:
    good = _fixes(result, items)
    if others := len(_still_right(items)):
        good.append(f"{count(others, 'answer')} changed and still right")
    said = [*_regressions(items), *good, *_to_review(result, items), *_newer(items)]
    is_quiet = said == good and not result.stale
    if skipped := [item for item in items if item.red and item.verdict is Verdict.SKIPPED]:
        said.append(f"{count(sum(len(item.findings) for item in skipped), 'cell')} skipped")
    if is_quiet and result.exit_status != 2:
        said.append("nothing else moved" if good else "nothing moved")
    return said


def _explanation(explained: Sequence[Item]) -> str:
    causes = {finding.causes for item in explained for finding in item.findings}
    names = sorted({cause.defect for some in causes for cause in some})
    if not names:
        return "all between equally right answers"
    by = ", ".join(names) if len(names) <= _NAMED_DEFECTS else f"{len(names)} defects"
    return f"all explained by {by}" + (" or equally right" if frozenset() in causes else "")


@_what_moved.register
def _of_diff(result: DiffResult, items: Sequence[Item]) -> list[str]:
    kinds = (Verdict.UNEXPLAINED, Verdict.REVIEW, *FIXES)
    differing = [item for item in items if item.findings and item.verdict in kinds]
    explained = [item for item in differing if item.verdict is Verdict.EXPLAINED]
    total = f"differences in {_amount(differing)}" if differing else "0 differences"
    if unexplained := [item for item in differing if item.verdict is Verdict.UNEXPLAINED]:
        total += f", {_size(unexplained)[0]:,} unexplained"
    elif explained and explained != differing:
        total += f", {_size(explained)[0]:,} explained"
    elif explained:
        total += f", {_explanation(explained)}"
    elif result.edits and not differing:
        total += " in cells"
    accepted = [item for item in items if item.excuse == ACCEPTED]
    said = [total, *_to_review(result, items), *_newer(items)]
    return said + [f"{_amount(accepted)} {ACCEPTED}"] * bool(accepted)


@_what_moved.register
def _of_tickets(result: TicketsResult, items: Sequence[Item]) -> list[str]:
    return [tickets.in_short(result.tickets), *_regressions(items), *_to_review(result, items)]


def conclusion(result: Result, items: Sequence[Item] | None = None) -> str:
    said, items = [], items_of(result) if items is None else items
    if errors := _news(items, Verdict.ERROR):
        number, noun = _size(errors)
        said.append(f"{count(number, noun.replace('answer', 'question'))} without a usable answer")
    if not result.compared:
        return f"{who(result)}: {'; '.join([*said, 'nothing was compared'])}"
    if result.problems:
        said.append("the run was not sound")
    if isinstance(result, ScoreResult):
        return f"{who(result)}: {'; '.join([*said, scores.in_short(result)])}"
    said += _what_moved(result, items)
    if result.stale:
        said.append(count(len(result.stale), "stale baseline entry", "stale baseline entries"))
    if result.lost_checks:
        said.append(f"theory checks lost in {listed(result.lost_checks)}")
    if caveat := scope.text_caveat(result):
        said.append(caveat)
    asked = sum(skill.questions for skill in result.skills)
    size = (
        f"{count(asked, 'question')} asked"
        if asked
        else f"{count(result.compared, 'cell')} compared"
    )
    return f"{who(result)}: {'; '.join(said)} ({size})"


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
