"""`accept`: make the baseline under which a run would be green.

The new baseline starts from the old one, and keeps whatever the run did not look at. Fixes of whole
defects are settled first, as a cell that such a fix explains needs no entry of its own.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ga_conformance.baseline.model import Baseline, Why
from ga_conformance.commands.accept.answers import add_answers, entry_for
from ga_conformance.commands.accept.asked import add_what_was_asked
from ga_conformance.commands.accept.losses import check_losses
from ga_conformance.commands.accept.probes import accepted_probes
from ga_conformance.commands.accept.regressions import undone_fixes
from ga_conformance.engine import stale
from ga_conformance.engine.examination import Examination
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.standings import State
from ga_conformance.oracles.oracle import Cause
from ga_conformance.oracles.reasons import ChangeKind, Reason
from ga_conformance.support.errors import UserError, unknown
from ga_conformance.support.text import clip


class Decision(NamedTuple):
    """What the maintainer says with `accept`."""

    #: Why the regressions are intended, or why the defects in `vouch` are fixed.
    reason: str = ""
    vouch: Sequence[str] = ()
    #: Whether to drop what belongs to suites that this run does not have.
    prune: bool = False


def _asked_skills(examination: Examination) -> set[str]:
    """Name the skills with defects that the run is about. Others were asked only for witnesses."""
    plan, suite = examination.asked.plan, examination.gate.suite
    skills = {skill for defect in examination.defects.values() for skill in defect.skills}
    if not examination.selection.examples:
        skills &= {*map(suite.skill_of, plan.rows), *(q.owner for q in plan.questions)}
    return set(filter(examination.selection.includes, skills))


def _vouched_for(examination: Examination, name: str) -> list[Cause]:
    """Return the defect in each skill from which it may be gone, or refuse to vouch for it."""
    if name not in (defects := examination.gate.suite.defects):
        raise UserError(unknown("defect", name, defects))
    asked = _asked_skills(examination)
    causes = [Cause(name, skill) for skill in examination.defects[name].skills if skill in asked]
    if not causes:
        raise UserError(f"you cannot vouch for {name}: this run asks none of its skills")
    if gone := [cause for cause in causes if examination.standings[cause].may_be_gone]:
        return gone
    why = "its witnesses are as before, or cannot be seen"
    if showing := [question for cause in causes for question in examination.still_showing(cause)]:
        why = f"it still shows in {clip(str(showing[0]), 200)}"
    raise UserError(f"you cannot vouch for {name}: {why}")


def _add_whole_fixes(examination: Examination, decision: Decision, new: Baseline) -> None:
    """Settle which defects are gone. A fix stays accepted until it is seen to be undone."""
    old, asked = examination.gate.baseline, _asked_skills(examination)
    standings = {c: one for c, one in examination.standings.items() if c.skill in asked}
    catalogued = {cause for cause in standings if cause.defect in examination.gate.suite.defects}
    present = {cause for cause in catalogued if standings[cause].is_present}
    proved = {cause for cause in catalogued if standings[cause].proved is State.FIXED}
    new.fixed = (old.fixed - present) | proved
    # A proof takes the place of an earlier word, but not of one that is given now.
    new.vouched = {
        cause: reason
        for cause, reason in old.vouched.items()
        if cause not in present and cause not in new.fixed
    }
    for name in decision.vouch:
        new.vouched |= dict.fromkeys(_vouched_for(examination, name), decision.reason)
    new.fixed -= new.vouched.keys()
    new.open = old.open | {cause for cause in standings if examination.answers.has(cause.skill)}


def _filed_under(causes: frozenset[Cause], examination: Examination, new: Gate) -> Iterator[Cause]:
    """Yield where a partial fix is filed. It can reach a skill that its defect does not list."""
    for cause in (cause for cause in causes if not new.accepts(cause)):
        own = [Cause(cause.defect, skill) for skill in examination.defects[cause.defect].skills]
        yield cause if cause in own else next(c for c in own if not new.accepts(c))


def _add_spec_values(examination: Examination, decision: Decision, gate: Gate) -> None:
    """Give the new baseline, which `gate` holds, an entry for each spec value that needs one."""
    old, new = examination.gate.baseline, gate.baseline
    findings = {str(f.change.place): f for f in examination.value_findings if f.change.is_there}
    suites = {row.suite for row in examination.selection.rows}

    def is_kept(value_id: str) -> bool:
        is_pruned = decision.prune and value_id.partition("/")[0] not in suites
        return not (value_id in findings or is_pruned or stale.is_in_no_spec(value_id, examination))

    new.changes = {value_id: entry for value_id, entry in old.changes.items() if is_kept(value_id)}
    for cause, values in old.partly_fixed.items():
        kept = {value_id: value for value_id, value in values.items() if is_kept(value_id)}
        if kept and not gate.accepts(cause):
            new.partly_fixed[cause] = kept
    for value_id, finding in findings.items():
        entry = entry_for(finding, gate, decision.reason)
        if entry and entry.why is Why.PARTLY_FIXED:
            for cause in _filed_under(finding.change.causes, examination, gate):
                new.partly_fixed.setdefault(cause, {})[value_id] = entry.value
        elif entry:
            new.changes[value_id] = entry


def _add_gaps(examination: Examination, decision: Decision, new: Baseline) -> None:
    """Accept the cells and the skills that are missing, with the reason for a lost skill."""
    gate, answers = examination.gate, examination.answers
    values = (v for v in examination.asked.values if v.kind is ChangeKind.MISSING and v.is_due)
    gaps = [*values, *examination.gaps]
    new.skipped = gate.baseline.skipped - set(stale.shown_again(examination))
    new.skipped.update(gap.topic for gap in gaps)
    lost = {
        gap.place.skill
        for gap in gaps
        if gap.reason is Reason.SKILL_NOT_OFFERED and not gate.accepts_gap(gap)
        if gate.has_met(gap.place.skill)
    }
    for skill, reason in (gate.baseline.gone | dict.fromkeys(lost, decision.reason)).items():
        is_back = answers.has(skill) and examination.selection.includes(skill)
        if reason and not is_back:
            new.gone[skill] = reason


def accepted_baseline(
    examination: Examination, decision: Decision, may_upgrade: bool = True
) -> Baseline:
    """Make the new baseline. Call it while the implementation is open, as it asks some texts again.

    It takes this suite's version only if the run asked everything, and `may_upgrade`.
    """
    check_losses(examination, decision.prune)
    suite, old, selection = examination.gate.suite, examination.gate.baseline, examination.selection
    is_upgraded = may_upgrade and selection.is_whole and not selection.named
    new = Baseline(suite.version if is_upgraded else old.suite_version, version=old.version)
    _add_gaps(examination, decision, new)
    _add_whole_fixes(examination, decision, new)
    new.undone = undone_fixes(examination, new, decision.reason)
    gate = Gate(suite, new)
    _add_spec_values(examination, decision, gate)
    new.probes = accepted_probes(examination, decision.reason)
    add_answers(examination, gate, decision.reason, decision.prune)
    add_what_was_asked(examination, new)
    return new
