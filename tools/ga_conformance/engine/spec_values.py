"""Make the change of each value that a spec expects.

A value is one cell of an answer, or a lesson's column that is worked out from many. Most of our
specs describe the pin, bugs included, so a value that moves is judged by the cells under it. Where
a spec expects something else, as a user's own case may, the spec alone says what is right.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from ga_conformance.baseline.model import EVERYTHING
from ga_conformance.engine.answers import Answers, NoValue
from ga_conformance.engine.change import Basis, Causes, Change, Origin, Place, failed
from ga_conformance.engine.compare import at_the_pin, compare, worst
from ga_conformance.engine.gaps import not_shown
from ga_conformance.oracles.columns import Read, Reader
from ga_conformance.oracles.oracle import Cause
from ga_conformance.oracles.reasons import ChangeKind, Reason
from ga_conformance.pack_api.questions import BESIDE_THE_CELLS, UNREAD, Answer, Failure
from ga_conformance.pack_api.tools import is_tool
from ga_conformance.suite.expectations import TEXT_KEYS
from ga_conformance.suite.model import Expectation, OpenBug, Row
from ga_conformance.suite.suite import Suite

#: In place of a column's name, for a case that only asks its questions.
QUESTIONS = "questions"


def _place_of(suite: Suite, row: Row, column: str) -> Place:
    origin = Origin.SUITE if row.bundled else Origin.USER
    return Place(suite.skill_of(row), column, row.question, row, row.table, origin)


def says_what_is_right(value: Change) -> bool:
    """Whether a value is of a user's own case or an open bug's, which need not describe the pin."""
    row = value.place.row
    return row is not None and not (row.bundled and row.open_bug is None)


def _holds(expectation: Expectation, value: Any) -> bool:
    return expectation.matches(expectation.value, value)


def _reads_of_cells(reads: Iterable[Read]) -> list[Read]:
    return [read for read in reads if read.cell not in BESIDE_THE_CELLS]


def describes_the_pin(suite: Suite, row: Row, expectation: Expectation) -> bool:
    """Whether a spec expects just what GA gave at the pin."""
    at_pin = suite.forecasts.of(expectation.compute)
    return at_pin.is_known and _holds(expectation, at_pin.value) and not row.open_bug


def work_out(answers: Answers, expectation: Expectation) -> tuple[Any, Sequence[Read]]:
    """Return a column's value and the cells that it read, or raise NoValue."""
    source, forecasts = answers.source, answers.suite.forecasts
    at_pin = forecasts.of(expectation.compute)
    # Given the same answers, a column reads the same cells and comes to the same value.
    if at_pin.is_known and all(
        source.values(read) == forecasts.at_the_pin.values(read) for read in at_pin.reads
    ):
        return at_pin.value, at_pin.reads
    reader = Reader(source)
    return reader.value_of(expectation.compute), reader.reads


def without_a_value(answers: Answers, place: Place, fault: NoValue) -> Change:
    """Make the change of a value that needs a cell which is unread, not shown or not answered."""
    at_fault = place._replace(question=fault.question)
    if fault.why is UNREAD:
        reason, cell = Reason.UNREADABLE, fault.cell
        return Change(at_fault, ChangeKind.UNPROVED, now=UNREAD, reason=reason, detail=cell)
    if not isinstance(fault.why, Failure):
        return not_shown(answers, place, fault.question.skill, fault.cell, is_due=True)
    if place.origin is Origin.SUITE and answers.is_recorded_before(place.skill, str(place)):
        return Change(at_fault, ChangeKind.MISSING, reason=Reason.NOT_RECORDED)
    return failed(at_fault, fault.why, answers.name)


def _changed_cells(
    reads: Iterable[Read], expectation: Expectation, ours: Answers, theirs: Answers | None
) -> list[Change]:
    """Return the cells under a column that differ from the other side's, or else from the pin's.

    A question that only arose from an answer, such as a new example prompt, is left out: the
    answer that it came from is judged for it.
    """
    suite, changes = ours.suite, []
    before = theirs.source if theirs else suite.forecasts.at_the_pin
    reads_at_pin = suite.forecasts.of(expectation.compute).reads
    asked = {question for read in reads_at_pin if not read.is_total for question in read.questions}
    for read in reads:
        if not read.is_total:
            read = read._replace(asked=tuple(q for q in read.questions if q in asked))
        if not read.asked:
            continue
        values = zip(read.questions, ours.source.values(read), before.values(read), strict=True)
        for question, now, was in values:
            if now != was and read.uses(question):
                other = theirs.assessed(question) if theirs else at_the_pin(suite, question)
                place = Place(question.owner, read.cell, question)
                changes.append(compare(suite, place, ours.assessed(question), other))
    return changes


