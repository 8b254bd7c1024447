"""The baseline that would make a run green."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ga_conformance.contract.questions import Answer, Question
from ga_conformance.suite.catalogue import catalogue
from ga_conformance.support.errors import UserError, unknown
from ga_conformance.support.text import clip
from ga_conformance.verdicts import stale
from ga_conformance.verdicts.baseline import Accepted, AcceptedAnswer, Baseline, Why
from ga_conformance.verdicts.examining import Examination
from ga_conformance.verdicts.gate import Gate
from ga_conformance.verdicts.observation import NOT_THERE, UNEXCUSED, Observation, Seen, topic_of
from ga_conformance.verdicts.result import Cause, State, TextUse
from ga_conformance.verdicts.ruling import unbelieved
from ga_conformance.verdicts.text_review import giving_text, varying_among


@dataclass(frozen=True)
class Decision:
    """What the maintainer says with `accept`."""

    #: Why the regressions are intended, or why the defects in `vouch` are fixed.
    reason: str = ""
    vouch: Sequence[str] = ()
    #: Whether to drop what belongs to suites that this run does not have.
    prune: bool = False


def _vouched_for(found: Examination, decision: Decision) -> Iterator[Cause]:
    for name in decision.vouch:
        if name not in catalogue().defects:
            raise UserError(unknown("defect", name, catalogue().defects))
        causes = [Cause(name, skill) for skill in catalogue().defects[name].skills]
        gone = [
            cause
            for cause in causes
            if found.standings[cause].can_be_vouched or found.standings[cause].proved is State.FIXED
        ]
        if not gone:
            still = next((q for cause in causes for q in found.still_showing(cause)), None)
            why = "its witnesses are as before, or cannot be seen"
            why = f"it still shows in {clip(str(still), 200)}" if still else why
            raise UserError(f"you cannot vouch for {name}: {why}")
        yield from gone


def _whole_fixes(found: Examination, decision: Decision, new: Baseline) -> None:
    """A fix stays accepted until it is seen to be undone, even in a build that lacks its skill."""
    old, standings = found.gate.baseline, found.standings
    ours = {cause for cause in standings if cause.defect in catalogue().defects}
    back = {cause for cause in ours if standings[cause].is_present}
    vouched = dict.fromkeys(_vouched_for(found, decision), decision.reason)
    new.fixed = old.fixed - back | {c for c in ours if standings[c].proved is State.FIXED}
    new.vouched = {
        cause: reason
        for cause, reason in (old.vouched | vouched).items()
        if cause not in back and (cause in vouched or cause not in new.fixed)
    }
    new.fixed -= new.vouched.keys()
    new.open = old.open | {c for c in standings if found.answers.has(c.skill)}


def _entry(cell: Observation, found: Examination, new: Gate, reason: str) -> Accepted | None:
    """What the new baseline must hold for a cell that has a value."""
    if cell.seen in UNEXCUSED or unbelieved(cell, found.standings, found.gate):
        fresh = (Why.INTENDED, reason) if cell.seen is Seen.WRONG else (Why.REVIEWED, "")
        why, _, because, _ = found.gate.excuse(cell) or (fresh[0], "", fresh[1], "")
        return Accepted(why, cell.value, because, cell.skill if cell.row else "")
    if cell.seen is Seen.FIXED and not all(map(new.accepts, cell.causes)):
        return Accepted(Why.PARTLY_FIXED, cell.value)
    return Accepted(Why.NOTED, cell.value) if cell.seen is Seen.NEW else None


def _filed_under(cause: Cause, found: Examination, new: Gate) -> Cause:
    """A fix can reach a skill that its defect is not listed for."""
    own = [Cause(cause.defect, skill) for skill in found.defects[cause.defect].skills]
    return cause if cause in own else next(c for c in own if not new.accepts(c))


def _spec_values(found: Examination, decision: Decision, new: Baseline) -> None:
    old, gate = found.gate.baseline, Gate(new)
    seen = [cell for cell in found.asked.values if cell.seen not in NOT_THERE]
    judged, suites = {cell.id for cell in seen}, {row.suite for row in found.chosen.rows}

    def stays(cell_id: str) -> bool:
        is_foreign = decision.prune and cell_id.partition("/")[0] not in suites
        return cell_id not in judged and not is_foreign and not stale.is_gone(cell_id, found)

    new.changes = {cell: change for cell, change in old.changes.items() if stays(cell)}
    for cause, cells in old.partly_fixed.items():
        if not gate.accepts(cause) and (kept := {c: v for c, v in cells.items() if stays(c)}):
            new.partly_fixed[cause] = kept
    for cell in seen:
        entry = _entry(cell, found, gate, decision.reason)
        if entry and entry.why is Why.PARTLY_FIXED:
            for cause in (cause for cause in cell.causes if not gate.accepts(cause)):
                new.partly_fixed.setdefault(_filed_under(cause, found, gate), {})[cell.id] = (
                    cell.value
                )
        elif entry:
            new.changes[cell.id] = entry


def _text_uses(found: Examination) -> dict[str, TextUse]:
    """Each skill that gives text is asked a second time, lest we keep what varies."""
    answers, questions = found.answers, found.asked.plan.questions
    gives = giving_text(answers, questions)
    varies = varying_among(answers, questions)
    given = {skill: TextUse.VARIES if skill in varies else TextUse.COMPARED for skill in gives}
    return {skill: given[skill] if gives[skill] else TextUse.NOT_GIVEN for skill in gives}


def _kept(
    question: Question, answer: AcceptedAnswer, before: AcceptedAnswer | None, found: Examination
) -> AcceptedAnswer:
    """With who asks it. A run of a part of the suite does not know all who do."""
    plan, chosen = found.asked.plan, found.chosen
    row, is_example = plan.listed.get(question), question in plan.example_set
    is_own = row is not None and not row.bundled and not is_example and question not in plan.bulk
    listed, suite = row is not None or is_example, row.suite if row and is_own else ""
    if before and (chosen.named or not chosen.is_whole):
        listed, suite = listed or before.listed, before.suite and suite
    return answer._replace(listed=listed, suite=suite)


def _answers(found: Examination, decision: Decision, new: Baseline) -> None:
    old, gate, uses = found.gate.baseline, Gate(new), _text_uses(found)
    silent = {
        skill
        for skill, use in uses.items()
        if use is TextUse.NOT_GIVEN and old.seen.get(skill) is TextUse.COMPARED
    }
    new.skipped.update(topic_of(skill, "text") for skill in silent)
    new.seen = old.seen | {
        skill: use
        for skill, use in uses.items()
        if skill not in silent and (use is not TextUse.NOT_GIVEN or "." not in skill)
    }
    cells: dict[Question | None, dict[str, Accepted]] = defaultdict(dict)
    for cell in found.asked.cells:
        if cell.seen not in NOT_THERE and (entry := _entry(cell, found, gate, decision.reason)):
            cells[cell.question][cell.column] = entry
    new.answers = {skill: {} for skill in (*old.answers, *uses)}
    for question, kept, is_unwanted in stale.unasked(found):
        if not is_unwanted and not (decision.prune and kept.suite):
            new.answers[question.skill][question] = kept
    for question in found.asked.plan.questions:
        reply, before = found.answers.replies.get(question), old.answer_to(question)
        if isinstance(reply, Answer):
            text = reply.text if uses[question.skill] is TextUse.COMPARED else None
            text = before.text if before and question.skill in silent else text
            if text is not None or question in cells:
                answer = AcceptedAnswer(text, cells.get(question, {}), listed=False)
                new.answers[question.skill][question] = _kept(question, answer, before, found)
        elif before:
            new.answers[question.skill][question] = before


def accepted_baseline(found: Examination, decision: Decision) -> Baseline:
    """What the run did not look at is carried over. Call it while the implementation is open."""
    new = Baseline(catalogue().version)
    hidden = (c for c in found.asked.values + found.gaps if c.seen is Seen.NOT_SHOWN)
    new.skipped = found.gate.baseline.skipped - set(stale.shown_again(found))
    new.skipped.update(cell.topic for cell in hidden)
    _whole_fixes(found, decision, new)
    _spec_values(found, decision, new)
    _answers(found, decision, new)
    return new
