"""What a run looked at, and what it did not."""

from collections import Counter

from ga_conformance.baseline.model import TextUse
from ga_conformance.knowledge.oracles import Depth
from ga_conformance.reports.wording import cut, listed
from ga_conformance.results.runs import Result, SkillRun
from ga_conformance.support.text import count

_NAMED_SKILLS = 8
_MOST_SENTENCES = 3
#: Beyond this, the reasons for leaving skills out would push the findings off the first screen.
_ROOM_FOR_REASONS = 230


def _run(result: Result) -> list[SkillRun]:
    return [skill for skill in result.skills if not skill.left_out]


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


def _left_out(result: Result, most: int | None) -> str:
    by_reason: dict[str, list[str]] = {}
    for skill in result.skills:
        if skill.left_out:
            by_reason.setdefault(skill.left_out.rstrip("."), []).append(skill.name)
    if not by_reason:
        return ""
    said = "; ".join(f"{listed(names, most)} ({why})" for why, names in by_reason.items())
    if most is not None and len(said) > _ROOM_FOR_REASONS:
        said = listed((name for names in by_reason.values() for name in names), most)
    return f"Not run: {said}."


def _not_kept(result: Result, most: int | None) -> str:
    names = _with_text(result, TextUse.NOT_KEPT)
    if not names:
        return ""
    whose = f" for {listed(names, most)}" if _with_text(result, TextUse.COMPARED) else ""
    if result.sides:
        why = "only one side gives it."
    elif result.baseline:
        why = "the baseline holds none. Run accept to keep it."
    else:
        why = "there is no baseline. Run accept to make one that keeps it."
    return f"Text not compared{whose}: {why}"


def not_looked_at(result: Result, in_full: bool = False) -> list[str]:
    most = None if in_full else _NAMED_SKILLS
    said = [*result.lost_checks.values(), _left_out(result, most), _not_kept(result, most)]
    if varying := _with_text(result, TextUse.VARIES):
        said.append(f"Text not compared for {listed(varying, most)}: it varies from run to run.")
    others, rest = cut(result.not_looked_at, None if in_full else _MOST_SENTENCES)
    said += others
    if rest:
        said.append(f"And {rest:,} more things were not looked at.")
    return [sentence for sentence in said if sentence]


def lines(result: Result, in_full: bool = False) -> list[str]:
    return [line for line in (looked_at(result), *not_looked_at(result, in_full)) if line]
