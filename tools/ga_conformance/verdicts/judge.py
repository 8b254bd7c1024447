"""Observe each value that a spec expects."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

from ga_conformance.contract.kind import Column
from ga_conformance.contract.knowledge import NO_FIXES, Fixes
from ga_conformance.contract.questions import Answer, Question
from ga_conformance.knowledge.oracle import Proof
from ga_conformance.knowledge.oracles import oracle_for
from ga_conformance.suite.cases import TEXT_KEYS
from ga_conformance.suite.catalogue import catalogue
from ga_conformance.suite.model import Expectation, Row
from ga_conformance.support.text import clip, plain
from ga_conformance.verdicts import predicted
from ga_conformance.verdicts.answers import Answers, NoAnswer, NotRead, NotShown
from ga_conformance.verdicts.observation import SEEN_BY_PROOF, Observation, Seen, topic_of
from ga_conformance.verdicts.predicted import AT_THE_PIN, forecast, having, open_causes
from ga_conformance.verdicts.reading import Read, Reader, Source
from ga_conformance.verdicts.result import Cause

NOT_AS_EXPECTED = "not what the spec expects"


class Evaluated(NamedTuple):
    #: With its `actual` value, or with why there is none.
    observation: Observation
    reads: Sequence[Read]


def evaluate(answers: Answers, row: Row, expectation: Expectation) -> Evaluated:
    """A column's value, not yet judged."""
    blank = Observation(
        Seen.AS_EXPECTED,
        predicted.skill_of(row),
        expectation.column,
        row,
        expectation.line,
        row.question,
        expected=expectation.value,
    )
    implementation, usual = answers.implementation, forecast(expectation.compute)
    name, reader = implementation.name, Reader(answers)
    try:
        # Given the same answers, a column reads the same cells and comes to the same value.
        if usual.is_known and all(answers.values(r) == AT_THE_PIN.values(r) for r in usual.reads):
            return Evaluated(replace(blank, actual=usual.value), usual.reads)
        return Evaluated(replace(blank, actual=expectation.compute(reader)), reader.reads)
    except NotShown as missing:
        seen, question, topic = Seen.NOT_SHOWN, row.question, topic_of(missing.skill, missing.cell)
        note = f"{name} does not show this cell"
    except NotRead as unread:
        seen, question = Seen.UNREAD, unread.question
        topic = f"{question.skill}: text that cannot be read"
        note = f"'{unread.cell}' cannot be read from the answer to {question}"
    except NoAnswer as error:
        seen, question, topic = Seen.FAILED, error.question, error.failure.cause
        note = f"{name}, asked {question}: {error.failure}"
        if row.since > (implementation.recorded_with or row.since):
            seen, topic, note = Seen.NOT_RECORDED, "not recorded", "newer than the recording"
    except (ValueError, TypeError, IndexError):
        seen, question, topic = Seen.FAILED, row.question, "cells that do not fit together"
        note = f"the cells that {name} gave contradict each other"
    return Evaluated(replace(blank, seen=seen, question=question, topic=topic, note=note), ())


def changed_cells(
    reads: Iterable[Read], usual: Sequence[Read], ours: Source, theirs: Source
) -> Iterator[tuple[Question, str]]:
    """The answer cells under a column on which two sources differ.

    A question that only arose from an answer, such as a new example prompt, is left out: the
    answer that it came from is judged for it.
    """
    asked = {question for read in usual if not read.is_total for question in read.questions}
    for read in reads:
        if not read.is_total:
            read = Read(tuple(q for q in read.questions if q in asked), read.cell)
        pairs = zip(read.questions, ours.values(read), theirs.values(read), strict=True)
        yield from ((question, read.cell) for question, one, other in pairs if one != other)


@cache
def _with(fixes: Fixes, column: Column) -> Any:
    return having(fixes).value_of(column)


