"""The delta skill: how the interval content changes from one chord to another."""

import math
from collections.abc import Callable
from functools import lru_cache

from ga_conformance.pack_api.knowledge import Choices, Prediction
from ga_conformance.pack_api.questions import Cells, Question
from ga_conformance.packs.icv.model import glosses
from ga_conformance.packs.icv.model.careful import choose_pair
from ga_conformance.packs.icv.model.chord_skill import ChordSkill, answered
from ga_conformance.packs.icv.model.interpretation import changes, says_no_change
from ga_conformance.packs.icv.model.phrasing import Form, Phrasing
from ga_conformance.packs.icv.model.variants import DefectId, Variant
from ga_conformance.packs.icv.model.vectors import printed_cost, reported_delta
from ga_conformance.theory.sets import Vector, mask_of, vector_of

EXAMPLES = (
    "how harmonically far is Am from D7",
    "harmonic distance from Cmaj7 to G7",
    "how far apart are Cmaj7 and Dm7 harmonically",
    "harmonic cost to move from C to G",
    "how different are C major and F major harmonically",
    "harmonic distance between Am and Em",
    "how close are Cmaj7 and Fmaj7 harmonically",
    "L1 distance from Gmaj7 to Bm7b5",
    "Grothendieck delta from C to F",
    "measure the harmonic gap between Dm7 and G7",
)

_ARROW = "→"
_GARBLED_ARROW = _ARROW.encode().decode("cp1252")
_READABLE_ARROWS = (_ARROW, *"-> --> => ⇒ ⟶ ➔ ➜ - -- – — :".split())


def _says_no_change(predicted: Cells, actual: Cells) -> bool:
    return says_no_change(actual.get("interpretation") or "", *map(mask_of, predicted["notes"]))


def _unspaced(text: str) -> str:
    return text.replace(" ", "")


def _gloss(delta: Vector, variant: Variant) -> tuple[str | None, list[str | None]]:
    """The gloss, and every gloss that would be right in its place."""
    usual = glosses.at_the_pin(delta)
    if not glosses.is_chromatic_both_ways(delta):
        return usual, glosses.right_for(delta)
    if variant.fixes(DefectId.CHROMATIC_BOTH_WAYS):
        return glosses.on_balance(delta), glosses.right_for(delta)
    return usual, [usual]


def _interpret(delta: Vector, variant: Variant) -> Cells:
    if not (moved := changes(delta)):
        variant.allow(_says_no_change, "interpretation")
        return {"interpretation": "No change", "arrow": None, "gloss": None}
    gloss, right_glosses = _gloss(delta, variant)
    arrows = _READABLE_ARROWS if variant.fixes(DefectId.GARBLED_ARROW) else (_GARBLED_ARROW,)
    sentences = {
        _unspaced(f"{moved}{arrow}{right}" if right else moved)
        for arrow in arrows
        for right in right_glosses
    }

    def has_a_right_arrow(_: Cells, actual: Cells) -> bool:
        if actual["arrow"] is None:
            return None in right_glosses and actual.get("gloss") is None
        return actual["arrow"] in arrows

    variant.allow(has_a_right_arrow, "arrow")
    variant.allow(lambda _, actual: actual.get("gloss") in right_glosses, "gloss")
    variant.allow(
        lambda _, actual: _unspaced(actual.get("interpretation") or "") in sentences,
        "interpretation",
    )
    if gloss is None:
        return {"interpretation": moved, "arrow": None, "gloss": None}
    return {"interpretation": f"{moved} {arrows[0]} {gloss}", "arrow": arrows[0], "gloss": gloss}


def _gloss_between(first: str, second: str, ask: Callable[[Question], Cells]) -> str | None:
    return ask(Question("delta", f"harmonic distance from {first} to {second}")).get("gloss")


def has_a_sound_gloss(cells: Cells, ask: Callable[[Question], Cells]) -> bool:
    """Whether a true gloss that is not GA's comes from a rule that does not contradict itself.

    The way back must not say the same. A new rule may move the glosses that were right too, but
    nothing else has a reason to: there, the pair that shows the old rule's fault must be mended.
    """
    if not {"chords", "delta", "gloss"} <= cells.keys():
        return True
    delta, gloss = tuple(cells["delta"]), cells["gloss"]
    if gloss == glosses.at_the_pin(delta) or gloss not in glosses.right_for(delta):
        return True
    first, second = cells["chords"]
    if glosses.say_the_same(gloss, _gloss_between(second, first, ask)):
        return False
    return glosses.is_chromatic_both_ways(delta) or not glosses.say_the_same(
        _gloss_between("Cmaj7", "G7", ask), _gloss_between("G7", "Cmaj7", ask)
    )


@lru_cache(maxsize=8192)
def _compare(source: Vector, target: Vector, choices: Choices) -> Prediction:
    variant = Variant(choices)
    delta = reported_delta(source, target, variant)
    l1 = sum(map(abs, delta))
    return answered(
        {
            "vectors": [list(source), list(target)],
            "delta": list(delta),
            "l1": l1,
            "l2": f"{math.hypot(*delta):.3f}",
            "cost": printed_cost(l1),
            **_interpret(delta, variant),
        },
        variant,
    )


def _describe(masks: tuple[int, ...], choices: Choices) -> Prediction:
    return _compare(vector_of(masks[0]), vector_of(masks[1]), choices)


#: Any two linked chords will do, whatever is asked about them.
_PHRASING = Phrasing((Form(links=("and", "to", ">", "->", "→")),), choose_pair)
SKILL = ChordSkill("delta", _PHRASING, EXAMPLES, _describe)
