"""Compare each answer's text with the accepted one."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import cycle, islice

from ga_conformance.contract.questions import Answer, Question
from ga_conformance.knowledge.oracles import oracle_for
from ga_conformance.suite.model import TEXT
from ga_conformance.support.text import plain
from ga_conformance.texts.changes import Edit, TextChange
from ga_conformance.texts.edits import group_edits
from ga_conformance.verdicts.answers import Answers
from ga_conformance.verdicts.examining import Examination
from ga_conformance.verdicts.gate import Gate
from ga_conformance.verdicts.observation import Observation, Seen, topic_of
from ga_conformance.verdicts.result import TextUse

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


@dataclass(frozen=True)
class TextReview:
    uses: dict[str, TextUse]
    edits: list[Edit] = field(default_factory=list)
    #: Text that was kept, and can no longer be compared.
    lost: list[Observation] = field(default_factory=list)
    #: Questions that are newer than the accepted texts.
    unkept: list[Question] = field(default_factory=list)


def _is_news(cell: Observation, gate: Gate) -> bool:
    """Whether a cell has moved since the texts were accepted, and is judged for it."""
    if cell.seen is Seen.FIXED:
        return not all(gate.has_taken(cause, cell) for cause in cell.causes)
    if cell.seen in (Seen.WRONG, Seen.UNPROVED):
        return not gate.excuse(cell)
    entry = gate.entry(cell)
    return bool(gate.undone(cell)) or (entry is not None and entry.value != cell.value)


def _accounted(change: TextChange, moved: Sequence[Observation], gate: Gate) -> TextChange | None:
    """None if a refusal became an answer or the reverse, for then nothing of the text stays."""
    if any(cell.column == "outcome" for cell in moved):
        return None
    if not moved:
        return change
    oracle, question = oracle_for(change.question.skill), change.question
    accepted = oracle.mended(question, gate.defects & oracle.defects)
    old, new = [], []
    for cell in moved:
        entry = gate.entry(cell)
        old += [cell.column, plain(cell.expected), plain(accepted.get(cell.column))]
        old += [entry.value] if entry else []
        new += [cell.column, plain(cell.actual)]
    return change._replace(old_values=" ".join(old), new_values=" ".join(new))


def _edits(found: Examination, changes: Sequence[TextChange]) -> list[Edit]:
    gate, changed = found.gate, {change.question for change in changes}
    own = [cell for cell in found.asked.values if cell.row and not cell.row.bundled]
    moved: dict[Question | None, list[Observation]] = defaultdict(list)
    for cell in found.asked.cells + own:
        if cell.question in changed and _is_news(cell, gate):
            moved[cell.question].append(cell)
    left = (_accounted(change, moved.get(change.question, ()), gate) for change in changes)
    return group_edits(filter(None, left))


def review_texts(found: Examination) -> TextReview:
    answers, baseline, plan = found.answers, found.gate.baseline, found.asked.plan
    gives = giving_text(answers, plan.questions)
    kept = {skill for skill in gives if baseline.seen.get(skill) is TextUse.COMPARED}
    beyond_check = {q for space in plan.spaces if not space.in_check for q in space.questions}
    changes, unkept = [], []
    for question in plan.questions:
        reply = answers.replies.get(question)
        if question.skill in kept and gives[question.skill] and isinstance(reply, Answer):
            accepted, text = baseline.answer_to(question), reply.text
            if accepted is None or accepted.text is None:
                unkept += [question] if text is not None and question not in beyond_check else []
            elif accepted.text != text:
                changes.append(TextChange(question, accepted.text, text or ""))
    varies = varying(answers, {change.question: change.new for change in changes if change.new})

    def use(skill: str) -> TextUse:
        if not gives[skill]:
            return TextUse.NOT_GIVEN
        if skill in varies or baseline.seen.get(skill) is TextUse.VARIES:
            return TextUse.VARIES
        return TextUse.COMPARED if skill in kept else TextUse.NOT_KEPT

    def lost(skill: str) -> Observation:
        seen, note = Seen.NOT_SHOWN, "the baseline holds its text, but it gives none now"
        if skill in varies:
            seen, note = (
                Seen.UNPROVED,
                "its text now varies between two runs, so it is not compared",
            )
        return Observation(seen, skill, "text", topic=topic_of(skill, TEXT), note=note)

    uses = {skill: use(skill) for skill in gives}
    return TextReview(
        uses,
        _edits(found, [change for change in changes if change.question.skill not in varies]),
        [lost(skill) for skill in sorted(kept) if uses[skill] is not TextUse.COMPARED],
        unkept,
    )
