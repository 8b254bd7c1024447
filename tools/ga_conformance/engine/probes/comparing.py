"""Make the changes of one probe, from its earlier answer and its new one."""

from collections.abc import Iterator
from typing import NamedTuple

from ga_conformance.baseline.masks import Masks
from ga_conformance.engine.answers import Answers
from ga_conformance.engine.change import (
    NO_CAUSES,
    WHOLE_ANSWER,
    WHOLE_TEXT,
    Change,
    Place,
    failed,
    unread_cells,
)
from ga_conformance.engine.compare import Assessed, compare
from ga_conformance.engine.grading import Grade, Mark, grade_of
from ga_conformance.engine.text.changes import TextChange
from ga_conformance.oracles.oracle import causes_in
from ga_conformance.oracles.reasons import ChangeKind, Reason
from ga_conformance.pack_api.questions import (
    UNREAD,
    Answer,
    Cells,
    Failure,
    Question,
    Reply,
    is_refusal,
    stopped_answering,
)
from ga_conformance.pack_api.skill import REFUSAL_CELLS


class Moved(NamedTuple):
    """A probe whose answer is not the earlier one."""

    question: Question
    #: Those of its cells, and one of its text if no cell but `can_handle` has changed.
    changes: list[Change]
    #: Both versions, masked, if they differ.
    text: TextChange | None = None
    #: Whether it has only the cells that every answer has, so that its text alone tells more.
    is_bare: bool = False


def _differing(before: Cells, now: Cells) -> list[str]:
    """Name the cells that both answers have, or that came with an answer in place of a refusal.

    Nothing is known of a cell that could not be read before.
    """
    compared = (name for name in now if name in before or name not in REFUSAL_CELLS)
    return [n for n in compared if before.get(n) is not UNREAD and before.get(n) != now[n]]


class _Pair:
    """The two answers to one probe, each assessed by the skill's oracle."""

    def __init__(self, answers: Answers, question: Question, old: Assessed, new: Assessed) -> None:
        self._suite, self._question, self._old, self._new = answers.suite, question, old, new
        self._oracle = answers.suite.oracles[question.skill]
        self._was, self._now = (grade_of(answers, question, one) for one in (old, new))

    def _is_right(self, graded: Grade) -> bool:
        if graded.mark is not Mark.REFUSED:
            return graded.mark is Mark.RIGHT
        is_judged = self._oracle.knows_right_value(self._question, "outcome")
        return is_judged and is_refusal(self._oracle.right_cells(self._question, graded.got))

    def _by_the_model(self, place: Place) -> Change:
        """Judge a cell as a diff would, but blame the new answer for no fault of the old one."""
        change = compare(self._suite, place, self._new, self._old)
        old_kind = self._old.proof_of(place.cell).kind
        was_sound = old_kind not in (ChangeKind.WRONG, ChangeKind.UNPROVED)
        if change.still_there or not was_sound or change.kind is ChangeKind.UNPROVED:
            return change._replace(
                kind=ChangeKind.UNPROVED, causes=NO_CAUSES, still_there=NO_CAUSES
            )
        return change

    def change_at(self, place: Place) -> Change:
        """Make the change of a cell that differs. It is wrong only if a right answer is lost."""
        cell, skill = place.cell, self._suite.packs.skill(self._question.skill)
        was, now = self._old.cells.get(cell), self._new.cells.get(cell)
        if cell in self._now.faults and cell not in skill.wording and self._is_right(self._was):
            return Change(place, ChangeKind.WRONG, was, now)
        if self._oracle.pinned(self._question) is not None:
            return self._by_the_model(place)
        old_faults = self._was.faults
        if old_faults and all(old_faults.values()) and self._is_right(self._now):
            causes = causes_in(place.skill, self._was.defects)
            return Change(place, ChangeKind.FIXED, was, now, causes)
        reason = Reason.NO_RIGHT_ANSWER_LOST if stopped_answering(cell, was, now) else None
        return Change(place, ChangeKind.UNPROVED, was, now, reason=reason)


def _changes_of_cells(
    place: Place, before: tuple[Answers, Answer], now: tuple[Answers, Answer]
) -> Iterator[Change]:
    (old_side, old), (new_side, new), question = before, now, place.question
    assert question is not None
    differing = _differing(old.cells, new.cells)
    if unread := [name for name in differing if new.cells[name] is UNREAD]:
        yield unread_cells(place, unread)
    if read := [name for name in differing if name not in unread]:
        assessed = old_side.assess(question, old), new_side.assess(question, new)
        pair = _Pair(new_side, question, *assessed)
        changes = (pair.change_at(place._replace(cell=cell)) for cell in read)
        yield from (change for change in changes if change.kind is not ChangeKind.ALTERNATIVE)


def compare_probe(
    place: Place, before: tuple[Answers, Answer], now: tuple[Answers, Reply], masks: Masks
) -> Moved | None:
    """Say how a probe's answer has moved, if it has. Each comes with the side that gave it."""
    (_, old), (side, new), question = before, now, place.question
    assert question is not None
    if isinstance(new, Failure):
        return Moved(question, [failed(place._replace(cell=WHOLE_ANSWER), new, side.name)])
    old_text, new_text, text = old.text, new.text, None
    if old_text == new_text and old.cells == new.cells:
        return None
    if old_text is not None and new_text is not None:
        masked = TextChange(question, masks.apply(old_text), masks.apply(new_text))
        text = masked if masked.old != masked.new else None
    changes = list(_changes_of_cells(place, before, (side, new)))
    if text and all(change.place.cell == "can_handle" for change in changes):
        of_text = Change(place._replace(cell=WHOLE_TEXT), ChangeKind.UNPROVED, text.old, text.new)
        changes.append(of_text._replace(reason=Reason.TEXT_CHANGED, detail=text.old))
    is_bare = new.cells.keys() <= REFUSAL_CELLS.keys()
    return Moved(question, changes, text, is_bare) if changes else None
