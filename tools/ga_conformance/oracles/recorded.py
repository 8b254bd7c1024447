"""An oracle made of GA's recorded answers and, if the pack has one, a theory of what is right."""

from collections.abc import Collection
from dataclasses import dataclass

from ga_conformance.oracles.oracle import (
    NOTHING_TO_SAY,
    AskMore,
    Assessment,
    Faults,
    Oracle,
    Proof,
    beside_a_fault,
    differing,
)
from ga_conformance.oracles.reasons import ChangeKind, Reason
from ga_conformance.pack_api.knowledge import NO_FIXES, Fixes, Pin, Right, Theory
from ga_conformance.pack_api.packs import Packs
from ga_conformance.pack_api.questions import Cells, Question, is_refusal
from ga_conformance.pack_api.skill import MISSTATEMENTS, REFUSAL_CELLS, Skill

_NO_THEORY = Theory(lambda question: None, lambda question, cells, name: NO_FIXES)
#: What goes with an outcome where no recording says otherwise.
_WITH_AN_ANSWER = {"confidence": 1.0, "can_handle": True}
_WITH_A_REFUSAL = {"confidence": 0.0, "can_handle": False}

_UNPROVED = Proof(ChangeKind.UNPROVED)
_WRONG = Proof(ChangeKind.WRONG)
_NO_RIGHT_ANSWER_LOST = Proof(ChangeKind.UNPROVED, reason=Reason.NO_RIGHT_ANSWER_LOST)


