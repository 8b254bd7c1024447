"""Defects as switches, and the record of which ones an answer depended on."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import NamedTuple

from ga_conformance.questions import Cells


class Defect(StrEnum):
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


Fixes = frozenset[str]
NO_FIXES: Fixes = frozenset()
ALL_FIXES: Fixes = frozenset(defect.value for defect in Defect)

#: Knowing this of the defects that nearly every delta meets spares a pass over the pair space.
_ONLY_CHANGES: dict[str, tuple[str, ...]] = {
    Defect.GARBLED_ARROW: ("interpretation", "arrow"),
    Defect.CHROMATIC_BOTH_WAYS: ("interpretation", "gloss"),
}


def can_change(fix: str, cell: str) -> bool:
    return cell in _ONLY_CHANGES.get(fix, (cell,))


#: Given the predicted cells and someone else's, whether their value is right too.
Property = Callable[[Cells, Cells], bool]


class Prediction(NamedTuple):
    cells: Cells
    #: Switches that were met and left off. Turning on any other cannot change the answer.
    open: Fixes
    also_right: Mapping[str, Property]


class Switches:
    """The switch settings for one answer, noting each switch that the answer meets."""

    __slots__ = ("also_right", "explain", "fixes", "open")

    def __init__(self, fixes: Fixes, explain: bool = True) -> None:
        self.fixes = fixes
        #: When false, work that only serves `open` may be skipped.
        self.explain = explain
        self.open: Fixes = NO_FIXES
        self.also_right: Mapping[str, Property] = {}

    def on(self, switch: str) -> bool:
        """Whether a defect is fixed, or an equally right alternative is taken.

        Alternatives are switches outside `Defect`. Only the search for an explanation of
        someone else's answer turns them on.
        """
        if switch in self.fixes:
            return True
        self.open = self.open | {str(switch)}
        return False

    def allow(self, rule: Property, *cells: str) -> None:
        self.also_right = {**self.also_right, **dict.fromkeys(cells, rule)}

    def include(self, part: Prediction) -> Cells:
        """Take over a part of the answer that was worked out, and cached, on its own."""
        if self.explain:
            self.open = self.open | part.open if self.open else part.open
            rules = self.also_right
            self.also_right = {**rules, **part.also_right} if rules else part.also_right
        return part.cells

    def conclude(self, cells: Cells) -> Prediction:
        return Prediction(cells, self.open, self.also_right)


def anything(predicted: Cells, actual: Cells) -> bool:
    return True
