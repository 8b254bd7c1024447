"""Entries of a baseline that are no longer true."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from ga_conformance import registry
from ga_conformance.contract.questions import Question
from ga_conformance.suite.catalogue import catalogue
from ga_conformance.support.text import clip, count
from ga_conformance.verdicts.baseline import AcceptedAnswer
from ga_conformance.verdicts.examining import Examination
from ga_conformance.verdicts.observation import EVERYTHING, UNEXCUSED, WITHOUT_VALUE, Seen
from ga_conformance.verdicts.text_review import giving_text


def undone_fixes(found: Examination, with_asked: bool = False) -> list[str]:
    """Those that only the rows run for evidence show, or with `with_asked` any rows."""
    cells = found.evidence.values + (found.asked.values if with_asked else [])
    back = {cause for cell in cells for cause in found.gate.undone(cell)}
    return [f"the accepted fix of {name} is undone in {skill}" for name, skill in sorted(back)]


def shown_again(found: Examination) -> list[str]:
    """The entries of `skipped` that the implementation has outgrown."""
    answers = found.answers
    gives = giving_text(answers, found.asked.plan.questions)
    skipped = {cell.topic for cell in found.asked.values if cell.seen is Seen.NOT_SHOWN}

    def is_shown(entry: str) -> bool:
        skill, _, name = entry.rpartition(": ")
        if name == EVERYTHING:
            return answers.has(skill)
        return name in answers.implementation.shows(skill) or (
            name == "text" and gives.get(skill, False)
        )

    return [entry for entry in sorted(found.gate.baseline.skipped - skipped) if is_shown(entry)]


def is_gone(cell_id: str, found: Examination) -> bool:
    """For a spec value that was not observed: whether its suite was run whole, and lacks it."""
    suite = cell_id.partition("/")[0]
    ids = (f"{row.id}:{e.column}" for row in found.chosen.rows for e in row.expected)
    return suite in found.chosen.whole_suites and cell_id not in ids


def unasked(found: Examination) -> Iterator[tuple[Question, AcceptedAnswer, bool]]:
    """Each kept answer that this run did not ask, and whether nothing asks it any more."""
    chosen, answers, asked = found.chosen, found.answers, set(found.asked.plan.questions)
    is_whole = chosen.is_whole and not answers.implementation.recorded_with
    for skill, kept in found.gate.baseline.answers.items():
        # Rows of skills that were not chosen, or a space that was left out, may ask it too.
        is_shared = bool(chosen.named and registry.pack_of(skill))
        is_shared |= any(
            s.skill == skill and s not in found.asked.plan.spaces for s in chosen.spaces
        )
        was_run = answers.has(skill) and chosen.includes(skill) and not is_shared
        for question in sorted(kept.keys() - asked, key=str):
            suite = kept[question].suite
            yield (
                question,
                kept[question],
                was_run and (suite in chosen.whole_suites if suite else is_whole),
            )


def of_other_suites(found: Examination) -> Iterator[str]:
    if found.chosen.is_whole and not found.chosen.named:
        suites = Counter(kept.suite for _, kept, gone in unasked(found) if kept.suite and not gone)
        for suite, number in sorted(suites.items()):
            yield (
                f"The baseline holds {count(number, 'answer')} of the suite '{suite}', which this "
                "run did not ask. If that suite is gone, run `accept` with --prune."
            )


def stale_entries(found: Examination) -> Iterator[str]:
    baseline = found.gate.baseline
    values = {cell.id: cell for cell in found.asked.values}
    yield from undone_fixes(found)
    yield from (
        f"'{entry}' is accepted as skipped, but is shown now" for entry in shown_again(found)
    )
    for cell_id, change in sorted(baseline.changes.items()):
        cell = values.get(cell_id)
        if cell and cell.seen not in (*WITHOUT_VALUE, *UNEXCUSED) and cell.value != change.value:
            was, now = clip(change.value, 200), clip(cell.value, 200)
            yield f"{cell_id} is accepted as {was}, but is {now}"
    listed = {cell for cells in baseline.partly_fixed.values() for cell in cells}
    for cell_id in sorted((listed | baseline.changes.keys()) - values.keys()):
        if is_gone(cell_id, found):
            yield f"{cell_id} is in the baseline, but in no spec"
    gone: dict[str, list[Question]] = defaultdict(list)
    for question, kept, is_unwanted in unasked(found):
        # It is no fault of the user's that a newer suite has stopped asking something.
        if is_unwanted and (kept.suite or baseline.suite_version == catalogue().version):
            gone[question.skill].append(question)
    for skill, questions in gone.items():
        yield (
            f"the baseline holds {count(len(questions), 'answer')} of {skill} that nothing asks "
            f"any more, such as '{clip(questions[0].subject, 200)}'"
        )
