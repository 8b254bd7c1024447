"""The variants in which the model can answer: which defects are fixed, and in which way."""

from collections.abc import Mapping
from enum import StrEnum

from ga_conformance.pack_api.knowledge import NO_FIXES, Choices, Fixes, Prediction, Property
from ga_conformance.pack_api.questions import Cells


class DefectId(StrEnum):
    ZERO_DELTA = "zero-delta"
    GARBLED_ARROW = "garbled-arrow"
    UNREAD_EXAMPLES = "unread-examples"
    SIZE_LOCKED_PATH = "size-locked-path"
    ISOLATED_CHORDS = "isolated-chords"
    SETS_COUNTED_AS_STEPS = "sets-counted-as-steps"
    UNNAMED_SETS = "unnamed-sets"
    CAPITAL_M_AS_MINOR = "capital-m-as-minor"
    UNKNOWN_QUALITY_AS_MAJOR = "unknown-quality-as-major"
    QUALITY_WORD_DROPPED = "quality-word-dropped"
    WORD_AS_CHORD = "word-as-chord"
    SYMBOL_CUT_SHORT = "symbol-cut-short"
    WRONG_CHORDS_PICKED = "wrong-chords-picked"
    UNREAD_CHORD_SYMBOLS = "unread-chord-symbols"
    CHROMATIC_BOTH_WAYS = "chromatic-both-ways"
    AGGREGATE_VECTOR = "aggregate-vector"
    COST_HINTED_AS_TRANSPOSE = "cost-hinted-as-transpose"
    NEIGHBORS_BY_BITMASK = "neighbors-by-bitmask"


ALL_FIXES: Fixes = frozenset(defect.value for defect in DefectId)


class Variant:
    """The choices for one answer, noting each one that the answer meets."""

    __slots__ = ("also_right", "choices", "explain", "open")

    def __init__(self, choices: Choices, explain: bool = True) -> None:
        self.choices = choices
        #: When false, work that only serves `open` may be skipped.
        self.explain = explain
        self.open: Choices = NO_FIXES
        self.also_right: Mapping[str, Property] = {}

    def fixes(self, defect: DefectId) -> bool:
        return self._has_chosen(defect.value)

    def prefers(self, alternative: str) -> bool:
        """An equally right way. Only the search for what explains another's answer takes one."""
        return self._has_chosen(alternative)

    def _has_chosen(self, choice: str) -> bool:
        if choice in self.choices:
            return True
        self.open = self.open | {choice}
        return False

    def allow(self, rule: Property, *cells: str) -> None:
        self.also_right = {**self.also_right, **dict.fromkeys(cells, rule)}

    def include(self, part: Prediction) -> Cells:
        """Take over a part of the answer that was worked out, and cached, on its own."""
        cells, met, rules = part
        if met:
            self.open = self.open | met if self.open else met
        if rules:
            self.also_right = {**self.also_right, **rules} if self.also_right else rules
        return cells

    def conclude(self, cells: Cells) -> Prediction:
        return Prediction(cells, self.open, self.also_right)


def is_a_confidence(predicted: Cells, actual: Cells) -> bool:
    return bool(0 <= actual["confidence"] <= 1)
