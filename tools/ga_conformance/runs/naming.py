"""The names that reports give to outcomes. `check` and `diff` differ only in these."""

from collections.abc import Mapping

from ga_conformance.contract.questions import UNREAD
from ga_conformance.engine.rules import Outcome
from ga_conformance.knowledge.certainty import IN_NEW_WORDS
from ga_conformance.knowledge.oracle import Change
from ga_conformance.results.findings import Finding, Gating, Verdict

_IN_CHECK_AND_DIFF = {
    Change.SAME: (Verdict.PASS, Verdict.SAME),
    Change.KNOWN: (Verdict.KNOWN, Verdict.SAME),
    Change.FIXED: (Verdict.FIXED, Verdict.EXPLAINED),
    Change.ALTERNATIVE: (Verdict.PASS, Verdict.EXPLAINED),
    Change.WRONG: (Verdict.REGRESSED, Verdict.UNEXPLAINED),
    Change.UNPROVED: (Verdict.REVIEW, Verdict.REVIEW),
    Change.FAILED: (Verdict.ERROR, Verdict.ERROR),
    Change.MISSING: (Verdict.SKIPPED, Verdict.SKIPPED),
}
IN_CHECK: Mapping[Change, Verdict] = {c: names[0] for c, names in _IN_CHECK_AND_DIFF.items()}
IN_DIFF: Mapping[Change, Verdict] = {c: names[1] for c, names in _IN_CHECK_AND_DIFF.items()}


def _finding(outcome: Outcome, names: Mapping[Change, Verdict]) -> Finding:
    seen = outcome.seen
    skill, name, question, row, table, *_ = seen.cell
    is_theory = row and not row.asks and seen.change is Change.SAME and not seen.basis.reads
    return Finding(
        row.id if row else str(question or skill),
        name,
        Verdict.THEORY if is_theory else names[seen.change],
        outcome.gating,
        None if seen.was is UNREAD else seen.was,
        None if seen.now is UNREAD else seen.now,
        has_value=seen.has_value,
        label=row.label if row else question.subject if question else "",
        causes=seen.causes,
        topic=seen.topic,
        note=seen.note,
        path=row.path if row else None,
        line=0 if row is None else row.line if row.asks else row.expectation(name).line,
        table=table,
        question=question,
        skill=skill,
        bundled=bool(row and row.bundled),
        spec=row,
        speaks_for=seen.basis.speaks_for,
        is_in_new_words=seen.is_unread or seen.note == IN_NEW_WORDS,
    )


def in_check(outcome: Outcome) -> Finding:
    """Here the baseline is what is expected, so what it accepts passes."""
    (seen, gating, left), found = outcome, _finding(outcome, IN_CHECK)
    if left:
        found.expected = left.value
    elif seen.change is Change.ALTERNATIVE and seen.note:  # a survey's near tie
        found.note = seen.topic
    elif seen.change is Change.ALTERNATIVE:
        found.note, found.is_equally_right = (
            "not the expected value, but an equally right one",
            True,
        )
    elif gating is Gating.ACCEPTED and seen.is_unread:
        found.verdict, found.note = Verdict.SKIPPED, "accepted as unreadable; its text guards it"
    elif gating is Gating.ACCEPTED and seen.is_unexplained:
        found.verdict = Verdict.PASS
    return found


def in_diff(outcome: Outcome, is_reversed: bool) -> Finding:
    """If `is_reversed`, the side under test is A."""
    found = _finding(outcome, IN_DIFF)
    if outcome.seen.is_unread and not found.path:
        found.actual = None
    if is_reversed:
        found.expected, found.actual = found.actual, found.expected
    return found