class Recorded(Oracle):
    """The oracle of every skill that the reference does not model.

    Without a theory it knows no right answer, and so can prove no fix and hardly any fault.
    """

    def __init__(self, packs: Packs, pin: Pin, theory: Theory | None, defects: Fixes) -> None:
        self._packs, self._pin = packs, pin
        self._theory, self.defects = theory or _NO_THEORY, defects
        self._of_pinned_answers: dict[Question, Assessment] = {}

    def pinned(self, question: Question) -> Cells | None:
        return self._pin.cells_of(question)

    def _wrong_cells(
        self, question: Question, cells: Cells, shown: Collection[str], right: Right | None
    ) -> Faults:
        """Return each cell that the theory rejects, with the defects that account for it.

        A wrong outcome is the only fault of its answer, as the other cells depend on it.
        """
        if right is None:
            return {}
        blame = self._theory.blame
        if "outcome" in cells and not right.accepts(cells, "outcome"):
            both_refuse = is_refusal(cells) and is_refusal(right.cells)
            return {} if both_refuse else {"outcome": blame(question, cells, "outcome")}
        if is_refusal(cells):
            return {}
        return {
            name: blame(question, cells, name)
            for name in right.cells
            if name in shown and not right.accepts(cells, name)
        }

    def _of_pinned_answer(self, question: Question) -> Assessment:
        """Return what is wrong with the pin's own answer. It is worked out once."""
        if question not in self._of_pinned_answers:
            faults: Faults = {}
            if pinned := self.pinned(question):
                faults = self._wrong_cells(question, pinned, pinned, self._theory.right(question))
            self._of_pinned_answers[question] = _unchanged(faults) if faults else NOTHING_TO_SAY
        return self._of_pinned_answers[question]

    def faults(
        self, question: Question, cells: Cells, shown: Collection[str], assessment: Assessment
    ) -> Faults | None:
        right = self._theory.right(question)
        faults = self._wrong_cells(question, cells, shown, right)
        return faults if faults or (right and "outcome" in right.cells) else None

    def right_cells(self, question: Question, cells: Cells) -> Cells:
        if (right := self._theory.right(question)) is None:
            return {}
        rest = right.cells if is_refusal(cells) else cells
        return {n: right.value_in(rest, n) for n in right.cells if rest or n not in right.following}

    def knows_right_value(self, question: Question, cell: str) -> bool:
        right = self._theory.right(question)
        return right is not None and cell in right.cells

    def open_defects(self, question: Question) -> Fixes:
        return NO_FIXES.union(*self._of_pinned_answer(question).known.values())

    def faults_at_the_pin(self, question: Question) -> Faults:
        return self._of_pinned_answer(question).known

    def is_wrong_through_no_defect(self, question: Question) -> bool:
        return not all(self._of_pinned_answer(question).known.values())

    def point(self, question: Question) -> frozenset[str] | None:
        right = self._theory.right(question)
        return right.point if right else None

    def right_answer(self, question: Question) -> Cells | None:
        """Return a whole right answer, or None if the prompt cannot be read.

        A cell that has no right value keeps the pin's, so that it does not count as a change.
        """
        right, pinned = self._theory.right(question), self.pinned(question) or {}
        if right is None or "outcome" not in right.cells:
            return None
        skill_cells = self._packs.skill(question.skill).cells
        usual: Cells = _WITH_A_REFUSAL
        if not is_refusal(right.cells):
            usual = dict.fromkeys(skill_cells) | _WITH_AN_ANSWER | {MISSTATEMENTS: []}
        kept = pinned if is_refusal(pinned) == is_refusal(right.cells) else {}
        answer = {**usual, **kept, **right.cells}
        return {name: value for name, value in answer.items() if name in skill_cells}

    def mended(self, question: Question, fixes: Fixes) -> Cells:
        """Put right each cell of the pin's answer whose defects are all among the fixes."""
        pinned = self.pinned(question) or {}
        faults = self._of_pinned_answer(question).known
        names = [name for name, defects in faults.items() if defects and defects <= fixes]
        right = self._theory.right(question) if names else None
        if right is None:
            return pinned
        if "outcome" in names:
            return self.right_answer(question) or pinned
        cells = dict(pinned)
        for name in names:  # one at a time, as a cell may follow from an earlier one
            cells[name] = right.value_in(cells, name)
        return cells

    def assess(
        self, question: Question, cells: Cells, shown: Collection[str], ask: AskMore
    ) -> Assessment:
        """Prove what can be proved of each cell that differs from the recorded answer."""
        pinned, before = self.pinned(question), self._of_pinned_answer(question)
        moved = [] if pinned is None else differing(pinned, cells, shown)
        if pinned is not None and not moved:
            if all(name in shown for name in before.known):
                return before
            return _unchanged({name: d for name, d in before.known.items() if name in shown})
        right, skill = self._theory.right(question), self._packs.skill(question.skill)
        faults = self._wrong_cells(question, cells, shown, right)
        if pinned is None:
            return _without_a_pinned_answer(skill.wording, cells, faults)
        # Two defects can cancel each other, so that the fix of one uncovers the other.
        was_right_by_accident = not before.known and any(
            faults[name] < self._theory.blame(question, pinned, name)
            for name in moved
            if faults.get(name) and name != "outcome"
        )
        answer = _ChangedAnswer(
            skill, pinned, cells, right, before.known, faults, was_right_by_accident
        )
        changed = {name: answer.proof_of(name) for name in moved}
        if any(proof.kind is ChangeKind.WRONG for proof in changed.values()):
            changed = beside_a_fault(changed)
        known = {
            name: defects or before.known[name]
            for name, defects in faults.items()
            if name not in moved and (defects or name in before.known)
        }
        return Assessment(changed, known, _proved_by(faults))


def _proved_by(faults: Faults) -> Fixes:
    """Return the defects that these faults prove. A cell that either of two spoils proves none."""
    return NO_FIXES.union(*(defects for defects in faults.values() if len(defects) == 1))


def _unchanged(faults: Faults) -> Assessment:
    return Assessment({}, faults, _proved_by(faults))


def _without_a_pinned_answer(wording: Collection[str], cells: Cells, faults: Faults) -> Assessment:
    """Assess an answer that was never recorded. Only a fault that no defect explains is news."""
    changed = {
        name: _UNPROVED if name in wording else _WRONG
        for name, defects in faults.items()
        if not defects
    }
    if cells.get(MISSTATEMENTS) and not faults.get(MISSTATEMENTS):
        changed[MISSTATEMENTS] = _WRONG
    known = {name: defects for name, defects in faults.items() if defects}
    return Assessment(changed, known, _proved_by(known))


