"""A run's first line, and why it has its colour. Neither says more than the run looked at."""

from collections.abc import Collection, Iterable, Iterator

from ga_conformance.commands.results.result import DiffResult, Result, TicketsResult
from ga_conformance.commands.results.scores import ScoreResult
from ga_conformance.engine.findings import Gating, Verdict
from ga_conformance.engine.ideas import Theme
from ga_conformance.engine.items import Item
from ga_conformance.oracles.reasons import Reason
from ga_conformance.reports import scope, scores, tickets, titles
from ga_conformance.reports.wording import listed
from ga_conformance.support.text import count

_LIGHTS = {0: "GREEN", 1: "RED", 2: "ERROR"}
#: These are about a whole skill or about the baseline, and so are not counted in answers.
_NOT_OF_ANSWERS = (Theme.LOST_SKILL, Theme.NEW_SKILL, Theme.GAP, Theme.STALE)
_WHAT_TO_DO = {
    Verdict.REGRESSED: "What regressed got worse for certain: mend it, or accept it with a reason.",
    Verdict.UNEXPLAINED: "Where a difference is unexplained, one side is wrong: find out which.",
    Verdict.REVIEW: "A change to review is proved neither right nor wrong: accept it, or undo it.",
    Verdict.FIXED: "A fix is red until it is accepted, so that the bug cannot come back unnoticed.",
    Verdict.EXPLAINED: (
        "A fix is a difference too. Give a --baseline that accepts it, or --allow-fixed. A fix "
        "that the side under test lacks stays red."
    ),
    Verdict.SKIPPED: "A cell that is not shown is red until that is accepted.",
}


def who(result: Result) -> str:
    return " vs ".join(participant.name for participant in result.participants)


def has_a_light(result: Result) -> bool:
    """Whether it is green, red or in error. Open tickets and a poor score exit with 0 too."""
    return bool(result.gates or result.exit_status)


def light(result: Result) -> str:
    return _LIGHTS[result.exit_status] if has_a_light(result) else result.command.upper()


def _subjects(items: Iterable[Item]) -> Collection[object]:
    """Return the answers of some items. A lesson's total counts only where there are none."""
    items = list(items)
    answers = {question for item in items for question in item.answers}
    return answers or {finding.row_id for item in items for finding in item.findings}


def _amount(items: Iterable[Item]) -> str:
    return count(len(_subjects(items)), "answer")


def _with_verdict(result: Result, verdict: Verdict) -> list[Item]:
    """Return the items of answers that have this verdict, and that the baseline did ask."""
    return [
        item
        for item in result.items
        if item.verdict is verdict and item.idea.gating is not Gating.NEW
        if item.idea.theme not in _NOT_OF_ANSWERS
    ]


def _with_theme(result: Result, *themes: Theme) -> list[Item]:
    news = (item for item in result.items if item.idea.gating is not Gating.NEW)
    return [item for item in news if item.idea.theme in themes]


def _skills(result: Result, items: Iterable[Item]) -> str:
    return listed(result.details.called(skill) for item in items for skill in item.skills)


def _fixes(result: Result) -> list[str]:
    fixes = _with_theme(result, Theme.FIX)
    defects = [name for item in fixes for name in titles.fixed_defects(result, item)]
    phrases = titles.fixes_in_words(result, defects, titles.NAMED_DEFECTS)
    if routes := [item for item in _with_verdict(result, Verdict.FIXED) if item not in fixes]:
        phrases.append(f"{_amount(routes)} fixed")
    return phrases


def _still_right(result: Result) -> list[str]:
    """Count the answers that changed to another right one, and that no other item has."""
    alike = _with_theme(result, Theme.EQUALLY_RIGHT)
    others = (item for item in result.items if item not in alike)
    if answers := set(_subjects(alike)).difference(_subjects(others)):
        return [f"{count(len(answers), 'answer')} changed and still right"]
    return []


def _regressions(result: Result) -> list[str]:
    regressed = _with_verdict(result, Verdict.REGRESSED)
    return [f"{_amount(regressed)} regressed"] if regressed else []


