"""Knowledge from GA's recorded answers and, if the pack has one, a theory of what is right."""

from collections.abc import Collection

from ga_conformance.contract.knowledge import NO_FIXES, Fixes, Pin, Right, Theory
from ga_conformance.contract.packs import Packs
from ga_conformance.contract.questions import (
    Cells,
    Question,
    is_refusal,
    stopped_answering,
)
from ga_conformance.contract.skill import MISSTATEMENTS, REFUSAL_CELLS, Skill
from ga_conformance.knowledge.oracle import (
    NOTHING_TO_SAY,
    AskMore,
    Assessment,
    Change,
    Faults,
    Oracle,
    Proof,
    beside_a_fault,
    differing,
)

_NO_THEORY = Theory(lambda question: None, lambda question, cells, name: NO_FIXES)
#: What goes with an outcome where no recording says otherwise.
_WITH_AN_ANSWER = {"confidence": 1.0, "can_handle": True}
_WITH_A_REFUSAL = {"confidence": 0.0, "can_handle": False}


class Recorded(Oracle):
    def __init__(self, packs: Packs, pin: Pin, theory: Theory | None, defects: Fixes) -> None:
        self._packs, self._pin = packs, pin
        self._theory, self.defects = theory or _NO_THEORY, defects
        self._at_the_pin: dict[Question, Assessment] = {}

    def pinned(self, question: Question) -> Cells | None:
        return self._pin.cells_of(question)

    def _faults(
        self, question: Question, cells: Cells, shown: Collection[str], right: Right | None
    ) -> Faults:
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

    def _unchanged(self, question: Question) -> Assessment:
        found = self._at_the_pin.get(question)
        if found is None:
            pinned = self.pinned(question)
            known = pinned and self._faults(question, pinned, pinned, self._theory.right(question))
            found = self._at_the_pin[question] = _showing(known) if known else NOTHING_TO_SAY
        return found

    def faults(
        self, question: Question, cells: Cells, shown: Collection[str], found: Assessment
    ) -> Faults | None:
        right = self._theory.right(question)
        faults = self._faults(question, cells, shown, right)
        return faults if faults or (right and "outcome" in right.cells) else None

    def right_cells(self, question: Question, cells: Cells) -> Cells:
        if (right := self._theory.right(question)) is None:
            return {}
        rest = right.cells if is_refusal(cells) else cells
        return {n: right.value_in(rest, n) for n in right.cells if rest or n not in right.following}

    def open(self, question: Question) -> Fixes:
        return NO_FIXES.union(*self._unchanged(question).known.values())

    def is_wrong_through_no_defect(self, question: Question) -> bool:
        return not all(self._unchanged(question).known.values())

    def point(self, question: Question) -> frozenset[str] | None:
        right = self._theory.right(question)
        return right and right.point

    def right_answer(self, question: Question) -> Cells | None:
        """None if the prompt cannot be read. Cells with no right value stay as at the pin."""
        right, pinned = self._theory.right(question), self.pinned(question) or {}
        if right is None or "outcome" not in right.cells:
            return None
        usual: Cells = _WITH_A_REFUSAL
        if not is_refusal(right.cells):
            own = self._packs.skill(question.skill).cells
            usual = dict.fromkeys(own) | _WITH_AN_ANSWER | {MISSTATEMENTS: []}
        kept = pinned if is_refusal(pinned) == is_refusal(right.cells) else {}
        known = self._packs.skill(question.skill).cells
        return {n: v for n, v in {**usual, **kept, **right.cells}.items() if n in known}

    def mended(self, question: Question, fixes: Fixes) -> Cells:
        pinned = self.pinned(question) or {}
        faults = self._unchanged(question).known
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
        pinned = self.pinned(question)
        moved = [] if pinned is None else differing(pinned, cells, shown)
        before = self._unchanged(question)
        if pinned is not None and not moved:
            if all(name in shown for name in before.known):
                return before
            return _showing({name: d for name, d in before.known.items() if name in shown})
        right = self._theory.right(question)
        faults = self._faults(question, cells, shown, right)
        skill = self._packs.skill(question.skill)
        if pinned is None:
            return _without_a_pin(skill.wording, cells, faults)
        # Two defects can cancel each other, so that the fix of one uncovers the other.
        uncovered = (n for n in moved if faults.get(n) and n != "outcome" and not before.known)
        is_accident = any(faults[n] < self._theory.blame(question, pinned, n) for n in uncovered)
        judged = _Changed(skill, pinned, cells, right, before.known, faults, is_accident)
        known = {
            name: defects or before.known[name]
            for name, defects in faults.items()
            if name not in moved and (defects or name in before.known)
        }
        present = _proved_by(faults)
        changed = {name: judged.change(name) for name in moved}
        if any(proof.change is Change.WRONG for proof in changed.values()):
            changed = beside_a_fault(changed)
        return Assessment(changed, known, present)