@dataclass
class _ChangedAnswer:
    """One answer that differs from the recorded one, with the faults of both."""

    skill: Skill
    pinned: Cells
    cells: Cells
    right: Right | None
    old_faults: Faults
    new_faults: Faults
    was_right_by_accident: bool

    @property
    def _outcome_moved(self) -> bool:
        return "outcome" in self.cells and is_refusal(self.pinned) != is_refusal(self.cells)

    def proof_of(self, name: str) -> Proof:
        """Say what a cell that differs from the pin's has become."""
        if name in self.new_faults:
            return self._of_a_wrong_cell(name)
        if name == MISSTATEMENTS and {*self.cells.get(name, ())} - {*self.pinned.get(name, ())}:
            return _WRONG
        if self._outcome_moved and name != "outcome":
            return self.proof_of("outcome")
        if self.right is None or name not in self.right.cells:
            is_newly_refused = self._outcome_moved and is_refusal(self.cells)
            return _NO_RIGHT_ANSWER_LOST if is_newly_refused else _UNPROVED
        if name in REFUSAL_CELLS and not self._outcome_moved:
            return _UNPROVED  # one kind of refusal for another
        return self._of_a_right_cell(self.right, name)

    def _of_a_right_cell(self, right: Right, name: str) -> Proof:
        """A right value is a fix if a known defect spoilt the old one."""
        if self._outcome_moved and self._says_nothing(right):
            return Proof(ChangeKind.UNPROVED, reason=Reason.NOTHING_TO_CHECK)
        # A right refusal in place of a wrong answer mends all that was wrong in it.
        mended = self.old_faults.keys() if self._outcome_moved else self.old_faults.keys() & {name}
        if not mended or self._is_beside_the_old_fault(right, name):
            return Proof(ChangeKind.ALTERNATIVE)
        defects = NO_FIXES.union(*(self.old_faults[cell] for cell in mended))
        return Proof(ChangeKind.FIXED, defects) if defects else _UNPROVED

    def _is_beside_the_old_fault(self, right: Right, name: str) -> bool:
        """Whether a false claim was only left out, or gave way to a true one of something else."""
        is_other = right.value_in(self.cells, name) != right.value_in(self.pinned, name)
        return name in right.following and (is_other or self.cells.get(name) is None)

    def _says_nothing(self, right: Right) -> bool:
        """Whether no cell can be read, as when a refusal is merely given more confidence."""
        stated = {name for name, value in right.cells.items() if value is not None}
        stated -= {*REFUSAL_CELLS, MISSTATEMENTS}
        return bool(stated) and not is_refusal(self.cells) and not stated & self.cells.keys()

    def _of_a_wrong_cell(self, name: str) -> Proof:
        """A wrong value is for the worse if a right answer is lost, or no known defect explains it.

        Where the old answer was a refusal, or was wrong itself, a change may only have uncovered
        the next known defect.
        """
        defects = self.new_faults[name]
        if defects and self._outcome_moved and is_refusal(self.pinned):
            reason = Reason.ANSWERED_WITH_KNOWN_DEFECT
            return Proof(ChangeKind.UNPROVED, reason=reason, spoilt_by=defects)
        point = (self.right and self.right.point) or self.skill.point
        if self._outcome_moved and is_refusal(self.cells) and self._missed(point):
            return _NO_RIGHT_ANSWER_LOST
        follows_from_others = self.right is not None and name in self.right.following
        if defects and (self.old_faults or self.was_right_by_accident or follows_from_others):
            reason = Reason.CHANGED_WITH_KNOWN_DEFECT
            return Proof(ChangeKind.UNPROVED, reason=reason, spoilt_by=defects)
        if name == "outcome" and not self._outcome_moved:
            return _UNPROVED
        return _UNPROVED if name in self.skill.wording else _WRONG

    def _missed(self, point: Collection[str]) -> bool:
        """Whether the old answer was wrong in its point. Without a point, any fault counts."""
        return any(name in point or not point for name in self.old_faults)
