"""Accepted answers that are lost may be replaced only by a run that asks them all again."""

from collections.abc import Iterator

from ga_conformance.baseline.model import Loss, TextUse
from ga_conformance.engine.examination import Examination
from ga_conformance.engine.text.comparing import giving_text
from ga_conformance.support.errors import UserError


def _lacking(examination: Examination, loss: Loss, prune: bool) -> Iterator[str]:
    """What this run would need, to replace them."""
    selection, answers, skill = examination.selection, examination.answers, loss.skill
    if not selection.includes(skill):
        yield f"--skill {skill}, or no --skill at all"
    has = {row.suite for row in selection.rows if not row.bundled} | (
        {""} if selection.is_whole else set()
    )
    for suite in () if prune else sorted((loss.suites or {""}) - has):
        name = f"the suite '{suite}'" if suite else "the bundled suite"
        yield f"{name}, or --prune to give up its answers"
    gives = giving_text(answers, examination.asked.plan.questions)
    is_given = any(map(gives.get, answers.suite.packs.addresses_like(skill)))
    had_text = examination.gate.text_use(skill) is TextUse.COMPARED
    if not (prune or (is_given if had_text else answers.has(skill))):
        yield f"an implementation that gives the answers of {skill}, or --prune if they are gone"


def check_losses(examination: Examination, prune: bool) -> None:
    baseline = examination.gate.baseline
    for loss in baseline.losses:
        if needed := next(_lacking(examination, loss, prune), None):
            raise UserError(
                f"{baseline.path} was not written: {loss.why}. To replace those answers, `accept` "
                f"needs {needed}"
            )
