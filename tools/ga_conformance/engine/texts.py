"""Compare each answer's text with the accepted one, or with the other side's."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ga_conformance.baseline.model import TextUse
from ga_conformance.contract.questions import Answer, Question
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.examination import Examination
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.observation import CellId, Observation, missing
from ga_conformance.engine.rules import Outcome
from ga_conformance.engine.varying import described, masks_notice, varying
from ga_conformance.knowledge.oracle import Change
from ga_conformance.results.findings import Gating
from ga_conformance.support.text import count, plain
from ga_conformance.texts.changes import Edit, TextChange
from ga_conformance.texts.edits import group_edits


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

    Where a refusal became an answer, or the reverse, that accounts for the whole text. So does the
    point of a survey's answer.
    """
    moved: dict[Question | None, list[Observation]] = {change.question: [] for change in changes}
    packs, replaced = gate.suite.packs, set()
    for seen, gating, _ in outcomes:
        if (
            packs.is_surveyed(skill := seen.cell.skill)
            and seen.cell.name in packs.skill(skill).point
        ):
            replaced.add(seen.cell.question)
        has_moved = seen.has_value and (seen.is_unexplained or seen.change is Change.FIXED)
        is_old = since_accepted and gating is Gating.ACCEPTED
        is_judged = gating is not Gating.NEWER and not gate.is_newer(seen.cell)
        if seen.cell.question in moved and has_moved and is_judged and not is_old:
            moved[seen.cell.question].append(seen)
    return group_edits(
        _accounted(change, moved[change.question], gate if since_accepted else None)
        for change in changes
        if change.question not in replaced
        and all(seen.cell.name != "outcome" for seen in moved[change.question])
    )


class TextReview(NamedTuple):
    uses: Mapping[str, TextUse] = {}
    edits: Sequence[Edit] = ()
    #: Text that was kept, and can no longer be compared.
    lost: Sequence[Observation] = ()
    #: What was not compared, a sentence each.
    left_out: Sequence[str] = ()


def _remarks(found: Examination, changes: Sequence[TextChange], unkept: int) -> Iterator[str]:
    texts = {change.question: change.new for change in changes if change.new}
    if unsteady := [one.question for one in varying(found.answers, found.gate.masks, texts)]:
        yield (
            f"The text varies from run to run in at least {described(unsteady)}. `accept` refuses "
            "it, and shows how to declare a mask."
        )
    if unkept:
        yield f"No text is accepted yet for {count(unkept, 'answer')}; run `accept`."


def review_texts(found: Examination, outcomes: Iterable[Outcome]) -> TextReview:
    answers, gate, plan = found.answers, found.gate, found.asked.plan
    gives = giving_text(answers, plan.questions)
    kept = {skill for skill in gives if gate.text_use(skill) is TextUse.COMPARED}
    compared = {skill for skill in kept if gives[skill]}
    never_kept = {q for space in plan.spaces if not space.in_check for q in space.questions}
    changes, masked, unkept = [], [], 0
    for question in plan.questions:
        reply = answers.replies.get(question)
        if question.skill in compared and isinstance(reply, Answer):
            accepted, text = gate.answer_to(question), reply.text
            if accepted is None or accepted.text is None:
                unkept += text is not None and question not in never_kept
            elif not gate.accepts_text(question, text):
                old, new = map(gate.masks.apply, (gate.text_of(question), text or ""))
                changes.append(TextChange(question, old, new))
            elif not accepted.has_text(text):
                masked.append(question)

    def use(skill: str) -> TextUse:
        if not gives[skill]:
            return TextUse.NOT_GIVEN
        if gate.text_use(skill) is TextUse.VARIES:
            return TextUse.VARIES
        return TextUse.COMPARED if skill in kept else TextUse.NOT_KEPT

    note = "the baseline holds its text, but it gives none now"
    lost = [missing(CellId(skill, "text"), note, is_due=True) for skill in sorted(kept - compared)]
    note = "the baseline says that its text is kept, but holds none"
    lost += (
        missing(CellId(skill, "text"), note, is_due=True)
        for skill in sorted(compared)
        if not any(map(gate.baseline.has_text, (skill, gate.suite.packs.other_name(skill))))
    )
    edits = unaccounted_edits(changes, outcomes, gate, True)
    remarks = [*masks_notice(masked), *_remarks(found, changes, unkept)]
    return TextReview({s: use(s) for s in gives}, edits, lost, remarks)