@cache
def _movers(column: Column) -> frozenset[Cause]:
    usual = forecast(column)

    def moves(defect: str) -> bool:
        fix = frozenset({defect})
        if all(having(fix).values(read) == AT_THE_PIN.values(read) for read in usual.reads):
            return False
        return bool(_with(fix, column) != usual.value)

    causes = open_causes(usual.reads)
    moving = set(filter(moves, {cause.defect for cause in causes}))
    return frozenset(cause for cause in causes if cause.defect in moving)


def _defects_behind(reads: Iterable[Read]) -> Fixes:
    skills = {read.questions[0].skill for read in reads if read.questions}
    return NO_FIXES.union(*(oracle_for(skill).defects for skill in skills))


def right_value(column: Column) -> Any:
    return _with(_defects_behind(forecast(column).reads), column)


@cache
def _wrong_because_of(column: Column) -> frozenset[Cause]:
    """Fixes may cancel each other out, or only work together."""
    usual, movers = forecast(column), _movers(column)
    if any(read.is_total for read in usual.reads):
        return movers
    if not open_causes(usual.reads) or (right := right_value(column)) == usual.value:
        return frozenset()
    defects = _defects_behind(usual.reads)
    skills = {cause.skill for cause in open_causes(usual.reads)}
    needed = (d for d in defects if _with(defects - {d}, column) != right)
    return movers or frozenset(Cause(defect, skill) for defect in needed for skill in skills)


@cache
def _witnesses() -> frozenset[str]:
    return frozenset(row for defect in catalogue().defects.values() for row in defect.witnesses)


def _unchanged(answers: Answers, found: Evaluated, column: Column) -> Observation:
    cell, reads = found

    def is_still_shown(cause: Cause) -> bool:
        return any(
            cause.defect in answers.assessment(question).present
            for read in reads
            for question in read.questions
            if question.owner == cause.skill
        )

    if not (causes := _wrong_because_of(column)):
        return cell
    # A table's column can show a defect that no one answer proves, such as two that contradict.
    is_proof = cell.row is not None and cell.row.question is None and cell.row.id in _witnesses()
    lingering = frozenset(cause for cause in cell.moved_by if is_proof or is_still_shown(cause))
    return replace(cell, seen=Seen.KNOWN, causes=causes, lingering=lingering)


def _at_fault(answers: Answers, cell: Observation, question: Question, name: str) -> Observation:
    change = answers.assessment(question).changed[name]
    was = (oracle_for(question.skill).pinned(question) or {}).get(name)
    now, note = answers.cells(question).get(name), change.note
    is_plain = question.subject and cell.row and question.subject in cell.row.label
    if not is_plain and now != cell.actual:
        note = f"for {question}, {name} is {clip(plain(now), 200)}, was {clip(plain(was), 200)}"
    return replace(
        cell,
        seen=SEEN_BY_PROOF[change.proof],
        skill=question.owner,
        question=question,
        topic=topic_of(question.skill, name),
        note=note,
    )


def _changed(answers: Answers, found: Evaluated, column: Column) -> Observation:
    """A value is only as good as the worst of the changed cells under it."""
    cell, reads = found
    under = list(changed_cells(reads, forecast(column).reads, answers, AT_THE_PIN))
    if not any(read.is_total for read in reads):
        cell = replace(cell, rests_on=tuple(under))
    changes = [
        (question, name, change)
        for question, name in under
        if (change := answers.assessment(question).changed.get(name))
    ]
    for proof in (Proof.WRONG, Proof.NONE):
        for question, name, change in changes:
            if change.proof is proof:
                return _at_fault(answers, cell, question, name)
    if not changes:
        return replace(cell, seen=Seen.UNPROVED, topic=NOT_AS_EXPECTED)
    causes = frozenset(Cause(fix, q.owner) for q, _, change in changes for fix in change.fixes)
    return replace(
        cell,
        seen=Seen.FIXED if causes else Seen.EQUALLY_RIGHT,
        causes=causes,
        has_alternative=any(change.proof is Proof.EQUALLY_RIGHT for _, _, change in changes),
    )


