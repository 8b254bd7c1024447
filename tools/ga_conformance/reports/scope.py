"""What a run did not look at: its standing limits, and any unusual gap."""

from collections import Counter
from collections.abc import Iterable, Iterator

from ga_conformance.baseline.model import TextUse
from ga_conformance.commands.results.result import Result, SkillRun
from ga_conformance.engine.findings import Gating
from ga_conformance.engine.ideas import Theme
from ga_conformance.oracles.registry import Depth
from ga_conformance.reports.wording import cut, listed
from ga_conformance.suite.plainness import some_answers
from ga_conformance.support.text import clip, count

_NAMED_SKILLS = 8
_NAMED_MEMBERS = 4
_MOST_WARNINGS = 3
TEXT_DOES_NOT_GATE = "Differences of text do not fail a diff; --text makes them red."


def _run(result: Result) -> list[SkillRun]:
    return [skill for skill in result.skills if skill.questions]


def _named(result: Result, skills: Iterable[SkillRun]) -> str:
    return listed(result.details.called(skill.name) for skill in skills)


def _with_text(result: Result, *uses: TextUse) -> list[str]:
    return [skill.name for skill in _run(result) if skill.text in uses]


def text_caveat(result: Result) -> str:
    """Say for the conclusion that there was text which nothing was compared with, if there was."""
    new = {item.idea.skill for item in result.items if item.idea.theme is Theme.NEW_SKILL}
    names = [s for s in _with_text(result, TextUse.NOT_KEPT, TextUse.VARIES) if s not in new]
    caveat = "text not compared"
    if not names:
        return caveat if result.skipped_skills and not (result.baseline or result.sides) else ""
    if _with_text(result, TextUse.COMPARED):
        caveat += f" for {names[0] if len(names) == 1 else count(len(names), 'skill')}"
    if not result.sides and result.baseline and _with_text(result, TextUse.NOT_KEPT):
        caveat += ", run accept to keep it"
    return caveat


def looked_at(result: Result) -> str:
    """Say how many questions were asked of which skills, and whose text was compared."""
    run = _run(result)
    if not run:
        return ""
    depths = Counter(skill.depth for skill in run)
    known = ", ".join(f"{depths[depth]} {depth}" for depth in reversed(Depth) if depths[depth])
    skills = _named(result, run) if len(run) <= 3 else f"{len(run)} skills ({known})"
    sentence = f"Asked {count(sum(skill.questions for skill in run), 'question')} of {skills}"
    compared = len(_with_text(result, TextUse.COMPARED))
    with_text = len(run) - len(_with_text(result, TextUse.NOT_GIVEN))
    if not with_text:
        return f"{sentence}; there was no text to compare."
    if compared == with_text:
        return f"{sentence}, and compared all the text that was given."
    return f"{sentence}, and compared the text of {compared}." if compared else f"{sentence}."


def _left_out(skills: Iterable[SkillRun], most: int | None) -> str:
    by_reason: dict[str, list[str]] = {}
    for skill in skills:
        by_reason.setdefault(skill.left_out.rstrip("."), []).append(skill.name)
    sentence = "; ".join(
        f"{listed(names, most)} ({clip(why, 300)})" for why, names in by_reason.items()
    )
    return f"Not run: {sentence}." if sentence else ""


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


def _not_gating(result: Result) -> Iterator[str]:
    """Say what has changed and yet does not make a gate red, lest green is read as "no change"."""
    if not result.gates:
        return
    if any(item.idea.gating is Gating.ADVISORY for item in result.items):
        yield "With --fail-on regressed, only a regression or an error fails the run."
    new = (item for item in result.items if item.idea.gating is Gating.NEW)
    if answers := {question for item in new for question in item.answers}:
        yield f"Not gated until the next accept: {some_answers(answers)}. --all shows them."


def _changed_code(result: Result, in_full: bool) -> list[str]:
    """Name the code that changed without moving an answer, in one paragraph if there is any."""
    most, sentences = None if in_full else _NAMED_MEMBERS, []
    if asked := [one for one in result.changed_code if one.was_run]:
        skills = listed((one.owner for one in asked), most)
        members = listed((member for one in asked for member in one.members), most, "member")
        sentences.append(f"The code of {skills} changed, but we saw no answer change: {members}.")
    if not_run := [one for one in result.changed_code if not one.was_run]:
        members = listed((member for one in not_run for member in one.members), most, "member")
        sentences.append(f"Changed code that was not run: {members}.")
    return [" ".join(sentences)] if sentences else []


def warnings(result: Result, in_full: bool = False) -> list[str]:
    """Return a sentence for each thing that a reader would not expect such a run to leave out."""
    most, sentences = None if in_full else _NAMED_SKILLS, _changed_code(result, in_full)
    if untested := [skill.name for skill in result.skills if skill.untested]:
        sentences.append(f"Untested, as there is no question to ask: {listed(untested, most)}.")
    with_an_item = {item.idea.skill for item in result.items if item.idea.theme is Theme.LOST_SKILL}
    missed = (s for s in result.skills if s.left_out and s.is_missed)
    if lost := [skill for skill in missed if in_full or skill.name not in with_an_item]:
        sentences.append(_left_out(lost, most))
    if varying := _with_text(result, TextUse.VARIES):
        sentences.append(f"Text not compared for {listed(varying, most)}: it varies between runs.")
    sentences += _not_gating(result)
    others, rest = cut(result.warnings, None if in_full else _MOST_WARNINGS)
    sentences += others
    return [*sentences, f"And {rest:,} more warnings."] if rest else sentences


def _usually_left_out(result: Result) -> list[SkillRun]:
    return [skill for skill in result.skills if skill.left_out and not skill.is_missed]


def _skipped(result: Result) -> str:
    if not result.skipped_skills:
        return ""
    same = "in both builds" if result.sides else "as in an earlier green run"
    names = listed(result.skipped_skills, None)
    return f"Skipped, as their code is the same {same}: {names}. --full asks them."


def limits(result: Result) -> list[str]:
    left_out = _left_out(_usually_left_out(result), None)
    return list(filter(None, (_skipped(result), left_out, _not_kept(result), *result.limits)))


def not_looked_at(result: Result) -> list[str]:
    return [*warnings(result, in_full=True), *limits(result)]


def in_one_line(result: Result, about_limits: str = "") -> str:
    """Say which skills of which build were asked. `about_limits` follows if the run has any."""
    run = _run(result)
    names = _named(result, run) if len(run) <= 2 else count(len(run), "skill")
    built = result.participants[result.subject].meta.get("built")
    sentences = [f"Asked {names}, built {built}." if built else f"Asked {names}."] if run else []
    if result.skipped_skills:
        sentences.append("--full asks the skipped skills too.")
    if about_limits and limits(result):
        sentences.append(about_limits)
    return " ".join(sentences)