def _as_its_worst_cell(
    place: Place, was: Any, now: Any, basis: Basis, cells: Sequence[Change]
) -> Change:
    """Make the change of a value that moved. It is only as good as the worst cell under it."""
    if not cells:
        return Change(place, ChangeKind.UNPROVED, was, now, basis=basis)
    worst_cell, is_total = worst(cells), any(read.is_total for read in basis.reads)
    basis = basis._replace(
        speaks_for=() if is_total else tuple((c.place.question, c.place.cell) for c in cells),
        has_alternative=any(cell.kind is ChangeKind.ALTERNATIVE for cell in cells),
        worst_cell=worst_cell,
    )
    if worst_cell.is_unexplained:
        place = place._replace(skill=worst_cell.place.skill, question=worst_cell.place.question)
    causes, still_there = worst_cell.causes, worst_cell.still_there
    if worst_cell.kind is ChangeKind.FIXED:  # it needs the fixes of all its cells
        causes = causes.union(*{cell.causes for cell in cells})
        still_there = still_there.union(*{cell.still_there for cell in cells})
    return worst_cell._replace(
        place=place, was=was, now=now, causes=causes, still_there=still_there, basis=basis
    )


class _Value:
    """One value of a spec, worked out from the answers of the implementation under test."""

    def __init__(self, answers: Answers, row: Row, expectation: Expectation, basis: Basis) -> None:
        self._answers, self._row, self._expectation = answers, row, expectation
        self._place = _place_of(answers.suite, row, expectation.column)
        self._now, reads = work_out(answers, expectation)
        self._basis = basis._replace(reads=reads)

    def change(self) -> Change:
        """Judge it as part of a user's open bug, by the pin, or by the spec alone."""
        answers, row, expectation = self._answers, self._row, self._expectation
        is_as_expected = _holds(expectation, self._now)
        if row.open_bug and (change := self._of_an_open_bug(row.open_bug)):
            return change
        if not describes_the_pin(answers.suite, row, expectation):
            return self._as(ChangeKind.SAME) if is_as_expected else self._not_as_expected()
        if is_as_expected:
            return self._as_at_the_pin()
        cells = _changed_cells(self._basis.reads, expectation, answers, None)
        return _as_its_worst_cell(self._place, expectation.value, self._now, self._basis, cells)

    def _as(self, kind: ChangeKind, **fields: Any) -> Change:
        usual = {"place": self._place, "was": self._expectation.value, "basis": self._basis}
        return Change(kind=kind, now=self._now, **(usual | fields))

    def _as_at_the_pin(self) -> Change:
        """An unchanged value is known to be wrong if fixing some defect would change it."""
        causes = self._answers.suite.forecasts.spoiled_by(self._expectation.compute)
        if not causes:
            return self._as(ChangeKind.SAME)
        still_there = frozenset(filter(self._proves, self._basis.fixable_by))
        return self._as(ChangeKind.KNOWN, causes=causes, still_there=still_there)

    def _proves(self, cause: Cause) -> bool:
        """Whether this unchanged value proves that a defect is still there."""
        defects, row = self._answers.suite.defects, self._row
        if defects[cause.defect].witnesses_only and row.id not in defects[cause.defect].witnesses:
            return False
        # A table's column can show a defect that no one answer proves, such as two that contradict.
        if row.question is None and any(row.id in d.witnesses for d in defects.values()):
            return True
        asked = (q for read in self._basis.reads for q in read.questions if q.owner == cause.skill)
        return any(cause.defect in self._answers.assessed(q).assessment.present for q in asked)

    def _is_read_for_certain(self) -> bool:
        """Whether every cell under it was read from a wording that we know."""
        for read in _reads_of_cells(self._basis.reads):
            for question in () if read.is_total else read.questions:
                reply = self._answers.replies[question]
                certain = isinstance(reply, Answer) and self._answers.certain_cells(question, reply)
                if certain and read.cell not in certain:
                    return False
        return True

    def _wrong(self, reason: Reason, detail: str = "", **fields: Any) -> Change:
        """A spec's own expectation is no better than our reading of the answer."""
        if self._is_read_for_certain():
            return self._as(ChangeKind.WRONG, reason=reason, detail=detail, **fields)
        return self._as(ChangeKind.UNPROVED, reason=Reason.NEW_WORDING, **fields)

    def _not_as_expected(self) -> Change:
        """Make the change of a value that fails a spec which does not describe the pin."""
        forecasts, expectation = self._answers.suite.forecasts, self._expectation
        reads, at_pin = self._basis.reads, forecasts.of(expectation.compute)
        place = self._place._replace(question=reads[0].questions[0] if reads else None)
        if reads and at_pin.is_known and self._now == at_pin.value:
            enough = [
                defect
                for defect in sorted({cause.defect for cause in forecasts.open_causes(reads)})
                if _holds(expectation, forecasts.value(expectation.compute, frozenset({defect})))
            ]
            return self._wrong(Reason.WRONG_AT_THE_PIN_TOO, " or ".join(enough), place=place)
        if expectation.column in TEXT_KEYS and not _reads_of_cells(reads):
            phrases = " and ".join(f"'{p}'" for p in expectation.value if p not in self._now)
            fault = f"{TEXT_KEYS[expectation.column]} {phrases}"
            return self._wrong(Reason.TEXT_NOT_AS_EXPECTED, fault, place=place)
        return self._wrong(Reason.NOT_AS_EXPECTED, place=place)

    def _still_gives(self, recorded: Expectation) -> bool:
        try:
            value, _ = work_out(self._answers, recorded)
        except NoValue:
            return False
        return _holds(recorded, value)

    def _of_an_open_bug(self, bug: OpenBug) -> Change | None:
        """Judge a value of a case with `known`, or return None if the bug does not touch it."""
        expectation, column = self._expectation, self._expectation.column
        is_right = _holds(expectation, self._now)
        # The bug shows in this very column if `got` names it, and otherwise in all that it names.
        symptoms = [got for got in bug.got if got.column == column and column not in TEXT_KEYS]
        # A tool that fails gives an error in other members than its result.
        named = {got.column for got in bug.got}.intersection(e.column for e in self._row.expected)
        is_elsewhere = is_tool(self._place.skill) and not named
        if not symptoms and (column in TEXT_KEYS or not is_right or is_elsewhere):
            symptoms = list(bug.got)
        if all(got.column == column and got.value == expectation.value for got in symptoms):
            return None
        is_as_recorded = all(map(self._still_gives, symptoms))
        causes: Causes = frozenset({Cause(bug.defect, self._place.skill)})
        basis = self._basis._replace(fixable_by=causes)
        if is_right and is_as_recorded:
            return None
        if is_right:
            was = next((got.value for got in symptoms if got.column == column), expectation.value)
            return self._as(ChangeKind.FIXED, was=was, causes=causes, basis=basis)
        if is_as_recorded:
            return self._as(ChangeKind.KNOWN, causes=causes, still_there=causes, basis=basis)
        reason = Reason.NEITHER_RIGHT_NOR_KNOWN
        if self._row.bundled:  # it was wrong before, and we know only one way of being right
            return self._as(ChangeKind.UNPROVED, reason=reason, detail=bug.defect, basis=basis)
        return self._wrong(reason, bug.defect, basis=basis)


