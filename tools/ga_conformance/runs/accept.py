"""The baseline that would make a run green."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple

from ga_conformance.baseline.model import Accepted, AcceptedAnswer, Baseline, TextUse, Why, topic_of
from ga_conformance.contract.questions import Answer, Question
from ga_conformance.engine import stale
from ga_conformance.engine.examination import Examination
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.observation import Observation
from ga_conformance.engine.rules import Case
from ga_conformance.engine.texts import giving_text
from ga_conformance.engine.unchanged import is_as_at_pin
from ga_conformance.engine.varying import varying
from ga_conformance.knowledge.oracle import Cause, Change
from ga_conformance.results.tickets import State
from ga_conformance.runs import coverage, regressions
from ga_conformance.runs.losses import check_losses
from ga_conformance.suite.suite import WHOLE_ANSWERS
from ga_conformance.support.errors import UserError, unknown
from ga_conformance.support.text import clip
from ga_conformance.texts.changes import TextChange


class Decision(NamedTuple):
    """What the maintainer says with `accept`."""

    #: Why the regressions are intended, or why the defects in `vouch` are fixed.
    reason: str = ""
    vouch: Sequence[str] = ()
    #: Whether to drop what belongs to suites that this run does not have.
    prune: bool = False


class TextVaries(Exception):
    """No baseline can make the run green, as these answers were worded in two ways."""

    def __init__(self, versions: Sequence[TextChange]) -> None:
        self.versions = versions


def _asked_skills(found: Examination) -> set[str]:
    """Others may have been asked for a defect's witnesses, but nothing of them is recorded."""
    plan, suite = found.asked.plan, found.gate.suite
    skills = {skill for defect in found.defects.values() for skill in defect.skills}
    if not found.chosen.examples:
        skills &= {*map(suite.skill_of, plan.rows), *(q.owner for q in plan.questions)}
    return set(filter(found.chosen.includes, skills))


def _vouched_for(found: Examination, name: str) -> list[Cause]:
    defects, standings = found.gate.suite.defects, found.standings
    if name not in defects:
        raise UserError(unknown("defect", name, defects))
    asked = _asked_skills(found)
    causes = [Cause(name, skill) for skill in found.defects[name].skills if skill in asked]
    if not causes:
        raise UserError(f"you cannot vouch for {name}: this run asks none of its skills")
    gone = [c for c in causes if standings[c].can_be_vouched or standings[c].proved is State.FIXED]
    if not gone:
        still = next((q for cause in causes for q in found.still_showing(cause)), None)
        why = "its witnesses are as before, or cannot be seen"
        why = f"it still shows in {clip(str(still), 200)}" if still else why
        raise UserError(f"you cannot vouch for {name}: {why}")
    return gone


def _whole_fixes(found: Examination, decision: Decision, new: Baseline) -> None:
    """A fix stays accepted until it is seen to be undone, even in a build that lacks its skill."""
    old, asked = found.gate.baseline, _asked_skills(found)
    standings = {cause: one for cause, one in found.standings.items() if cause.skill in asked}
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
    if intended := regressions.intended_entry(seen, found, reason):
        return intended
    case, (skill, _, question, row, *_) = Case(seen, found.standings, found.gate), seen.cell
    if new.suite.packs.is_surveyed(skill) and not row:
        return None  # its answer is held whole
    if seen.is_unexplained or case.doubted:
        return Accepted(Why.REVIEWED, seen.value, "", skill if row else "")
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


def _note_texts(found: Examination, new: Baseline) -> None:
    for skill, gives in giving_text(found.answers, found.asked.plan.questions).items():
        new.answers.setdefault(skill, {})
        if not gives and found.gate.text_use(skill) is TextUse.COMPARED:
            new.skipped.add(topic_of(skill, "text"))
        elif gives or "." not in skill:
            new.text_uses[skill] = TextUse.COMPARED if gives else TextUse.NOT_GIVEN
    # Of a skill that was asked nothing, we note only that it was there.
    for skill in coverage.every_skill([found.answers]) if found.chosen.examples else ():
        is_run = found.answers.has(skill) and found.chosen.includes(skill)
        if is_run and not found.gate.text_use(skill):
            new.text_uses.setdefault(skill, TextUse.NOT_GIVEN)


def _texts(found: Examination) -> dict[Question, str]:
    """The masked text of each answer that is not as the baseline holds it.

    A text that is as it was accepted has been the same in two runs, and is not asked for again.
    """
    gate, texts, unproved = found.gate, {}, {}
    for question in found.asked.plan.questions:
        text, before = found.answers.text_of(question), gate.answer_to(question)
        if text is not None and not (before and before.has_text(text)):
            texts[question] = gate.masks.apply(text)
            if not gate.accepts_text(question, text):
                unproved[question] = texts[question]
    if versions := varying(found.answers, gate.masks, unproved):
        raise TextVaries(versions)
    return texts


