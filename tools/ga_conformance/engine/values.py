"""Observe the values that the specs expect, against the spec or against another implementation."""

from collections.abc import Iterable, Sequence
from itertools import filterfalse
from typing import Any

from ga_conformance.baseline.model import EVERYTHING
from ga_conformance.contract.questions import BESIDE_THE_CELLS, UNREAD, Answer, Failure, Question
from ga_conformance.engine.answers import Answers, NoValue
from ga_conformance.engine.compare import at_the_pin, compare, in_new_words, worst
from ga_conformance.engine.observation import Basis, CellId, Observation, missing, unreadable
from ga_conformance.knowledge.columns import Read, Reader
from ga_conformance.knowledge.oracle import Cause, Change
from ga_conformance.suite.expectations import TEXT_KEYS
from ga_conformance.suite.model import Expectation, OpenBug, Row
from ga_conformance.suite.suite import Suite
from ga_conformance.support.text import clip, plain

_NOT_AS_EXPECTED = "not what the spec expects"


def _cell_reads(seen: Observation) -> list[Read]:
    return [read for read in seen.basis.reads if read.cell not in BESIDE_THE_CELLS]


def _without_value(answers: Answers, seen: Observation, fault: NoValue) -> Observation:
    question, why = fault.question, fault.why
    cell = seen.cell._replace(question=question)
    if why is UNREAD:
        note = f"'{fault.cell}' cannot be read from the answer to {question}"
        return Observation(
            cell, Change.UNPROVED, seen.was, UNREAD, topic=unreadable(question), note=note
        )
    if not isinstance(why, Failure):
        gap = missing(
            CellId(question.skill, fault.cell), f"{answers.name} does not show this cell", True
        )
        return gap._replace(cell=seen.cell, was=seen.was)
    if cell.since > (answers.implementation.recorded_with or cell.since):
        return Observation(
            cell, Change.MISSING, seen.was, topic="not recorded", note="newer than the recording"
        )
    note = f"{answers.name}, asked {question}: {why}"
    return Observation(cell, Change.FAILED, seen.was, topic=why.cause, note=note)


def evaluate(answers: Answers, row: Row, expectation: Expectation) -> Observation:
    """A column's value, not yet judged; or why there is none."""
    suite, source = answers.suite, answers.source
    cell = CellId(suite.skill_of(row), expectation.column, row.question, row, row.table, row.since)
    seen = Observation(cell, Change.SAME, expectation.value)
    usual, pin = suite.forecasts.of(expectation.compute), suite.forecasts.at_the_pin
    try:
        # Given the same answers, a column reads the same cells and comes to the same value.
        if usual.is_known and all(source.values(r) == pin.values(r) for r in usual.reads):
            return seen._replace(now=usual.value, basis=Basis(usual.reads))
        reader = Reader(source)
        return seen._replace(now=reader.value_of(expectation.compute), basis=Basis(reader.reads))
    except NoValue as fault:
        return _without_value(answers, seen, fault)


def _changed_cells(
    reads: Iterable[Read], expectation: Expectation, ours: Answers, theirs: Answers | None
) -> list[Observation]:
    """The answer cells under a column that differ from the other side's, or else the pin's.

    A question that only arose from an answer, such as a new example prompt, is left out: the
    answer that it came from is judged for it.
    """
    suite, found = ours.suite, []
    other = theirs.source if theirs else suite.forecasts.at_the_pin
    usual = suite.forecasts.of(expectation.compute).reads
    asked = {question for read in usual if not read.is_total for question in read.questions}
    for read in reads:
        if not read.is_total:
            read = Read(tuple(q for q in read.questions if q in asked), read.cell)
        if not read.asked:
            continue
        for q, now, was in zip(
            read.questions, ours.source.values(read), other.values(read), strict=True
        ):
            if now != was:
                before = theirs.side(q) if theirs else at_the_pin(suite, q)
                found.append(compare(suite, CellId(q.owner, read.cell, q), ours.side(q), before))
    return found


