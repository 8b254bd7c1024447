"""What a run did not look at: its standing limits, and any unusual gap."""

from collections import Counter
from collections.abc import Iterable

from ga_conformance.baseline.model import TextUse
from ga_conformance.knowledge.oracles import Depth
from ga_conformance.reports.wording import cut, listed
from ga_conformance.results.runs import Result, SkillRun
from ga_conformance.support.text import clip, count

_NAMED_SKILLS = 8
_MOST_GAPS = 3


def _run(result: Result) -> list[SkillRun]:
    return [skill for skill in result.skills if skill.questions]


def _with_text(result: Result, *uses: TextUse) -> list[str]:
    return [skill.name for skill in _run(result) if skill.text in uses]


def text_caveat(result: Result) -> str:
    """For the conclusion, if there was text that nothing was compared with."""
    names = _with_text(result, TextUse.NOT_KEPT, TextUse.VARIES)
    if not names:
        return ""
    caveat = "text not compared"
    if _with_text(result, TextUse.COMPARED):
        caveat += f" for {names[0] if len(names) == 1 else count(len(names), 'skill')}"
    if not result.sides and result.baseline and _with_text(result, TextUse.NOT_KEPT):
        caveat += ", run accept to keep it"
    return caveat


def looked_at(result: Result) -> str:
    run = _run(result)
    if not run:
        return ""
    depths = Counter(skill.depth for skill in run)
    known = ", ".join(f"{depths[depth]} {depth}" for depth in reversed(Depth) if depths[depth])
    skills = listed(s.name for s in run) if len(run) <= 3 else f"{len(run)} skills ({known})"
    said = f"Asked {count(sum(skill.questions for skill in run), 'question')} of {skills}"
    compared = len(_with_text(result, TextUse.COMPARED))
    with_text = len(run) - len(_with_text(result, TextUse.NOT_GIVEN))
    if not with_text:
        return f"{said}; there was no text to compare."
    if compared == with_text:
        return f"{said}, and compared all the text that was given."
    return f"{said}, and compared the text of {compared}." if compared else f"{said}."


def _left_out(skills: Iterable[SkillRun], most: int | None) -> str:
    by_reason: dict[str, list[str]] = {}
    for skill in skills:
        by_reason.setdefault(skill.left_out.rstrip("."), []).append(skill.name)
    said = "; ".join(
        f"{listed(names, most)} ({clip(why, 300)})" for why, names in by_reason.items()
    )
    return said and f"Not run: {said}."


def _not_kept(result: Result) -> str:
    names = _with_text(result, TextUse.NOT_KEPT)
    if not names:
        return ""
    whose = f" for {listed(names, None)}" if _with_text(result, TextUse.COMPARED) else ""
    if result.sides:
        why = "only one side gives it."
    elif result.baseline:
        why = "the baseline holds none. Run accept to keep it."
    else:
        why = "there is no baseline. Run accept to make one that keeps it."
    return f"Text not compared{whose}: {why}"


def gaps(result: Result, in_full: bool = False) -> list[str]:
    """What a reader would not expect of a run like this."""
    most = None if in_full else _NAMED_SKILLS
    lost = (skill for skill in result.skills if skill.left_out and skill.is_missed)
    said = [*result.lost_checks.values(), _left_out(lost, most)]
    if untested := [skill.name for skill in result.skills if skill.untested]:
        said.insert(0, f"Untested, as there is no question to ask: {listed(untested, most)}.")
    if varying := _with_text(result, TextUse.VARIES):
        said.append(f"Text not compared for {listed(varying, most)}: it varies from run to run.")
    others, rest = cut(result.gaps, None if in_full else _MOST_GAPS)
    return [*filter(None, said), *others, *[f"And {rest:,} more gaps."] * bool(rest)]


def _usually_left_out(result: Result) -> list[SkillRun]:
    return [skill for skill in result.skills if skill.left_out and not skill.is_missed]


def limits(result: Result) -> list[str]:
    said = _left_out(_usually_left_out(result), None), _not_kept(result), *result.limits
    return list(filter(None, said))


def not_looked_at(result: Result) -> list[str]:
    return [*gaps(result, in_full=True), *limits(result)]


def in_one_line(result: Result, hint: str = "") -> str:
    """What was asked, and how many standing limits there are."""
    run, unrun = _run(result), len(_usually_left_out(result))
    others = len(limits(result)) - bool(unrun)
    names = listed(skill.name for skill in run)
    said = [f"Asked {names if len(run) <= 2 else count(len(run), 'skill')}"] * bool(run)
    said += [f"{count(unrun, 'skill')} not run"] * bool(unrun)
    said += [count(others, "other limit" if unrun else "limit")] * bool(others)
    return "; ".join(said) + (hint if unrun or others else "") + "." * bool(said)