def against_the_spec(answers: Answers, row: Row, expectation: Expectation) -> Change:
    """Make the change of one value for `check`."""
    suite, basis = answers.suite, Basis()
    if describes_the_pin(suite, row, expectation):
        basis = Basis(fixable_by=suite.forecasts.fixable_by(expectation.compute))
    try:
        value = _Value(answers, row, expectation, basis)
    except NoValue as fault:
        change = without_a_value(answers, _place_of(suite, row, expectation.column), fault)
        return change._replace(was=expectation.value, basis=basis)
    return value.change()


def _fix_between(
    ours: Answers, theirs: Answers, row: Row, expectation: Expectation
) -> Change | None:
    """Return the change of an open bug's value, if one side has the bug and the other the fix."""
    new, old = (against_the_spec(side, row, expectation) for side in (ours, theirs))
    if (old.kind, new.kind) == (ChangeKind.KNOWN, ChangeKind.FIXED):
        return new
    if (old.kind, new.kind) == (ChangeKind.FIXED, ChangeKind.KNOWN):
        return old._replace(was=old.now, now=old.was, still_there=old.causes)
    return None


def between_sides(ours: Answers, theirs: Answers, row: Row, expectation: Expectation) -> Change:
    """Make the change of one value for `diff`, in which only an open bug's own values count."""
    place = _place_of(ours.suite, row, expectation.column)
    values, reads, lacks = [], [], []
    for side in (theirs, ours):
        try:
            value, read = work_out(side, expectation)
        except NoValue as fault:
            value, read = UNREAD, ()
            lacks.append(without_a_value(side, place, fault))
        values.append(value)
        reads.append(read)
    (was, now), (their_reads, our_reads) = values, reads
    if absent := [change for change in lacks if not change.is_there]:
        # An error is told before a gap. In a diff neither side owes a cell.
        first = min(absent, key=lambda c: (c.kind is ChangeKind.MISSING, not c.is_due))
        return first._replace(is_due=False)
    if len(lacks) == 2:
        return lacks[1]._replace(kind=ChangeKind.MISSING)
    if lacks:
        return lacks[0]._replace(was=was, now=now)
    if was == now:
        return Change(place, ChangeKind.SAME, was, now, basis=Basis(our_reads))
    if row.open_bug and (fix := _fix_between(ours, theirs, row, expectation)):
        return fix
    shared = [read for read in _reads_of_cells(their_reads) if read in our_reads]
    cells = _changed_cells(shared, expectation, ours, theirs)
    return _as_its_worst_cell(place, was, now, Basis(our_reads), cells)


def was_asked(sides: Sequence[Answers], row: Row) -> Change:
    """Make the change of a case that expects nothing. It only says that every side was asked.

    The answers themselves are compared as any others are.
    """
    skill, place = row.asks[0].skill, _place_of(sides[0].suite, row, QUESTIONS)
    for side in sides:
        if not side.has(skill):
            return not_shown(side, place, skill, EVERYTHING, is_due=True)
        for question in row.asks:
            if not side.implementation.may_answer(question):
                why = Failure("the recording does not hold this question")
                return without_a_value(side, place, NoValue(question, QUESTIONS, why))
    return Change(place, ChangeKind.SAME, len(row.asks), len(row.asks))
