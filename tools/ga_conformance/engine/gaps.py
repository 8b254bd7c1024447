"""Make the changes of what an implementation offers: a skill lost or gained, or a hidden cell."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from ga_conformance.baseline.model import EVERYTHING, topic_of
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.change import Change, Origin, Place
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.plan import Plan
from ga_conformance.oracles.reasons import ChangeKind, Reason
from ga_conformance.pack_api.questions import Question


def not_shown(side: Answers, place: Place, skill: str, cell: str, is_due: bool) -> Change:
    """Make the change of a place that needs a cell which the implementation does not show.

    An address that only gives a skill's private cells is no skill of its own, and so is not lost.
    """
    is_private = cell in side.suite.packs.skill(skill).private
    if side.has(skill) or (is_private and side.has(place.skill)):
        reason, detail = Reason.CELL_NOT_SHOWN, side.name
    else:
        reason, detail = Reason.SKILL_NOT_OFFERED, side.why_lacking(skill)
    topic = topic_of(skill, cell)
    return Change(
        place, ChangeKind.MISSING, reason=reason, detail=detail, topic=topic, is_due=is_due
    )


def lost_skills(side: Answers, due: Iterable[str]) -> Iterator[Change]:
    """Yield a change for each of these skills that is not offered, unless it needs a flag."""
    for skill in due:
        if not (side.has(skill) or side.suite.packs.skill(skill).on_request):
            yield not_shown(side, Place(skill, EVERYTHING), skill, EVERYTHING, is_due=True)


def hidden_cells(answers: Answers, asked: Iterable[Question], gate: Gate) -> Iterator[Change]:
    """Yield a change for each cell that an asked skill does not show.

    Such a cell is due only if the baseline has met the skill, and so may have compared the cell.
    """
    for skill in dict.fromkeys(question.skill for question in asked):
        shown, is_due = answers.judged_cells(skill), gate.text_use(skill) is not None
        for cell in answers.suite.packs.skill(skill).cells:
            if shown and cell not in shown:
                yield not_shown(answers, Place(skill, cell), skill, cell, is_due)


def new_skills(answers: Answers, plan: Plan, gate: Gate) -> Iterator[Change]:
    """Yield a change for each skill that has examples, and is new to the pin and the baseline.

    Its value is the outcome of each example. A baseline that lacks older skills too cannot tell.
    """
    examples = [example for example in plan.examples if example.prompt is not None]
    old = {example.skill for example in examples if plan.examples[example] is Origin.EXAMPLE}
    if not gate.baseline.path or not all(map(gate.has_met, old)):
        return
    outcomes: dict[str, dict[str, object]] = defaultdict(dict)
    for example in examples:
        if not gate.has_met(example.skill):
            outcomes[example.skill][example.subject] = answers.cells(example).get("outcome")
    for skill, now in outcomes.items():
        yield Change(
            Place(skill, "examples"), ChangeKind.UNPROVED, now=now, reason=Reason.NEW_SKILL
        )
