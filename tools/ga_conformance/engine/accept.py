"""The baseline that would make a run green."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from ga_conformance.baseline.model import Accepted, AcceptedAnswer, Baseline, TextUse, Why, topic_of
from ga_conformance.contract.questions import Answer, Question
from ga_conformance.engine import coverage, stale
from ga_conformance.engine.examination import Examination
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.observation import Observation
from ga_conformance.engine.rules import Case
from ga_conformance.engine.texts import giving_text, varying_among
from ga_conformance.engine.unchanged import is_as_at_pin
from ga_conformance.knowledge.oracle import Cause, Change
from ga_conformance.results.tickets import State
from ga_conformance.support.errors import UserError, unknown
from ga_conformance.support.text import clip


class Decision(NamedTuple):
    """What the maintainer says with `accept`."""

    #: Why the regressions are intended, or why the defects in `vouch` are fixed.
    reason: str = ""
    vouch: Sequence[str] = ()
    #: Whether to drop what belongs to suites that this run does not have.
    prune: bool = False


def _vouched_for(found: Examination, name: str) -> list[Cause]:
    defects, standings = found.gate.suite.defects, found.standings
    if name not in defects:
        raise UserError(unknown("defect", name, defects))
    causes = [Cause(name, skill) for skill in defects[name].skills]
    gone = [c for c in causes if standings[c].can_be_vouched or standings[c].proved is State.FIXED]
    if not gone:
        still = next((q for cause in causes for q in found.still_showing(cause)), None)
        why = "its witnesses are as before, or cannot be seen"
        why = f"it still shows in {clip(str(still), 200)}" if still else why
        raise UserError(f"you cannot vouch for {name}: {why}")
    return gone


def _whole_fixes(found: Examination, decision: Decision, new: Baseline) -> None:
    """A fix stays accepted until it is seen to be undone, even in a build that lacks its skill."""
    old, standings = found.gate.baseline, found.standings
    ours = {cause for cause in standings if cause.defect in found.gate.suite.defects}
    back = {cause for cause in ours if standings[cause].is_present}
    vouched = {c: decision.reason for name in decision.vouch for c in _vouched_for(found, name)}
    new.fixed = old.fixed - back | {c for c in ours if standings[c].proved is State.FIXED}
    new.vouched = {
        cause: reason
        for cause, reason in (old.vouched | vouched).items()
        if cause not in back and (cause in vouched or cause not in new.fixed)
    }
    new.fixed -= new.vouched.keys()
    new.open = old.open | {c for c in standings if found.answers.has(c.skill)}


def _entry(seen: Observation, found: Examination, new: Gate, reason: str) -> Accepted | None:
    """What the new baseline must hold for a cell that is there."""
    case, (skill, _, question, row, *_) = Case(seen, found.standings, found.gate), seen.cell
    if seen.is_unexplained or case.doubted:
        why = (Why.INTENDED, reason) if seen.change is Change.WRONG else (Why.REVIEWED, "")
        why = (case.excuse.why, case.excuse.reason) if case.excuse else why
        return Accepted(why[0], seen.value, why[1], skill if row else "")
    if case.is_fix and not all(map(new.accepts, seen.causes)):
        return Accepted(Why.PARTLY_FIXED, seen.value)
    if seen.change is not Change.SAME or row or question is None:
        return None
    is_pinned = new.suite.oracles[question.skill].pinned(question) is not None
    return None if is_pinned and seen.was == seen.now else Accepted(Why.NOTED, seen.value)


def _filed_under(seen: Observation, found: Examination, new: Gate) -> Iterator[Cause]:
    """A fix can reach a skill that its defect is not listed for."""
    for cause in (cause for cause in seen.causes if not new.accepts(cause)):
        own = [Cause(cause.defect, skill) for skill in found.defects[cause.defect].skills]
        yield cause if cause in own else next(c for c in own if not new.accepts(c))


def _spec_values(found: Examination, decision: Decision, gate: Gate) -> None:
    old, new = found.gate.baseline, gate.baseline
    values = {str(seen.cell): seen for seen in found.asked.values if seen.is_there}
    suites = {row.suite for row in found.chosen.rows}

    def stays(cell_id: str) -> bool:
        is_foreign = decision.prune and cell_id.partition("/")[0] not in suites
        return cell_id not in values and not is_foreign and not stale.is_gone(cell_id, found)

    new.changes = {cell: change for cell, change in old.changes.items() if stays(cell)}
    for cause, cells in old.partly_fixed.items():
        if not gate.accepts(cause) and (kept := {c: v for c, v in cells.items() if stays(c)}):
            new.partly_fixed[cause] = kept
    for cell_id, seen in values.items():
        entry = _entry(seen, found, gate, decision.reason)
        if entry and entry.why is Why.PARTLY_FIXED:
            for cause in _filed_under(seen, found, gate):
                new.partly_fixed.setdefault(cause, {})[cell_id] = seen.value
        elif entry:
            new.changes[cell_id] = entry


def _text_uses(found: Examination, new: Baseline) -> dict[str, TextUse]:
    """Each skill that gives text is asked a second time, lest we keep what varies."""
    answers, questions = found.answers, found.asked.plan.questions
    varies, uses = varying_among(answers, questions), {}
    new.seen = dict(found.gate.baseline.seen)
    for skill, gives in giving_text(answers, questions).items():
        given = TextUse.VARIES if skill in varies else TextUse.COMPARED
        uses[skill] = given if gives else TextUse.NOT_GIVEN
        if not gives and found.gate.text_use(skill) is TextUse.COMPARED:
            new.skipped.add(topic_of(skill, "text"))
        elif gives or "." not in skill:
            new.seen[skill] = uses[skill]
    return uses


def _answers(found: Examination, decision: Decision, gate: Gate) -> None:
    new, plan, chosen = gate.baseline, found.asked.plan, found.chosen
    uses = _text_uses(found, new)
    cells: dict[Question | None, dict[str, Accepted]] = defaultdict(dict)
    for seen in found.asked.cells:
        if seen.is_there and (entry := _entry(seen, found, gate, decision.reason)):
            cells[seen.cell.question][seen.cell.name] = entry
    new.answers = {skill: {} for skill in (*found.gate.baseline.answers, *uses)}
    for question, kept, is_unwanted in stale.unasked(found):
        if not is_unwanted and not (decision.prune and kept.suite):
            new.answers[question.skill][question] = kept
    examples, ours = set(plan.examples), set(chain(plan.examples, *plan.spaces.values()))
    for question in plan.questions:
        reply, before = found.answers.replies.get(question), found.gate.answer_to(question)
        if not isinstance(reply, Answer):
            if before:
                new.answers.setdefault(question.skill, {})[question] = before
            continue
        text = reply.text if uses[question.skill] is TextUse.COMPARED else None
        if before and topic_of(question.skill, "text") in new.skipped:
            text = before.text
        row = plan.listed.get(question)
        listed = row is not None or question in examples
        suite = row.suite if row and not row.bundled and question not in ours else ""
        if before and (chosen.named or not chosen.is_whole):  # others may ask it too
            listed, suite = listed or before.listed, before.suite and suite
        if text is not None or question in cells:
            as_at_pin = not listed and is_as_at_pin(gate.suite, question, reply.cells)
            answer = AcceptedAnswer(text, cells.get(question, {}), listed, suite, as_at_pin)
            new.answers[question.skill][question] = answer


def accepted_baseline(found: Examination, decision: Decision) -> Baseline:
    """What the run did not look at is carried over. Call it while the implementation is open."""
    suite = found.gate.suite
    new = Baseline(suite.version)
    new.skipped = found.gate.baseline.skipped - set(stale.shown_again(found))
    new.skipped.update(
        s.topic for s in found.asked.values if s.change is Change.MISSING and s.is_due
    )
    new.skipped.update(seen.topic for seen in coverage.gaps(found))
    _whole_fixes(found, decision, new)
    _spec_values(found, decision, gate := Gate(suite, new))
    _answers(found, decision, gate)
    return new
