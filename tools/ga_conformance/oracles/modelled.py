"""An oracle made of a model: which fixes, if any, would make the reference answer like that."""

from collections.abc import Collection, Hashable, Iterator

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
from ga_conformance.pack_api.knowledge import NO_FIXES, Choices, Fixes, Model, Prediction
from ga_conformance.pack_api.questions import Cells, Question, is_refusal
from ga_conformance.pack_api.skill import REFUSAL_CELLS


def _rejected(prediction: Prediction, cells: Cells, names: Collection[str]) -> frozenset[str]:
    """Return those of the named cells that are neither as predicted nor equally right."""
    rules = prediction.also_right
    return frozenset(
        name
        for name in differing(prediction.cells, cells, names)
        if not (name in rules and name in cells and rules[name](prediction.cells, cells))
    )


def _put_right(pinned: Cells, fixed: Prediction) -> frozenset[str]:
    """Return the cells of the pin's answer that are wrong by the standard of a fixed one."""
    return _rejected(fixed, pinned, {*pinned, *fixed.cells})


class Modelled(Oracle):
    """The oracle of a pack whose skills the reference can answer, with any defects fixed."""

    def __init__(self, model: Model) -> None:
        self._model = model
        self.defects = frozenset(model.defects)
        #: Each defect as a set of one, made once because thousands of answers share it.
        self._alone = {defect: frozenset({defect}) for defect in model.defects}
        self._predictions: dict[Question, Prediction] = {}
        self._of_pinned_answers: dict[Hashable, Assessment] = {}

    def _at_the_pin(self, question: Question) -> Prediction:
        prediction = self._predictions.get(question)
        if prediction is None:
            prediction = self._predictions[question] = self._model.predict(question, NO_FIXES)
        return prediction

    def pinned(self, question: Question) -> Cells:
        return self._at_the_pin(question).cells

    def open_defects(self, question: Question) -> Fixes:
        return self._at_the_pin(question).open & self.defects

    def faults_at_the_pin(self, question: Question) -> Faults:
        return self._of_pinned_answer(question).known

    def mended(self, question: Question, fixes: Fixes) -> Cells:
        self._at_the_pin(question)
        return self.answer(question, fixes)

    def answer(self, question: Question, fixes: Fixes) -> Cells:
        """Answer as the reference does. The pin's answer is reused where no fix can change it."""
        pinned = self._predictions.get(question)
        if pinned is not None and pinned.open.isdisjoint(fixes):
            return pinned.cells
        return self._model.answer(question, fixes)

    def right_cells(self, question: Question, cells: Cells) -> Cells:
        is_known = self.open_defects(question) or self._model.decides(question)
        return self.answer(question, self.defects) if is_known else {}

    def knows_right_value(self, question: Question, cell: str) -> bool:
        return cell not in ("confidence", "can_handle") and self._model.decides(question)

    def faults(
        self, question: Question, cells: Cells, shown: Collection[str], assessment: Assessment
    ) -> Faults | None:
        """Gather the cells that are wrong as at the pin, and those that are newly wrong."""
        kinds = {name: proof.kind for name, proof in assessment.changed.items()}
        newly_wrong = {name: NO_FIXES for name in kinds if kinds[name] is ChangeKind.WRONG}
        faults = {**assessment.known, **newly_wrong}
        if assessment.present and not faults:  # one fix has uncovered the next defect
            right = self._model.predict(question, self.defects)
            faults = dict.fromkeys(sorted(_rejected(right, cells, kinds)), assessment.present)
        in_doubt = any(kinds[name] is ChangeKind.UNPROVED for name in kinds.keys() - REFUSAL_CELLS)
        return faults if faults or (self._model.decides(question) and not in_doubt) else None

    def can_move(self, fix: str, cell: str) -> bool:
        return cell in self._model.reach.get(fix, (cell,))

    def _variants(
        self, question: Question, start: Choices, without: Choices = NO_FIXES
    ) -> Iterator[tuple[Choices, Prediction]]:
        """Yield each answer that the model gives with these choices and more, the fewest first."""
        queue, queued = [start], {start}
        for choices in queue:
            prediction = (
                self._model.predict(question, choices) if choices else self._at_the_pin(question)
            )
            yield choices, prediction
            for choice in sorted(prediction.open - without):
                if (more := choices | {choice}) not in queued:
                    queued.add(more)
                    queue.append(more)

    def _of_pinned_answer(self, question: Question) -> Assessment:
        """Return what is wrong with the pin's answer: the cells that each defect's fix changes.

        Answers that are wrong in the same way share one assessment, which spares most of the work.
        """
        pinned = self._at_the_pin(question)
        if not pinned.open:
            return NOTHING_TO_SAY
        key = self._model.likeness(question, pinned) or question
        if key in self._of_pinned_answers:
            return self._of_pinned_answers[key]
        defects = pinned.open & self.defects
        known: dict[str, Fixes] = {}
        for defect in defects:
            ways_to_fix = self._variants(question, self._alone[defect], without=self.defects)
            for name in min([_put_right(pinned.cells, way) for _, way in ways_to_fix], key=len):
                known[name] = known[name] | {defect} if name in known else self._alone[defect]
        present = NO_FIXES.union(*known.values())
        if defects and not known:  # some fixes only work together
            all_fixed = self._model.predict(question, self.defects)
            known = dict.fromkeys(_put_right(pinned.cells, all_fixed), defects)
        self._of_pinned_answers[key] = Assessment({}, known, present)
        return self._of_pinned_answers[key]

    def assess(
        self, question: Question, cells: Cells, shown: Collection[str], ask: AskMore
    ) -> Assessment:
        """Assess the cells that are shown. If none has moved, only the pin's faults count."""
        if moved := differing(self.pinned(question), cells, shown):
            return self._of_changed_answer(question, cells, shown, moved, ask)
        before = self._of_pinned_answer(question)
        if all(map(shown.__contains__, before.known)):
            return before
        known = {name: defects for name, defects in before.known.items() if name in shown}
        return Assessment({}, known, before.present & NO_FIXES.union(*known.values()))

    def _of_changed_answer(
        self,
        question: Question,
        cells: Cells,
        shown: Collection[str],
        moved: Collection[str],
        ask: AskMore,
    ) -> Assessment:
        """Find the fewest fixes that bring the model closest to this answer, and judge by those.

        A moved cell that they account for is fixed. One that they do not is wrong if the model
        can disprove it, and otherwise unproved.
        """
        variants = dict(self._variants(question, NO_FIXES))
        broken = self._model.broken_promises(question, cells, ask)
        rejected = {choices: _rejected(p, cells, shown) | broken for choices, p in variants.items()}
        fewest = min(map(len, rejected.values()))
        best_fits = [choices for choices in variants if len(rejected[choices]) == fewest]
        closest = best_fits[0]
        is_sound = self._model.basis.isdisjoint(rejected[closest].intersection(moved))
        is_newly_refused = is_refusal(cells) and not is_refusal(self.pinned(question))

        def proof_of(name: str) -> Proof:
            if name in rejected[closest]:
                if self._model.disproves(question, cells, name):
                    return Proof(ChangeKind.WRONG)
                reason = Reason.NO_RIGHT_ANSWER_LOST if is_newly_refused else None
                return Proof(ChangeKind.UNPROVED, reason=reason)
            if name not in rejected[NO_FIXES]:
                # What else is right is worked out from the answer's own basis.
                return Proof(ChangeKind.ALTERNATIVE if is_sound else ChangeKind.UNPROVED)
            fixes = closest & self.defects
            needed = [fix for fix in fixes if name in rejected.get(closest - {fix}, (name,))]
            return Proof(ChangeKind.FIXED, frozenset(needed) or fixes)

        unfixed = self.defects.intersection(*(variants[choices].open for choices in best_fits))
        known = {}
        for name, defects in self._of_pinned_answer(question).known.items():
            # A cell that the fixes in the others should have moved shows them to be unfinished.
            remaining = defects if name in rejected[closest] else defects & unfixed
            if remaining and name in shown and name not in moved:
                known[name] = remaining
        changed = {name: proof_of(name) for name in moved}
        present = unfixed.union(*known.values())
        return Assessment(changed if is_sound else beside_a_fault(changed), known, present)