def _as_its_worst_cell(seen: Observation, under: Sequence[Observation], topic: str) -> Observation:
    """`topic` is for a value that changed though no cell under it did."""
    if not under:
        return seen._replace(change=Change.UNPROVED, topic=topic)
    is_total = any(read.is_total for read in seen.basis.reads)
    basis = seen.basis._replace(
        speaks_for=() if is_total else tuple((one.cell.question, one.cell.name) for one in under),
        has_alternative=any(one.change is Change.ALTERNATIVE for one in under),
    )
    found = worst(under)
    cell = seen.cell._replace(question=found.cell.question) if found.is_unexplained else seen.cell
    return found._replace(cell=cell, was=seen.was, now=seen.now, basis=basis)


def between(
    sides: Sequence[Answers], subject: int, row: Row, expectation: Expectation
) -> Observation:
    both = [evaluate(side, row, expectation) for side in sides]
    if absent := [seen for seen in both if not seen.is_there]:
        first = min(absent, key=lambda seen: (seen.change is Change.MISSING, not seen.is_due))
        return first._replace(was=None, is_due=False)
    ours, theirs = both[subject], both[1 - subject]
    if unread := [seen for seen in both if seen.is_unread]:
        if len(unread) == len(both):
            return ours._replace(change=Change.MISSING, was=None)
        return unread[0]._replace(was=theirs.now, now=ours.now)
    seen = ours._replace(was=theirs.now)
    if seen.was == seen.now:
        return seen
    reads = [r for r in _cell_reads(both[0]) if r in both[1].basis.reads]
    under = _changed_cells(reads, expectation, sides[subject], sides[1 - subject])
    return _as_its_worst_cell(seen, under, "values that differ")


def _changed(
    answers: Answers, seen: Observation, row: Row, expectation: Expectation
) -> Observation:
    under = _changed_cells(seen.basis.reads, expectation, answers, None)
    seen = _as_its_worst_cell(seen, under, _NOT_AS_EXPECTED)
    if not (under and seen.is_unexplained):
        return seen
    fault, note = worst(under), seen.note
    question, name = fault.cell.question, fault.cell.name
    if (
        not (question and question.subject and question.subject in row.label)
        and fault.now != seen.now
    ):
        now, was = (clip(plain(value), 200) for value in (fault.now, fault.was))
        note = f"for {question}, {name} is {now}, was {was}"
    return seen._replace(cell=seen.cell._replace(skill=fault.cell.skill), note=note)


def _unchanged(
    answers: Answers, seen: Observation, row: Row, expectation: Expectation
) -> Observation:
    suite = answers.suite
    if not (causes := suite.forecasts.spoiled_by(expectation.compute)):
        return seen
    # A table's column can show a defect that no one answer proves, such as two that contradict.
    is_proof = row.question is None and any(row.id in d.witnesses for d in suite.defects.values())

    def is_still_there(cause: Cause) -> bool:
        defect = suite.defects[cause.defect]
        if defect.witnesses_only and row.id not in defect.witnesses:
            return False
        asked = (q for read in seen.basis.reads for q in read.questions if q.owner == cause.skill)
        return is_proof or any(defect.id in answers.side(q).assessment.present for q in asked)

    still_there = frozenset(filter(is_still_there, seen.basis.fixable_by))
    return seen._replace(change=Change.KNOWN, causes=causes, still_there=still_there)


def _holds(expectation: Expectation, value: Any) -> bool:
    return expectation.matches(expectation.value, value)


def _unexpected(answers: Answers, seen: Observation, expectation: Expectation) -> Observation:
    """The spec does not describe the pin, so it alone says what is right."""
    forecasts, reads, column = answers.suite.forecasts, seen.basis.reads, expectation.compute
    question: Question | None = reads[0].questions[0] if reads else None
    usual, reply, note = forecasts.of(column), question and answers.replies[question], ""
    if reads and usual.is_known and seen.now == usual.value:
        defects = sorted({cause.defect for cause in forecasts.open_causes(reads)})
        enough = [
            d for d in defects if _holds(expectation, forecasts.value(column, frozenset({d})))
        ]
        advice = f"; fixing {' or '.join(enough)} would give the expected value" if enough else ""
        note = f"GA answers this at the pin too{advice}"
    elif expectation.column in TEXT_KEYS and not _cell_reads(seen) and isinstance(reply, Answer):
        phrases = " and ".join(f"'{p}'" for p in expectation.value if p not in seen.now)
        note = f"the text {TEXT_KEYS[expectation.column]} {phrases}: {clip(reply.raw or '', 300)}"
    cell = seen.cell._replace(question=question)
    return seen._replace(cell=cell, change=Change.WRONG, topic=_NOT_AS_EXPECTED, note=note)