def _answers(found: Examination, decision: Decision, gate: Gate) -> None:
    old, new, plan, chosen = found.gate.baseline, gate.baseline, found.asked.plan, found.chosen
    new.text_uses = dict(old.text_uses)
    new.answers = {skill: {} for skill in (*old.answers, *(loss.skill for loss in old.losses))}
    _note_texts(found, new)
    texts = _texts(found)
    cells: dict[Question | None, dict[str, Accepted]] = defaultdict(dict)
    for seen in found.asked.cells:
        if seen.is_there and (entry := _entry(seen, found, gate, decision.reason)):
            cells[seen.cell.question][seen.cell.name] = entry

    def carried(kept: AcceptedAnswer) -> AcceptedAnswer:
        """The mark holds only for the suite version that made it."""
        return kept if old.suite_version == new.suite_version else kept._replace(as_at_pin=False)

    for question, kept, is_unwanted in stale.unasked(found):
        if not is_unwanted and not (decision.prune and kept.suite):
            new.answers[question.skill][question] = carried(kept)
    examples, ours = set(plan.examples), set(chain(plan.examples, *plan.spaces.values()))
    for question in plan.questions:
        if plan.surveys.is_former(question) and question not in plan.listed:
            continue
        reply, before = found.answers.replies.get(question), found.gate.answer_to(question)
        if not isinstance(reply, Answer):
            if before:
                new.answers.setdefault(question.skill, {})[question] = carried(before)
            continue
        text = texts.get(question, reply.text)
        if before and topic_of(question.skill, "text") in new.skipped:
            text = before.text
        row = plan.listed.get(question)
        listed = (
            row is not None
            or question in examples
            or gate.suite.packs.skill(question.skill).is_listed
        )
        suite = row.suite if row and not row.bundled and question not in ours else ""
        if before and (chosen.named or not chosen.is_whole):  # others may ask it too
            listed, suite = listed or before.listed, before.suite and suite
        if (held := plan.surveys.held(question)) or text is not None or question in cells:
            is_whole = text == reply.text
            as_at_pin = is_whole and not listed and is_as_at_pin(gate.suite, question, reply.cells)
            entries = regressions.still_intended(before, held) | cells.get(question, {})
            answer = AcceptedAnswer(text, entries, listed, suite, as_at_pin, held)
            new.answers[question.skill][question] = answer
    had_text = {*filter(old.has_text, old.answers), *(loss.skill for loss in old.losses)}
    for skill in had_text:  # if all that asked it is pruned, or it now goes by another name
        if new.text_uses.get(skill) is TextUse.COMPARED and not new.has_text(skill):
            new.text_uses[skill] = TextUse.NOT_GIVEN


def gone_skills(found: Examination) -> list[str]:
    """Those that the baseline has seen, and whose absence it has not accepted."""
    gate, packs = found.gate, found.gate.suite.packs
    # Format 1 does not list its skills, but all had the required ones.
    is_first = gate.baseline.suite_version < WHOLE_ANSWERS
    lacking = {
        seen.cell.skill
        for seen in chain(found.asked.values, coverage.gaps(found))
        if seen.change is Change.MISSING and seen.is_due and not gate.accepts_gap(seen)
    }
    return sorted(
        skill
        for skill in lacking
        if not found.answers.has(skill)
        and (gate.text_use(skill) or (is_first and packs.is_required(skill)))
    )


def accepted_baseline(found: Examination, decision: Decision) -> Baseline:
    """What the run did not look at is carried over. Call it while the implementation is open."""
    check_losses(found, decision.prune)
    suite = found.gate.suite
    new = Baseline(suite.version, version=found.gate.baseline.version)
    new.skipped = found.gate.baseline.skipped - set(stale.shown_again(found))
    new.skipped.update(
        s.topic for s in found.asked.values if s.change is Change.MISSING and s.is_due
    )
    new.skipped.update(seen.topic for seen in coverage.gaps(found))
    gone = found.gate.baseline.gone | dict.fromkeys(gone_skills(found), decision.reason)
    new.gone = {
        skill: reason
        for skill, reason in gone.items()
        if reason and not (found.answers.has(skill) and found.chosen.includes(skill))
    }
    new.asked, new.not_asked = dict(found.gate.baseline.asked), set(found.gate.baseline.not_asked)
    _whole_fixes(found, decision, new)
    new.undone = regressions.undone_fixes(found, new, decision.reason)
    _spec_values(found, decision, gate := Gate(suite, new))
    _answers(found, decision, gate)
    return new
