"""Compare each answer's text with the accepted one, or with the other side's."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import cycle, islice
from typing import NamedTuple

from ga_conformance.baseline.model import TextUse, topic_of
from ga_conformance.contract.questions import TEXT, Answer, Question
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.examination import Examination
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.observation import CellId, Observation, missing
from ga_conformance.engine.rules import Outcome
from ga_conformance.knowledge.oracle import Change
from ga_conformance.results.findings import Gating
from ga_conformance.support.text import plain
from ga_conformance.texts.changes import Edit, TextChange
from ga_conformance.texts.edits import group_edits

#: How many of a skill's questions are asked again. A few are repeated to make up the number.
_ASKED_AGAIN = 24
_REPEATS = 8


def varying(answers: Answers, texts: Mapping[Question, str]) -> set[str]:
    """The skills that give another text for one of these questions in a second run."""
    by_skill: dict[str, list[Question]] = defaultdict(list)
    for question in texts:
        by_skill[question.skill].append(question)
    sample = [
        question
        for own in by_skill.values()
        for question in islice(cycle(own), min(len(own) * _REPEATS, _ASKED_AGAIN))
    ]
    replies = answers.implementation.ask_again(sample) if sample else []
    again = zip(sample, replies, strict=True)
    return {q.skill for q, reply in again if isinstance(reply, Answer) and reply.text != texts[q]}


def varying_among(answers: Answers, questions: Iterable[Question]) -> set[str]:
    replies = ((question, answers.replies.get(question)) for question in questions)
    texts = {q: r.text or "" for q, r in replies if isinstance(r, Answer) and r.raw is not None}
    return varying(answers, texts)


def giving_text(answers: Answers, questions: Iterable[Question]) -> dict[str, bool]:
    """Each skill that answered one of the questions, and whether with text."""
    gives: dict[str, bool] = {}
    for question in questions:
        if isinstance(reply := answers.replies.get(question), Answer):
            gives[question.skill] = gives.get(question.skill) or reply.raw is not None
    return gives


def _accounted(
    change: TextChange, moved: Sequence[Observation], accepted: Gate | None
) -> TextChange:
    question, old, new = change.question, [], []
    for cell, _, was, now, *_ in moved:
        old += [cell.name, plain(was)]
        new += [cell.name, plain(now)]
        if accepted:
            oracle, entry = accepted.suite.oracles[question.skill], accepted.entry(cell)
            mended = oracle.mended(question, accepted.defects & oracle.defects)
            old += [plain(mended.get(cell.name)), entry.value if entry else ""]
    return change._replace(old_values=" ".join(old), new_values=" ".join(new))


def unaccounted_edits(
    changes: Sequence[TextChange], outcomes: Iterable[Outcome], gate: Gate, since_accepted: bool
) -> list[Edit]:
    """A cell accounts for its own words if it moved between the two texts and the gate judges it.

    Where a refusal became an answer, or the reverse, that accounts for the whole text.
    """
    moved: dict[Question | None, list[Observation]] = {change.question: [] for change in changes}
    for seen, gating, _ in outcomes:
        has_moved = seen.has_value and (seen.is_unexplained or seen.change is Change.FIXED)
        is_old = since_accepted and gating is Gating.ACCEPTED
        is_judged = gating is not Gating.NEWER and not gate.is_newer(seen.cell)
        if seen.cell.question in moved and has_moved and is_judged and not is_old:
            moved[seen.cell.question].append(seen)
    return group_edits(
        _accounted(change, moved[change.question], gate if since_accepted else None)
        for change in changes
        if all(seen.cell.name != "outcome" for seen in moved[change.question])
    )


class TextReview(NamedTuple):
    uses: Mapping[str, TextUse] = {}
    edits: Sequence[Edit] = ()
    #: Text that was kept, and can no longer be compared.
    lost: Sequence[Observation] = ()
    #: How many answers are newer than the accepted texts.
    unkept: int = 0


def _lost(skill: str, use: TextUse) -> Observation:
    cell = CellId(skill, "text")
    if use is TextUse.NOT_GIVEN:
        return missing(cell, "the baseline holds its text, but it gives none now", is_due=True)
    note = "its text now varies between two runs, so it is not compared"
    return Observation(cell, Change.UNPROVED, topic=topic_of(skill, TEXT), note=note)


def review_texts(found: Examination, outcomes: Iterable[Outcome]) -> TextReview:
    answers, gate, plan = found.answers, found.gate, found.asked.plan
    gives = giving_text(answers, plan.questions)
    kept = {skill for skill in gives if gate.text_use(skill) is TextUse.COMPARED}
    never_kept = {q for space in plan.spaces if not space.in_check for q in space.questions}
    changes, unkept = [], 0
    for question in plan.questions:
        reply = answers.replies.get(question)
        if question.skill in kept and gives[question.skill] and isinstance(reply, Answer):
            accepted, text = gate.answer_to(question), reply.text
            if accepted is None or accepted.text is None:
                unkept += text is not None and question not in never_kept
            elif accepted.text != text:
                changes.append(TextChange(question, accepted.text, text or ""))
    varies = varying(answers, {change.question: change.new for change in changes if change.new})

    def use(skill: str) -> TextUse:
        if not gives[skill]:
            return TextUse.NOT_GIVEN
        if skill in varies or gate.text_use(skill) is TextUse.VARIES:
            return TextUse.VARIES
        return TextUse.COMPARED if skill in kept else TextUse.NOT_KEPT

    uses = {skill: use(skill) for skill in gives}
    steady = [change for change in changes if change.question.skill not in varies]
    lost = [_lost(s, uses[s]) for s in sorted(kept) if uses[s] is not TextUse.COMPARED]
    return TextReview(uses, unaccounted_edits(steady, outcomes, gate, True), lost, unkept)
