"""The title of each item: its verdict, what changed, and in how many answers."""

from collections import Counter

from ga_conformance.commands.results.result import Result
from ga_conformance.engine.change import Origin
from ga_conformance.engine.findings import FAULTS, Finding, Gating, Verdict
from ga_conformance.engine.ideas import Theme, cell_at_fault
from ga_conformance.engine.items import Item
from ga_conformance.engine.standings import State
from ga_conformance.oracles.reasons import Reason
from ga_conformance.pack_api.questions import ANSWERED
from ga_conformance.reports.wording import listed
from ga_conformance.suite.respelling import sharps_made_flats
from ga_conformance.support.text import clip, count, plain

#: A title may name the item's `{skill}`, what it is `{about}`, its `{cells}` and its `{defects}`.
_TITLES = {
    Theme.NO_ANSWER: "{skill} gave no answer: {about}",
    Theme.LOST_SKILL: "{skill} is not there",
    Theme.FIX_UNDONE: "the accepted fix of {about} is undone in {skill}",
    Theme.UNMET_SPEC: "{skill} does not give what your spec expects",
    Theme.NOW_REFUSED: "{skill} now refuses what it answered",
    Theme.NOW_ANSWERED: "{skill} now answers what it refused",
    Theme.VALUES: "{skill} gives other values for {cells}",
    Theme.UNREADABLE: "{skill} answers in words that we cannot read for certain",
    Theme.CONTROL_BROKE: "{skill} seems to fix {defects}, but breaks an answer that must stay",
    Theme.SPOILT: "changed answers of {skill} are wrong through {defects}",
    Theme.CAN_HANDLE: "{skill} now says that it can handle other questions",
    Theme.EXAMPLES: "{skill} lists other examples",
    Theme.NEW_SKILL: "{skill} is a new skill",
    Theme.SURVEY: "{about}",
    Theme.TEXT: "the text of {skill} changed",
    Theme.TEXT_OF_FIXES: "{skill} has new text in the answers that are fixed",
    Theme.LACKED_FIX: "only the other side has the fix of {about}",
    Theme.GAP: "{skill} does not show {cells}",
    Theme.STALE: "the baseline says things that are no longer true",
    Theme.EQUALLY_RIGHT: "{skill} gives other answers that are equally right",
}
#: Where a theme says something else of a fault.
_TITLES_OF_FAULTS = {
    Theme.LOST_SKILL: "{skill} is gone",
    Theme.NOW_ANSWERED: "{skill} now answers wrongly what it refused",
    Theme.VALUES: "{skill} gives wrong values for {cells}",
}
#: One direction of a respelling must be this many times commoner than the other to be named.
_NEARLY_ALL = 3
_LONGEST_CAUSE = 120
PARTLY_FIXED = "partly fixed"
#: More defects than this are counted in a title, and not named.
NAMED_DEFECTS = 3
_IN_A_DIFF = "one side gives wrong values for {cells} of {skill}"


def how_far_fixed(result: Result, defect: str) -> str:
    """Say how far a defect is fixed, in words that claim no more than was asked."""
    standings = result.standings.get(defect, {})
    judged = {skill.name for skill in result.skills if skill.questions}
    asked = {skill: one for skill, one in standings.items() if skill in judged}
    if standings and result.state_of(defect) is State.FIXED:
        return "fixed"
    if asked and all(one.state is State.FIXED for one in asked.values()):
        return f"fixed in {listed(asked)}"
    if asked and all(s.state is State.FIXED or s.is_fixed_as_far_as_asked for s in asked.values()):
        return "fixed in what was asked"
    return PARTLY_FIXED


def fixed_defects(result: Result, item: Item) -> list[str]:
    """Name the defect of an item of fixes, and any that is fixed only together with it."""
    with_an_item = {other.idea.about for other in result.items if other.idea.theme is Theme.FIX}
    return [item.idea.about, *(name for name in item.defects if name not in with_an_item)]


def fixes_in_words(result: Result, defects: list[str], most: int | None = None) -> list[str]:
    """Say of each defect how far it is fixed. More than `most` that are alike are only counted."""
    alike: dict[str, list[str]] = {}
    for defect in dict.fromkeys(defects):
        alike.setdefault(how_far_fixed(result, defect), []).append(defect)
    phrases = []
    for how_far, names in alike.items():
        subject = f"{len(names)} defects" if most and len(names) > most else listed(names, None)
        phrases.append(f"{subject} {'is' if len(names) == 1 else 'are'} {how_far}")
    return phrases


