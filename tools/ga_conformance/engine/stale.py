"""Find the entries of a baseline that are no longer true, or that nothing asks any more."""

from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from ga_conformance.baseline.model import EVERYTHING, AcceptedAnswer
from ga_conformance.engine.change import WHOLE_TEXT
from ga_conformance.engine.examination import Examination
from ga_conformance.engine.text.comparing import giving_text
from ga_conformance.oracles.reasons import ChangeKind
from ga_conformance.pack_api.questions import Question
from ga_conformance.support.text import clip, count


class Unasked(NamedTuple):
    """An accepted answer that this run did not ask for."""

    question: Question
    accepted: AcceptedAnswer
    #: Whether nothing asks for it any more. If false, a wider run may.
    is_unwanted: bool


def shown_again(examination: Examination) -> list[str]:
    """Return the entries of `skipped` whose cells the implementation now shows."""
    answers, asked = examination.answers, examination.asked
    still_missing = {value.topic for value in asked.values if value.kind is ChangeKind.MISSING}

    def is_shown(entry: str) -> bool:
        skill, _, cell = entry.rpartition(": ")
        if not examination.selection.includes(skill):
            return False
        if cell == EVERYTHING:
            return answers.has(skill)
        if cell == WHOLE_TEXT and giving_text(answers, asked.plan.questions).get(skill):
            return True
        return cell in answers.implementation.shows(skill)

    return list(filter(is_shown, sorted(examination.gate.baseline.skipped - still_missing)))


def is_in_no_spec(value_id: str, examination: Examination) -> bool:
    """Whether a spec value's suite was run whole, and no longer has it."""
    selection = examination.selection
    ids = (f"{row.id}:{e.column}" for row in selection.rows for e in row.expected)
    return value_id.partition("/")[0] in selection.whole_suites and value_id not in ids


def unasked_answers(examination: Examination) -> Iterator[Unasked]:
    """Yield each accepted answer that this run did not ask for."""
    selection, answers, plan = examination.selection, examination.answers, examination.asked.plan
    packs = answers.suite.packs
    unasked: dict[str, dict[Question, AcceptedAnswer]] = defaultdict(dict)
    for question, answer in examination.gate.not_among(plan.questions):
        unasked[question.skill][question] = answer
    has_all_of_ours = selection.is_whole and not answers.implementation.recorded_with
    for skill, accepted in unasked.items():
        # The rows of a skill that was not chosen may ask this skill too.
        may_lack_rows = selection.named and packs.pack_of(skill)
        was_run = answers.has(skill) and selection.includes(skill) and not may_lack_rows
        spaces = (s for s in (*packs.spaces, *plan.spared) if s.skill == skill)
        elsewhere = {q for space in spaces if space not in plan.spaces for q in space.questions}
        for question in sorted(accepted, key=str):
            suite = accepted[question].suite
            is_covered = suite in selection.whole_suites if suite else has_all_of_ours
            is_wanted = question in elsewhere or plan.surveys.is_spared(question)
            yield Unasked(question, accepted[question], was_run and is_covered and not is_wanted)


def _stale_values(examination: Examination) -> Iterator[str]:
    """Yield a sentence for each accepted spec value that has changed back, or is in no spec.

    One that has changed to something unexplained has a finding instead.
    """
    baseline = examination.gate.baseline
    values = {str(change.place): change for change in examination.asked.values}
    for value_id, entry in sorted(baseline.changes.items()):
        change = values.get(value_id)
        if (
            change
            and change.has_value
            and not change.is_unexplained
            and change.value != entry.value
        ):
            was, now = clip(entry.value, 200), clip(change.value, 200)
            yield f"{value_id} is accepted as {was}, but is {now}"
    partly_fixed = {value_id for own in baseline.partly_fixed.values() for value_id in own}
    ours = {row.suite for row in examination.selection.rows if row.bundled}
    for value_id in sorted((partly_fixed | baseline.changes.keys()) - values.keys()):
        if value_id.partition("/")[0] not in ours and is_in_no_spec(value_id, examination):
            yield f"{value_id} is in the baseline, but in no spec"


def stale_entries(examination: Examination) -> Iterator[str]:
    """Yield a sentence for each entry that the next `accept` would have to drop or correct.

    What our own suite has stopped asking is no fault of the user's, and is dropped in silence.
    """
    for entry in shown_again(examination):
        yield f"'{entry}' is accepted as skipped, but is shown now"
    yield from _stale_values(examination)
    unwanted: dict[str, list[Question]] = defaultdict(list)
    for question, accepted, is_unwanted in unasked_answers(examination):
        if is_unwanted and accepted.suite:
            unwanted[question.skill].append(question)
    for skill, questions in unwanted.items():
        yield (
            f"the baseline holds {count(len(questions), 'answer')} of {skill} that nothing asks "
            f"any more, such as '{clip(questions[0].subject, 200)}'"
        )
