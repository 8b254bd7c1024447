"""A diff over spaces or a prompt list: every cell of every answer, keeping only what differs."""

from collections import Counter
from collections.abc import Generator, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path

from ga_conformance import registry
from ga_conformance.contract.questions import UNREAD, Answer, Question, Reply
from ga_conformance.contract.space import Space
from ga_conformance.suite.catalogue import catalogue
from ga_conformance.suite.selection import Selection
from ga_conformance.support.progress import Progress
from ga_conformance.support.text import count, plain
from ga_conformance.verdicts.diff import Diff
from ga_conformance.verdicts.plan import interleaved
from ga_conformance.verdicts.result import Finding, SpaceMap, Verdict

_ANNOUNCED = 5
_WORST_FIRST = (Verdict.ERROR, Verdict.UNEXPLAINED, Verdict.REVIEW, Verdict.EXPLAINED, Verdict.SAME)


def _count_skipped(diff: Diff, questions: Sequence[Question]) -> None:
    for skill, number in Counter(question.skill for question in questions).items():
        contract, shared = registry.skill_named(skill), diff.common.cells(skill)
        unshared = [c for c in contract.cells if c not in shared and c not in contract.optional]
        if unshared and registry.is_known(skill):
            diff.unlisted[skill][Verdict.SKIPPED] += number * len(unshared)
            where = f"Skipped in {count(number, f'{skill} question')}"
            diff.result.notices.append(
                f"{where}, as the sides do not both show or model them: {', '.join(unshared)}."
            )


def _add_point(
    drawn: SpaceMap, found: Sequence[Finding], replies: Sequence[Reply], cells: Sequence[str]
) -> None:
    verdicts = {finding.verdict for finding in found} or {Verdict.SAME}
    drawn.verdicts.append(min(verdicts, key=_WORST_FIRST.index))
    drawn.causes.append(", ".join(sorted({d for finding in found for d in finding.defects})))
    values = drawn.values
    for side, reply in zip(drawn.sides, replies, strict=True):
        for name in cells:
            value = reply.cells.get(name) if isinstance(reply, Answer) else reply.cause
            text = "(cannot be read)" if value is UNREAD else plain(value)
            side.setdefault(name, []).append(values.setdefault(text, len(values)))


def _compared(
    diff: Diff, asked: Sequence[Question], tables: Mapping[Question, str]
) -> Generator[tuple[Question, list[Reply], list[Finding]], None, None]:
    announced: Counter[Verdict] = Counter()
    with (
        Progress(f"diff over {diff.result.space}", len(asked)) as progress,
        closing(diff.sides[0].stream(asked)) as first,
        closing(diff.sides[1].stream(asked)) as second,
    ):
        for question, *replies in zip(asked, first, second, strict=True):
            found = diff.compare(question, replies, tables.get(question, ""))
            for finding in found:
                if announced[finding.verdict] < _ANNOUNCED:
                    progress.announce(f"{finding.verdict}: {question}, column {finding.column}")
                announced[finding.verdict] += 1
                progress.detail = f"{announced.total():,} not the same"
            progress.done += 1
            yield question, replies, found


def _askable(diff: Diff, questions: Sequence[Question]) -> list[Question]:
    _count_skipped(diff, questions)
    both = {s for s in {q.skill for q in questions} if all(side.has(s) for side in diff.sides)}
    # A program's own skill may have text alone.
    skills = {skill for skill in both if diff.common.cells(skill) or not registry.pack_of(skill)}
    return [question for question in questions if question.skill in skills]


def _unrecorded(diff: Diff, spaces: Sequence[Space]) -> set[Question]:
    """A recording may lack a newer space. Lacking one of the first release's is an error."""
    lacking: set[Question] = set()
    for space in (space for space in spaces if space.since > 1):
        for side in (side.implementation for side in diff.sides if side.has(space.skill)):
            if missing := [question for question in space.questions if not side.holds(question)]:
                what = f"{count(len(missing), 'question')} of the space {space.name}"
                diff.result.not_looked_at.append(f"{what}: not recorded in {side.name}.")
                lacking.update(missing)
    return lacking


def compare_spaces(diff: Diff, spaces: Sequence[Space], with_maps: bool = False) -> None:
    lacking = _unrecorded(diff, spaces)
    asked = _askable(diff, [q for q in interleaved(spaces) if q not in lacking])
    tables = {question: space.name for space in spaces for question in space.questions}
    maps = {space.name: SpaceMap(space) for space in spaces if space.grid and with_maps}
    with closing(_compared(diff, asked, tables)) as answers:
        for question, replies, found in answers:
            diff.findings += found
            if drawn := maps.get(tables[question]):
                _add_point(drawn, found, replies, diff.common.cells(question.skill))
    diff.result.maps = [m for m in maps.values() if len(m.verdicts) == len(m.space.questions)]
    skills = list(dict.fromkeys(space.skill for space in spaces))
    related = [d.id for d in catalogue().defects.values() if _shares_a_pack(d.skills, skills)]
    diff.conclude(asked, skills, Selection(()), of_interest=related)


def _shares_a_pack(some: Sequence[str], others: Sequence[str]) -> bool:
    return not set(map(registry.pack_of, some)).isdisjoint(map(registry.pack_of, others))


def compare_prompts(diff: Diff, path: Path, lines: Mapping[Question, int]) -> None:
    """`lines` has each question of the file, with its line."""
    asked = _askable(diff, list(lines))
    with closing(_compared(diff, asked, {})) as answers:
        for question, _, found in answers:
            diff.findings += (replace(f, path=path, line=lines[question]) for f in found)
    diff.conclude(asked, list(dict.fromkeys(question.skill for question in lines)), Selection(()))