def _proved_by(faults: Faults) -> Fixes:
    """A cell that two defects each make wrong proves neither."""
    return NO_FIXES.union(*(defects for defects in faults.values() if len(defects) == 1))


def _showing(known: Faults) -> Assessment:
    return Assessment({}, known, _proved_by(known))


def _without_a_pin(wording: Collection[str], cells: Cells, faults: Faults) -> Assessment:
    """What GA answered is not known, so only what no defect accounts for is news."""
    changed = {
        name: Proof(Change.UNPROVED if name in wording else Change.WRONG)
        for name, defects in faults.items()
        if not defects
    }
    if cells.get(MISSTATEMENTS) and not faults.get(MISSTATEMENTS):
        changed[MISSTATEMENTS] = Proof(Change.WRONG)
    known = {name: defects for name, defects in faults.items() if defects}
    return _showing(known)._replace(changed=changed)


class _Changed:
    """One answer that differs from the recorded one."""

    def __init__(
        self,
        skill: Skill,
        pinned: Cells,
        cells: Cells,
        right: Right | None,
        was_wrong: Faults,
        is_wrong: Faults,
        was_right_by_accident: bool,
    ) -> None:
        self._pinned, self._cells, self._right = pinned, cells, right
        self._was_wrong, self._is_wrong = was_wrong, is_wrong
        self._skill, self._was_right_by_accident = skill, was_right_by_accident
        self._outcome_moved = "outcome" in cells and is_refusal(pinned) != is_refusal(cells)

    def change(self, name: str) -> Proof:
        if name in self._is_wrong:
            return self._wrong(name)
        if name == MISSTATEMENTS and {*self._cells.get(name, ())} - {*self._pinned.get(name, ())}:
            return Proof(Change.WRONG)
        if self._outcome_moved and name != "outcome":
            return self.change("outcome")
        if self._right is None or name not in self._right.cells:
            stopped = stopped_answering(name, self._pinned.get(name), self._cells.get(name))
            return Proof(Change.WRONG if stopped else Change.UNPROVED)
        if name in REFUSAL_CELLS and not self._outcome_moved:
            return Proof(Change.UNPROVED)  # one kind of refusal for another
        if self._outcome_moved and self._says_nothing(self._right):
            return Proof(Change.UNPROVED, note="no part of the answer could be checked")
        # A right refusal in place of a wrong answer mends all that was wrong in it.
        mended = self._was_wrong.keys() if self._outcome_moved else self._was_wrong.keys() & {name}
        if not mended or self._is_beside_the_fault(self._right, name):
            return Proof(Change.ALTERNATIVE)
        defects = NO_FIXES.union(*(self._was_wrong[cell] for cell in mended))
        return Proof(Change.FIXED, defects) if defects else Proof(Change.UNPROVED)

    def _is_beside_the_fault(self, right: Right, name: str) -> bool:
        """A false claim is not mended by leaving it out, or by a true one of something else."""
        is_other = right.value_in(self._cells, name) != right.value_in(self._pinned, name)
        return name in right.following and (is_other or self._cells.get(name) is None)

    def _says_nothing(self, right: Right) -> bool:
        """A refusal that is merely given more confidence looks like an answer."""
        stated = {name for name, value in right.cells.items() if value is not None}
        stated -= {*REFUSAL_CELLS, MISSTATEMENTS}
        return bool(stated) and not is_refusal(self._cells) and not stated & self._cells.keys()

    def _wrong(self, name: str) -> Proof:
        """A fix can uncover the next known defect, end an accident that hid one, or lead to one."""
        defects = self._is_wrong[name]
        follows = self._right is not None and name in self._right.following
        if defects and (self._was_wrong or self._was_right_by_accident or follows):
            return Proof(
                Change.UNPROVED, note=f"wrong in the known way of {', '.join(sorted(defects))}"
            )
        if name == "outcome" and not self._outcome_moved:
            return Proof(Change.UNPROVED)
        point = (self._right and self._right.point) or self._skill.point
        if name == "outcome" and is_refusal(self._cells) and self._was_wrong.keys() & point:
            return Proof(Change.UNPROVED, note="a refusal in place of a wrong answer")
        return Proof(Change.UNPROVED if name in self._skill.wording else Change.WRONG)
