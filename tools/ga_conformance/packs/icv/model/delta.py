"""The delta skill: how the interval content changes from one chord to another."""

import math
from functools import lru_cache

from ga_conformance.contract.knowledge import Choices, Prediction
from ga_conformance.contract.questions import Cells
from ga_conformance.packs.icv.model.careful import choose_pair
from ga_conformance.packs.icv.model.chord_skill import ChordSkill, answered
from ga_conformance.packs.icv.model.interpretation import (
    MORE_CHROMATIC,
    changes,
    says_no_change,
    true_glosses,
)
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
_READABLE_ARROWS = (_ARROW, *"-> --> => ⇒ ⟶ ➔ ➜ - -- – — :".split())


def _says_no_change(predicted: Cells, actual: Cells) -> bool:
    return says_no_change(actual.get("interpretation") or "", *map(mask_of, predicted["notes"]))


def _unspaced(text: str) -> str:
    return text.replace(" ", "")


def _gloss(delta: Vector, variant: Variant) -> tuple[str | None, list[str | None]]:
    """The gloss, and every gloss that would be right in its place."""
    glosses: list[str | None] = [*true_glosses(delta)]
    # Semitones and whole tones moving opposite ways make either direction look chromatic.
    if delta[0] * delta[1] < 0 and variant.fixes(DefectId.CHROMATIC_BOTH_WAYS):
        net = delta[0] + delta[1]
        first = [gloss for gloss in glosses if net > 0 or gloss != MORE_CHROMATIC]
        return first[0], [*glosses, "less chromatic color"]
    best = glosses[0] if glosses else None
    return best, [best]


def _interpret(delta: Vector, variant: Variant) -> Cells:
    moved = changes(delta)
    gloss, right_glosses = _gloss(delta, variant)
    if not moved:
        variant.allow(_says_no_change, "interpretation")
    if gloss is None:
        return {"interpretation": moved or "No change", "arrow": None, "gloss": None}
    mended = variant.fixes(DefectId.GARBLED_ARROW)
    right_arrows = _READABLE_ARROWS if mended else (_ARROW.encode().decode("cp1252"),)
    sentences = {_unspaced(f"{moved}{a}{g}") for a in right_arrows for g in right_glosses}
    variant.allow(lambda _, actual: actual.get("arrow") in right_arrows, "arrow")
    variant.allow(lambda _, actual: actual.get("gloss") in right_glosses, "gloss")
    variant.allow(
        lambda _, actual: _unspaced(actual.get("interpretation") or "") in sentences,
        "interpretation",
    )
    arrow = right_arrows[0]
    return {"interpretation": f"{moved} {arrow} {gloss}", "arrow": arrow, "gloss": gloss}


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