def _respelling(item: Item) -> str:
    """Say which way the spelling went, if nearly all of it went one way."""
    pairs = [(f.change.was, f.change.now) for f in item.texts or item.findings]
    shifts = [sharps_made_flats(plain(was), plain(now)) for was, now in pairs]
    flatter, sharper = sum(1 for n in shifts if n > 0), sum(1 for n in shifts if n < 0)
    for more, fewer, words in (
        (flatter, sharper, "flats where it wrote sharps"),
        (sharper, flatter, "sharps where it wrote flats"),
    ):
        if more > _NEARLY_ALL * fewer:
            return f"{{skill}} now {'mostly ' if fewer else ''}writes {words}"
    return "{skill} spells the same notes otherwise"


def _can_handle(item: Item) -> str:
    """Say whether the skill claims more questions or fewer, if all of them went one way."""
    claims = {f.change.now for f in item.findings if isinstance(f.change.now, bool)}
    if len(claims) != 1:
        return _TITLES[Theme.CAN_HANDLE]
    return f"{{skill}} now says that it can handle {'more' if claims.pop() else 'fewer'} questions"


def _replaces_a_refusal(text: Finding) -> bool:
    return text.reason is Reason.TEXT_REPLACED and text.change.topic == ANSWERED


def _template(item: Item) -> str:
    theme = item.idea.theme
    if theme is Theme.RESPELLING:
        return _respelling(item)
    if theme is Theme.CAN_HANDLE:
        return _can_handle(item)
    if theme is Theme.TEXT and len(item.kinds_of_edit) > 1:
        return "the text of {skill} changed in several ways"
    if theme is Theme.TEXT and all(map(_replaces_a_refusal, item.texts)):
        return "{skill} now answers what it refused, in words that are new"
    if theme is Theme.UNMET_SPEC and all(
        f.change.place.origin is Origin.SUITE for f in item.findings
    ):
        return "{skill} does not give what a case of ours expects"
    if theme is Theme.VALUES and item.verdict is Verdict.UNEXPLAINED:
        return _IN_A_DIFF
    if item.verdict in FAULTS and theme in _TITLES_OF_FAULTS:
        return _TITLES_OF_FAULTS[theme]
    return _TITLES[theme]


def cause_in_title(item: Item) -> str:
    return clip(item.idea.about, _LONGEST_CAUSE)


def what_changed(result: Result, item: Item) -> str:
    """Say what an item is about, without its verdict and its size."""
    if item.idea.theme is Theme.FIX:
        return "; ".join(fixes_in_words(result, fixed_defects(result, item), NAMED_DEFECTS))
    cells = Counter(cell_at_fault(f) for f in item.findings if f.verdict is item.verdict)
    defects = listed(item.defects, 3, "defect")
    if item.idea.theme is Theme.SPOILT:
        is_one = len(item.defects) == 1
        defects = f"the known defect {defects}" if is_one else f"{len(item.defects)} known defects"
    return _template(item).format(
        skill=listed(map(result.details.called, item.skills)) or "the suite",
        about=cause_in_title(item),
        cells=listed((cell for cell, _ in cells.most_common()), 3, "cell"),
        defects=defects,
    )


def status(item: Item) -> str:
    """Name an item's verdict. A fix is called one in a diff too, and so is never "explained"."""
    if item.idea.theme is Theme.LACKED_FIX:
        return "fix lacking"
    if item.verdict is Verdict.EXPLAINED:
        return "fixed" if item.idea.theme is Theme.FIX else "equally right"
    if item.idea.gating is Gating.ALLOWED and item.verdict is Verdict.REVIEW:
        return "text differs"
    return item.verdict


def is_of_the_whole_build(item: Item) -> bool:
    """Whether it is a survey's news of no prompt. Its title and its notes then tell all of it."""
    return item.idea.theme is Theme.SURVEY and not any(q.subject for q in item.answers)


def amount(item: Item) -> str:
    """Count an item in answers, or else in what it has. A whole skill or build is not counted."""
    if item.stale:
        return count(len(item.stale), "entry", "entries")
    if item.idea.theme in (Theme.LOST_SKILL, Theme.NEW_SKILL, Theme.GAP) or is_of_the_whole_build(
        item
    ):
        return ""
    if item.answers:
        return count(len(item.answers), "answer")
    return count(len(item.findings), "value of a spec", "values of specs")


def title(result: Result, item: Item) -> str:
    what = what_changed(result, item)
    # "fixed: X is partly fixed" would say two things.
    text = what if item.idea.theme is Theme.FIX else f"{status(item)}: {what}"
    if item.idea.gating is Gating.NEW:
        text = f"new since the baseline, {text}"
    return f"{text} ({size})" if (size := amount(item)) else text


def heading(result: Result, item: Item) -> str:
    return f"[{item.number}] {title(result, item)}" if item.number else title(result, item)
