"""Compare each answer's text with the accepted one, and make a change of what no cell explains."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from ga_conformance.baseline.model import TextUse, topic_of
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.change import WHOLE_TEXT, Change, Place
from ga_conformance.engine.examination import Examination
from ga_conformance.engine.findings import Finding, Gating
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.text.changes import TextChange
from ga_conformance.engine.text.judged import with_judged_hunks
from ga_conformance.engine.text.words import are_unrelated
from ga_conformance.oracles.reasons import ChangeKind, Reason
from ga_conformance.pack_api.questions import Answer, Question
from ga_conformance.support.progress import counted
from ga_conformance.support.text import plain


class TextComparison(NamedTuple):
    """The texts of one check, beside those of its baseline."""

    #: For each skill that answered, what could be done with its text.
    uses: Mapping[str, TextUse] = {}
    #: The texts that are not the accepted ones, both masked.
    differing: Sequence[TextChange] = ()
    #: The changes of skills whose text was kept, and can no longer be compared.
    lost: Sequence[Change] = ()
    #: The answers that are as accepted only under a mask.
    masked: Sequence[Question] = ()
    #: The answers of which the baseline holds no text yet.
    not_kept: Sequence[Question] = ()


def giving_text(answers: Answers, questions: Iterable[Question]) -> dict[str, bool]:
    """For each skill that answered one of the questions, say whether it gave any text."""
    gives: dict[str, bool] = {}
    for question in questions:
        if isinstance(reply := answers.replies.get(question), Answer):
            gives[question.skill] = gives.get(question.skill) or reply.raw is not None
    return gives


def _use_of(skill: str, gives_text: bool, gate: Gate) -> TextUse:
    if not gives_text:
        return TextUse.NOT_GIVEN
    accepted = gate.text_use(skill)
    return accepted if accepted in (TextUse.COMPARED, TextUse.VARIES) else TextUse.NOT_KEPT


def _lost_texts(gives_text: Mapping[str, bool], gate: Gate) -> Iterator[Change]:
    """Yield a change for each skill whose text should be compared, though one side has none."""
    for skill in sorted(gives_text):
        if gate.text_use(skill) is not TextUse.COMPARED:
            continue
        is_held = gate.holds_text_of(skill)
        if not (gives_text[skill] and is_held):
            yield Change(
                Place(skill, WHOLE_TEXT),
                ChangeKind.MISSING,
                reason=Reason.TEXT_NOT_HELD if gives_text[skill] else Reason.TEXT_NOT_GIVEN,
                topic=topic_of(skill, WHOLE_TEXT),
                is_due=True,
            )


def compare_with_baseline(examination: Examination) -> TextComparison:
    """Compare the text of every answer that a check asked with the accepted one."""
    answers, gate, plan = examination.answers, examination.gate, examination.asked.plan
    gives_text = giving_text(answers, plan.questions)
    uses = {skill: _use_of(skill, gives, gate) for skill, gives in gives_text.items()}
    differing, masked, not_kept = [], [], []
    for question in counted(plan.questions, "comparing text", "answers"):
        reply = answers.replies.get(question)
        if uses.get(question.skill) is not TextUse.COMPARED or not isinstance(reply, Answer):
            continue
        accepted, text = gate.answer_to(question), reply.text
        if accepted is None or accepted.text is None:
            if text is not None and question not in plan.beyond_check:
                not_kept.append(question)
        elif not gate.accepts_text(question, text):
            old, new = map(gate.masks.apply, (gate.text_of(question), text or ""))
            differing.append(TextChange(question, old, new))
        elif not accepted.has_text(text):
            masked.append(question)
    return TextComparison(uses, differing, list(_lost_texts(gives_text, gate)), masked, not_kept)


def _explains_its_words(finding: Finding, gate: Gate, is_diff: bool) -> bool:
    """Whether a cell's finding stands for the words of its values, so that they need no review.

    The cell must have moved between the two texts, and the gate must be judging that move.
    """
    if not finding.change.has_value or finding.gating in (Gating.CLEAN, Gating.NEW):
        return False
    if finding.gating is Gating.ACCEPTED and not is_diff:
        return False  # it had moved already in the accepted text
    return finding.needs_accepting or not gate.never_asked(finding.change)


def _values_of(findings: Sequence[Finding], gate: Gate, is_diff: bool) -> tuple[str, str]:
    """Return the words that the old text may have for these cells, and those that the new may."""
    old, new = [], []
    for finding in findings:
        change, question = finding.change, finding.question
        old += [finding.cell, plain(change.was)]
        new += [finding.cell, plain(change.now)]
        if question and not is_diff:  # the accepted text may have other values than the pin's
            oracle, entry = gate.suite.oracles[question.skill], gate.entry(change.place)
            if fixes := gate.defects & oracle.defects:
                old.append(plain(oracle.mended(question, fixes).get(finding.cell)))
            old.append(entry.value if entry else "")
    return " ".join(old), " ".join(new)


def _change_of(
    text: TextChange, findings: Sequence[Finding], answers: Answers, gate: Gate, is_diff: bool
) -> Change | None:
    """Make the change of one text, unless the findings of its answer's cells explain all of it.

    Where a refusal became an answer, or the reverse, the two texts have nothing in common. A
    finding of the outcome then explains every line whose wording we know.
    """
    question, old, new = text
    place = Place(question.owner, WHOLE_TEXT, question)
    explaining = [finding for finding in findings if _explains_its_words(finding, gate, is_diff)]
    outcome = next((finding for finding in findings if finding.cell == "outcome"), None)
    # Either outcome may be right. The cell is then no news, but its text still is.
    is_equally_right = (
        outcome and outcome.reason is Reason.EQUALLY_RIGHT and are_unrelated(old, new)
    )
    if outcome and (outcome in explaining or is_equally_right):
        reason, settled = Reason.TEXT_REPLACED, answers.wordings.without_new_lines(question, new)
    else:
        reason = Reason.TEXT_CHANGED
        settled = with_judged_hunks(old, new, *_values_of(explaining, gate, is_diff))
    if settled == new and not is_equally_right:
        return None
    topic = str(outcome.change.now) if outcome else ""
    return Change(place, ChangeKind.UNPROVED, old, new, reason=reason, detail=settled, topic=topic)


def unexplained_changes(
    texts: Collection[TextChange],
    findings: Iterable[Finding],
    answers: Answers,
    gate: Gate,
    is_diff: bool = False,
) -> list[Change]:
    """Make a change of each text that differs in more than its judged cells explain.

    A survey's answer that has a new point, such as another route, is another skill's answer, and
    is judged by that point alone.
    """
    packs, rerouted = gate.suite.packs, set()
    by_question: dict[Question | None, list[Finding]] = {text.question: [] for text in texts}
    for finding in (finding for finding in findings if finding.question in by_question):
        by_question[finding.question].append(finding)
        if packs.is_surveyed(finding.skill) and finding.cell in packs.skill(finding.skill).point:
            rerouted.add(finding.question)
    changes = (
        _change_of(text, by_question[text.question], answers, gate, is_diff)
        for text in counted(texts, "judging text", "answers")
        if text.question not in rerouted
    )
    return [change for change in changes if change]
