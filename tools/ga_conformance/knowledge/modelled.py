"""Knowledge from a model: which fixes, if any, would make it answer like that."""

from collections.abc import Collection, Hashable, Iterator

from ga_conformance.contract.knowledge import NO_FIXES, Choices, Fixes, Model, Prediction
from ga_conformance.contract.questions import Cells, Question
from ga_conformance.contract.skill import REFUSAL_CELLS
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


def _refused(prediction: Prediction, cells: Cells, names: Collection[str]) -> frozenset[str]:
    """The cells whose values the prediction does not accept."""
    predicted, _, rules = prediction
    return frozenset(
        [
            name
            for name in differing(predicted, cells, names)
            if not (name in rules and name in cells and rules[name](predicted, cells))
        ]
    )


class Modelled(Oracle):
    def __init__(self, model: Model) -> None:
        self._model = model
        self.defects = frozenset(model.defects)
        self._alone = {defect: frozenset({defect}) for defect in model.defects}
        self._predictions: dict[Question, Prediction] = {}
        self._at_the_pin: dict[Hashable, Assessment] = {}

    def _prediction(self, question: Question) -> Prediction:
        found = self._predictions.get(question)
        if found is None:
            found = self._predictions[question] = self._model.predict(question, NO_FIXES)
        return found

    def pinned(self, question: Question) -> Cells:
        return self._prediction(question).cells

    def open(self, question: Question) -> Fixes:
        return self._prediction(question).open & self.defects

    def mended(self, question: Question, fixes: Fixes) -> Cells:
        self._prediction(question)
        return self.answer(question, fixes)

    def answer(self, question: Question, fixes: Fixes) -> Cells:
        """As the reference. What a check has already worked out is not worked out again."""
        pinned = self._predictions.get(question)
        if pinned is not None and pinned.open.isdisjoint(fixes):
            return pinned.cells
        return self._model.answer(question, fixes)

    def right_cells(self, question: Question, cells: Cells) -> Cells:
        is_known = self.open(question) or self._model.decides(question)
        return self.answer(question, self.defects) if is_known else {}

    def faults(
        self, question: Question, cells: Cells, shown: Collection[str], found: Assessment
    ) -> Faults | None:
        changes = {name: proof.change for name, proof in found.changed.items()}
        faults = {**found.known, **{n: NO_FIXES for n in changes if changes[n] is Change.WRONG}}
        if found.present and not faults:  # one fix has uncovered the next defect
            right = self._model.predict(question, self.defects)
            faults = dict.fromkeys(sorted(_refused(right, cells, changes)), found.present)
        is_open = any(changes[name] is Change.UNPROVED for name in changes.keys() - REFUSAL_CELLS)
        return faults if faults or (self._model.decides(question) and not is_open) else None

    def can_move(self, fix: str, cell: str) -> bool:
        return cell in self._model.reach.get(fix, (cell,))

    def _variants(
        self, question: Question, start: Choices, without: Choices = NO_FIXES
    ) -> Iterator[tuple[Choices, Prediction]]:
        """Every way in which the model can answer with these choices and more, the fewest first."""
        queue, seen = [start], {start}
        for choices in queue:
            prediction = (
                self._model.predict(question, choices) if choices else self._prediction(question)
            )
            yield choices, prediction
            for choice in sorted(prediction.open - without):
                if (more := choices | {choice}) not in seen:
                    seen.add(more)
                    queue.append(more)

    def _unchanged(self, question: Question, prediction: Prediction) -> Assessment:
        """What is wrong with the answer at the pin."""
        pinned, open_choices, _ = prediction
        if not open_choices:
            return NOTHING_TO_SAY
        key = self._model.likeness(question, prediction) or question
        if (found := self._at_the_pin.get(key)) is not None:
            return found
        met = open_choices & self.defects
        known: dict[str, Fixes] = {}
        for defect in met:
            fixed = self._variants(question, self._alone[defect], without=self.defects)
            for name in min([_refused(p, pinned, {*pinned, *p.cells}) for _, p in fixed], key=len):
                known[name] = known[name] | {defect} if name in known else self._alone[defect]
        present = NO_FIXES.union(*known.values())
        if met and not known:  # some fixes only work together
            fixed_all = self._model.predict(question, self.defects)
            known = dict.fromkeys(_refused(fixed_all, pinned, {*pinned, *fixed_all.cells}), met)
        found = self._at_the_pin[key] = Assessment({}, known, present)
        return found

    def assess(
        self, question: Question, cells: Cells, shown: Collection[str], ask: AskMore
    ) -> Assessment:
        prediction = self._prediction(question)
        if moved := differing(prediction.cells, cells, shown):
            return self._changed(question, cells, shown, moved, ask)
        before = self._unchanged(question, prediction)
        if all(map(shown.__contains__, before.known)):
            return before
        known = {name: defects for name, defects in before.known.items() if name in shown}
        return Assessment({}, known, before.present & NO_FIXES.union(*known.values()))

    def _changed(
        self,
        question: Question,
        cells: Cells,
        shown: Collection[str],
        moved: Collection[str],
        ask: AskMore,
    ) -> Assessment:
        variants = dict(self._variants(question, NO_FIXES))
        broken = self._model.broken_promises(question, cells, ask)
        refused = {choices: _refused(p, cells, shown) | broken for choices, p in variants.items()}
        fewest = min(map(len, refused.values()))
        best = [choices for choices in variants if len(refused[choices]) == fewest]
        closest = best[0]
        is_sound = self._model.basis.isdisjoint(refused[closest].intersection(moved))

        def change(name: str) -> Proof:
            if name in refused[closest]:
                is_wrong = self._model.disproves(question, cells, name)
                return Proof(Change.WRONG if is_wrong else Change.UNPROVED)
            if name not in refused[NO_FIXES]:
                # What else is right is worked out from the answer's own basis.
                return Proof(Change.ALTERNATIVE if is_sound else Change.UNPROVED)
            fixes = closest & self.defects
            needed = [fix for fix in fixes if name in refused.get(closest - {fix}, (name,))]
            return Proof(Change.FIXED, frozenset(needed) or fixes)

        unfixed = self.defects.intersection(*(variants[choices].open for choices in best))
        known = {}
        for name, defects in self._unchanged(question, variants[NO_FIXES]).known.items():
            # A cell that the fixes seen in the others should have moved shows them unfinished.
            still = defects if name in refused[closest] else defects & unfixed
            if still and name in shown and name not in moved:
                known[name] = still
        present = unfixed.union(*known.values())
        changed = {name: change(name) for name in moved}
        return Assessment(changed if is_sound else beside_a_fault(changed), known, present)