def _of_an_open_bug(
    answers: Answers, seen: Observation, row: Row, expectation: Expectation, bug: OpenBug
) -> Observation | None:
    """None for a cell that the bug does not touch."""
    name, is_right = expectation.column, _holds(expectation, seen.now)
    got = [e for e in bug.got if e.column == name and name not in TEXT_KEYS]
    if not got and (name in TEXT_KEYS or not is_right):
        got = list(bug.got)
    if all(e.column == name and e.value == expectation.value for e in got):
        return None
    today = [(e, evaluate(answers, row, e)) for e in got]
    is_as_recorded = all(one.has_value and _holds(e, one.now) for e, one in today)
    causes = frozenset({Cause(bug.defect, seen.cell.skill)})
    seen = seen._replace(basis=seen.basis._replace(fixable_by=causes))
    if is_right:
        was = next((e.value for e in got if e.column == name), expectation.value)
        return (
            None if is_as_recorded else seen._replace(change=Change.FIXED, was=was, causes=causes)
        )
    if is_as_recorded:
        return seen._replace(change=Change.KNOWN, causes=causes, still_there=causes)
    note = f"neither right, nor as recorded for {bug.defect}"
    return seen._replace(change=Change.WRONG, topic=_NOT_AS_EXPECTED, note=note)


def was_asked(sides: Sequence[Answers], row: Row) -> Observation:
    """For a case that expects nothing. Its answers are judged as any others are."""
    skill, size = row.asks[0].skill, len(row.asks)
    cell = CellId(row.asks[0].owner, "questions", row.question, row, row.table, row.since)
    for side in sides:
        if not side.has(skill):
            gap = missing(CellId(skill, EVERYTHING), f"{side.name} lacks this skill", True)
            return gap._replace(cell=cell)
        if lacking := next(filterfalse(side.implementation.holds, row.asks), None):
            why = NoValue(lacking, cell.name, Failure("the recording does not hold this question"))
            return _without_value(side, Observation(cell, Change.SAME), why)
    return Observation(cell, Change.SAME, size, size)


def _if_read_for_certain(answers: Answers, seen: Observation) -> Observation:
    """A spec's own expectation is no better than our reading of the answer."""
    reads = (read for read in _cell_reads(seen) if not read.is_total)
    for read in reads if seen.change is Change.WRONG else ():
        for question in read.questions:
            reply = answers.replies[question]
            certain = isinstance(reply, Answer) and answers.certain_cells(question, reply)
            if certain and read.cell not in certain:
                return in_new_words(seen)
    return seen


def describes_the_pin(suite: Suite, row: Row, expectation: Expectation) -> bool:
    usual = suite.forecasts.of(expectation.compute)
    return usual.is_known and _holds(expectation, usual.value) and not row.open_bug


def against_the_spec(answers: Answers, row: Row, expectation: Expectation) -> Observation:
    seen, is_the_pin = (
        evaluate(answers, row, expectation),
        describes_the_pin(answers.suite, row, expectation),
    )
    if is_the_pin:
        fixable_by = answers.suite.forecasts.fixable_by(expectation.compute)
        seen = seen._replace(basis=seen.basis._replace(fixable_by=fixable_by))
    if not seen.has_value:
        return seen
    if row.open_bug and (touched := _of_an_open_bug(answers, seen, row, expectation, row.open_bug)):
        return _if_read_for_certain(answers, touched)
    if is_the_pin:
        judge = _unchanged if _holds(expectation, seen.now) else _changed
        return judge(answers, seen, row, expectation)
    if _holds(expectation, seen.now):
        return seen
    return _if_read_for_certain(answers, _unexpected(answers, seen, expectation))