def _to_review(result: Result) -> Iterator[str]:
    """Yield a phrase for the answers to review, and for each change that is no answer's."""
    reviews = _with_verdict(result, Verdict.REVIEW)
    if gating := [item for item in reviews if item.needs_accepting]:
        yield f"{_amount(gating)} of {_skills(result, gating)} to review"
    if allowed := [item for item in reviews if not item.needs_accepting]:
        yield f"text differs in {_amount(allowed)} of {_skills(result, allowed)}"
    for theme, word in ((Theme.LOST_SKILL, "missing"), (Theme.NEW_SKILL, "new")):
        if items := _with_theme(result, theme):
            yield f"{_skills(result, items)} {'is' if len(items) == 1 else 'are'} {word}"
    if gaps := _with_theme(result, Theme.GAP):
        yield f"some cells of {_skills(result, gaps)} are not shown"
    if result.stale:
        yield count(len(result.stale), "stale baseline entry", "stale baseline entries")
    if new := [item for item in result.items if item.idea.gating is Gating.NEW]:
        yield f"{_amount(new)} that the baseline never asked will gate after the next accept"


def _of_check(result: Result) -> list[str]:
    bad, good = _regressions(result), _fixes(result) + _still_right(result)
    phrases = [*bad, *good, *_to_review(result)]
    if phrases == good and result.exit_status != 2:
        phrases.append("nothing else moved" if good else "nothing moved")
    return phrases


def _of_diff(result: Result) -> list[str]:
    """Count the answers whose cells differ, and say what accounts for them."""
    verdicts = (Verdict.UNEXPLAINED, Verdict.REVIEW, Verdict.EXPLAINED)
    differing = [item for v in verdicts for item in _with_verdict(result, v) if item.findings]
    fixes = _with_theme(result, Theme.FIX, Theme.LACKED_FIX)
    accepted = {
        finding.question or finding.row_id
        for finding in result.findings
        if finding.gating is Gating.ACCEPTED and finding.verdict in verdicts
    }
    if accepted and not differing:
        total = f"differences in {count(len(accepted), 'answer')}, all accepted in the baseline"
    elif not differing:
        total = "0 differences in cells" if result.text_findings else "0 differences"
    elif wrong := _with_verdict(result, Verdict.UNEXPLAINED):
        total = f"differences in {_amount(differing)}, {len(_subjects(wrong)):,} unexplained"
    elif any(item.verdict is Verdict.REVIEW for item in differing):
        total = f"differences in {_amount(differing)}"
    elif fixes:
        defects = listed((name for item in fixes for name in item.defects), 3, "defect")
        total = f"differences in {_amount(differing)}, from the fix of {defects}"
    else:
        total = f"differences in {_amount(differing)}, all between equally right answers"
    phrases = [total, *_to_review(result)]
    if unjudged := {f.row_id for f in result.findings if f.reason is Reason.NO_RIGHT_VALUE}:
        phrases.append(
            f"{count(len(unjudged), 'answer')} not compared where no right value is known"
        )
    return phrases


def _size(result: Result) -> str:
    """Say how much was asked, and how many skills were skipped."""
    parts = []
    if asked := sum(skill.questions for skill in result.skills):
        parts.append(f"{count(asked, 'question')} asked")
    if result.skipped_skills:
        parts.append(f"{count(len(result.skipped_skills), 'unchanged skill')} skipped")
    return "; ".join(parts) or f"{count(result.compared, 'cell')} compared"


def conclusion(result: Result) -> str:
    """Say in one line what a run found. It is made from the items, so they cannot contradict it."""
    phrases = []
    if errors := _with_verdict(result, Verdict.ERROR):
        phrases.append(f"{count(len(_subjects(errors)), 'question')} without a usable answer")
    if not result.covers_something:
        return f"{who(result)}: {'; '.join([*phrases, 'nothing was compared'])}"
    if result.problems:
        phrases.append("the run was not sound")
    if isinstance(result, ScoreResult):
        return f"{who(result)}: {'; '.join([*phrases, scores.in_short(result)])}"
    if isinstance(result, TicketsResult):
        phrases += [tickets.in_short(result.tickets), *_regressions(result), *_to_review(result)]
    else:
        phrases += _of_diff(result) if isinstance(result, DiffResult) else _of_check(result)
    if caveat := scope.text_caveat(result):
        phrases.append(caveat)
    return f"{who(result)}: {'; '.join(phrases)} ({_size(result)})"


def reasons(result: Result) -> list[str]:
    """Say why the run is not green and what to do, a sentence for each verdict that blocks."""
    if result.exit_status == 2:
        return ["The run could not be made or judged in full, so it proves nothing either way."]
    blocking = {item.verdict for item in result.items if item.blocks}
    return [sentence for verdict, sentence in _WHAT_TO_DO.items() if verdict in blocking]
