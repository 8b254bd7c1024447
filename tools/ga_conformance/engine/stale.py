"""Entries of a baseline that are no longer true."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from ga_conformance.baseline.model import EVERYTHING, AcceptedAnswer
from ga_conformance.contract.questions import Question
from ga_conformance.engine.examination import Examination
from ga_conformance.engine.gate import Gate
from ga_conformance.engine.observation import Observation
from ga_conformance.engine.texts import giving_text
from ga_conformance.knowledge.oracle import Change
from ga_conformance.support.text import clip, count


def undone_fixes(gate: Gate, values: Iterable[Observation]) -> list[str]:
    """For rows that were run only as evidence, and so give no finding."""
    back = {cause for seen in values for cause in gate.undone(seen)}
    return [f"the accepted fix of {name} is undone in {skill}" for name, skill in sorted(back)]


def shown_again(found: Examination) -> list[str]:
    """The entries of `skipped` that the implementation has outgrown."""
    answers = found.answers
    still = {seen.topic for seen in found.asked.values if seen.change is Change.MISSING}

    def is_shown(entry: str) -> bool:
        skill, _, name = entry.rpartition(": ")
        if not found.chosen.includes(skill):
            return False
        if name == "text" and giving_text(answers, found.asked.plan.questions).get(skill):
            return True
        return (
            answers.has(skill)
            if name == EVERYTHING
            else name in answers.implementation.shows(skill)
        )

    return list(filter(is_shown, sorted(found.gate.baseline.skipped - still)))


def is_gone(cell_id: str, found: Examination) -> bool:
    """For a spec value that was not observed: whether its suite was run whole, and lacks it."""
    ids = (f"{row.id}:{e.column}" for row in found.chosen.rows for e in row.expected)
    return cell_id.partition("/")[0] in found.chosen.whole_suites and cell_id not in ids


def unasked(found: Examination) -> Iterator[tuple[Question, AcceptedAnswer, bool]]:
    """Each kept answer that this run did not ask, and whether nothing asks it any more."""
    chosen, answers, plan = found.chosen, found.answers, found.asked.plan
    packs, asked = found.gate.suite.packs, set(plan.questions)
    is_whole = chosen.is_whole and not answers.implementation.recorded_with
    for skill, kept in found.gate.baseline.answers.items():
        other = packs.other_name(skill)
        rest = sorted(
            (q for q in kept.keys() - asked if q._replace(skill=other) not in asked), key=str
        )
        # Rows of skills that were not chosen, or a space that was left out, may ask it too.
        was_run = (
            answers.has(skill)
            and chosen.includes(skill)
            and not (chosen.named and packs.pack_of(skill))
        )
        spaces = (*packs.spaces, *plan.spared)
        left_out = (s for s in spaces if rest and s.skill == skill and s not in plan.spaces)
        elsewhere = {question for space in left_out for question in space.questions}
        for question in rest:
            suite = kept[question].suite
            is_covered = suite in chosen.whole_suites if suite else is_whole
            is_unwanted = was_run and is_covered and question not in elsewhere
            yield question, kept[question], is_unwanted and not plan.surveys.is_spared(question)


def stale_entries(found: Examination) -> Iterator[str]:
    baseline = found.gate.baseline
    values = {str(seen.cell): seen for seen in found.asked.values}
    yield from undone_fixes(found.gate, found.evidence.values)
    yield from (
        f"'{entry}' is accepted as skipped, but is shown now" for entry in shown_again(found)
    )
    for cell_id, change in sorted(baseline.changes.items()):
        seen = values.get(cell_id)
        if seen and seen.has_value and not seen.is_unexplained and seen.value != change.value:
            was, now = clip(change.value, 200), clip(seen.value, 200)
            yield f"{cell_id} is accepted as {was}, but is {now}"
    listed = {cell for cells in baseline.partly_fixed.values() for cell in cells}
    # A newer suite may have dropped a value from one of its own specs.
    is_older = baseline.suite_version < found.gate.suite.version
    revised = {row.suite for row in found.chosen.rows if row.bundled and is_older}
    for cell_id in sorted((listed | baseline.changes.keys()) - values.keys()):
        if is_gone(cell_id, found) and cell_id.partition("/")[0] not in revised:
            yield f"{cell_id} is in the baseline, but in no spec"
    gone: dict[str, list[Question]] = defaultdict(list)
    for question, kept, is_unwanted in unasked(found):
        # It is no fault of the user's that a newer suite has stopped asking something.
        if is_unwanted and (kept.suite or baseline.suite_version == found.gate.suite.version):
            gone[question.skill].append(question)
    for skill, questions in gone.items():
        yield (
            f"the baseline holds {count(len(questions), 'answer')} of {skill} that nothing asks "
            f"any more, such as '{clip(questions[0].subject, 200)}'"
        )