def _unexpected(answers: Answers, found: Evaluated, expectation: Expectation) -> Observation:
    """The spec does not describe the pin, so it alone says what is right."""
    cell, reads = found
    question = next((q for read in reads for q in read.questions), None)
    usual, note = forecast(expectation.compute), ""
    if reads and usual.is_known and cell.actual == usual.value:
        enough = [
            defect
            for defect in sorted({cause.defect for cause in open_causes(reads)})
            if _holds(expectation, _with(frozenset({defect}), expectation.compute))
        ]
        advice = f"; fixing {' or '.join(enough)} would give the expected value" if enough else ""
        note = f"GA answers this at the pin too{advice}"
    elif (
        cell.column in TEXT_KEYS
        and question
        and isinstance(reply := answers.replies[question], Answer)
    ):
        phrases = " and ".join(repr(p) for p in expectation.value if p not in cell.actual)
        verb = "lacks" if TEXT_KEYS[cell.column] else "holds"
        note = f"the text {verb} {phrases}: {clip(reply.raw or '', 300)}"
    return replace(cell, seen=Seen.WRONG, question=question, topic=NOT_AS_EXPECTED, note=note)


def _holds(expectation: Expectation, value: Any) -> bool:
    return expectation.matches(expectation.value, value)


def _of_an_open_bug(
    answers: Answers, found: Evaluated, expectation: Expectation, row: Row
) -> Observation | None:
    """None for a cell that the bug does not touch."""
    assert row.open_bug is not None
    cell, bug = found.observation, row.open_bug
    got = [e for e in bug.got if e.column == cell.column and cell.column not in TEXT_KEYS]
    if not got and (cell.column in TEXT_KEYS or not _holds(expectation, cell.actual)):
        got = list(bug.got)
    if not got or all(e.column == cell.column and e.value == expectation.value for e in got):
        return None
    today = [(e, evaluate(answers, row, e).observation) for e in got]
    is_as_recorded = all(o.seen is Seen.AS_EXPECTED and _holds(e, o.actual) for e, o in today)
    causes = frozenset({Cause(bug.defect, cell.skill)})
    if _holds(expectation, cell.actual):
        if is_as_recorded:
            return None
        was = next((e.value for e in got if e.column == cell.column), expectation.value)
        return replace(cell, seen=Seen.FIXED, expected=was, causes=causes, moved_by=causes)
    if is_as_recorded:
        return replace(cell, seen=Seen.KNOWN, causes=causes, moved_by=causes, lingering=causes)
    note = f"neither right, nor as recorded for {bug.defect}"
    return replace(cell, seen=Seen.WRONG, moved_by=causes, topic=NOT_AS_EXPECTED, note=note)


def _describes_the_pin(row: Row, expectation: Expectation) -> bool:
    usual = forecast(expectation.compute)
    return usual.is_known and _holds(expectation, usual.value) and not row.open_bug


def prepare(row: Row) -> None:
    """Work out beforehand what `observe` needs to know of the pin."""
    for expectation in row.expected:
        if _describes_the_pin(row, expectation):
            _movers(expectation.compute)


def observe(answers: Answers, row: Row, expectation: Expectation) -> Observation:
    column, describes_the_pin = expectation.compute, _describes_the_pin(row, expectation)
    cell, reads = evaluate(answers, row, expectation)
    found = Evaluated(replace(cell, moved_by=_movers(column)) if describes_the_pin else cell, reads)
    if cell.seen is not Seen.AS_EXPECTED:
        return found.observation
    if row.open_bug and (touched := _of_an_open_bug(answers, found, expectation, row)):
        return touched
    if not _holds(expectation, cell.actual):
        if describes_the_pin:
            return _changed(answers, found, column)
        return _unexpected(answers, found, expectation)
    if not reads:
        return replace(cell, seen=Seen.THEORY)
    return _unchanged(answers, found, column) if describes_the_pin else cell
