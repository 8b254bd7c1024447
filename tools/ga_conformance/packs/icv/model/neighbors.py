"""The neighbors skill: sets whose interval content is close to a chord's."""

import re
from functools import lru_cache

from ga_conformance.pack_api.knowledge import Choices, Prediction
from ga_conformance.pack_api.questions import Cells
from ga_conformance.packs.icv.model.careful import choose_one
from ga_conformance.packs.icv.model.chord_skill import ChordSkill, answered, listed
from ga_conformance.packs.icv.model.phrasing import Form, Phrasing
from ga_conformance.packs.icv.model.scanner import Terms, each_with
from ga_conformance.packs.icv.model.variants import DefectId, Variant
from ga_conformance.packs.icv.model.vectors import printed_cost
from ga_conformance.theory.sets import (
    mask_of,
    notes_of,
    set_class,
    set_distance,
    sets_within,
    transpose,
    vector_of,
)

EXAMPLES = (
    "which chords are most similar to Dm7",
    "what other chords resemble Cmaj7",
    "find chords with a similar sound to G7",
    "chords related to F major by interval content",
    "what chords share Gmaj7's interval profile",
    "list chords most like E minor",
    "chords with similar interval content to Bm7b5",
    "what voicings are most similar to Am",
    "which chords are closest in interval content to Fmaj7",
    "chords that resemble Cmaj7 harmonically",
)

RADIUS = 2
ROWS = 8
HARMONICALLY_CLOSE = each_with("harmonic harmonically", " ", "adjacent close near")


def _candidates(chord: int) -> dict[int, int]:
    """Each set in reach with its distance, leaving out those with the chord's own vector."""
    return {mask: apart for apart, mask in sets_within(vector_of(chord), RADIUS) if apart}


def _rank(chord: int, mask: int, apart: int) -> tuple[int, int]:
    return apart, -(chord & mask).bit_count()


def _is_a_ranking(predicted: Cells, actual: Cells) -> bool:
    """The rows keep the most notes of the chord, or they show each set class once."""
    chord = mask_of(predicted["notes"][0])
    candidates = _candidates(chord)
    rows = [mask_of(notes) for notes in actual.get("neighbors") or []]
    if len(set(rows)) != len(rows) or not candidates.keys() >= set(rows):
        return False
    best = sorted(_rank(chord, *candidate) for candidate in candidates.items())[:ROWS]
    if sorted(_rank(chord, row, candidates[row]) for row in rows) == best:
        return True
    class_count = len({set_class(mask) for mask in candidates})
    return len({set_class(row) for row in rows}) == len(rows) == min(class_count, ROWS)


def _true_distances(predicted: Cells, actual: Cells) -> list[int]:
    rows = actual.get("neighbors") or predicted["neighbors"]
    return [set_distance(mask_of(predicted["notes"][0]), mask_of(notes)) for notes in rows]


def _distances_match_rows(predicted: Cells, actual: Cells) -> bool:
    return actual.get("distances") == _true_distances(predicted, actual)


def _costs_match_rows(predicted: Cells, actual: Cells) -> bool:
    return actual.get("costs") == list(map(printed_cost, _true_distances(predicted, actual)))


@lru_cache(maxsize=4096)
def _describe(masks: tuple[int, ...], choices: Choices) -> Prediction:
    [chord], variant = masks, Variant(choices)
    candidates = _candidates(chord)
    rows = list(candidates)
    if len(rows) > ROWS and variant.fixes(DefectId.NEIGHBORS_BY_BITMASK):
        # Ties are broken from the chord's own position, so that rows transpose with it.
        anchor = min(notes_of(chord), key=lambda note: transpose(chord, -note))
        rows.sort(key=lambda row: (_rank(chord, row, candidates[row]), transpose(row, -anchor)))
        variant.allow(_is_a_ranking, "neighbors")
        variant.allow(_distances_match_rows, "distances")
        variant.allow(_costs_match_rows, "costs")
    del rows[ROWS:]
    cells = {
        "vectors": [list(vector_of(chord))],
        "neighbors": [listed(row) for row in rows],
        "distances": [candidates[row] for row in rows],
        "costs": [printed_cost(candidates[row]) for row in rows],
        "max_distance": RADIUS,
    }
    return answered(cells, variant)


_ON_EITHER_SIDE = ("neighbor", "neighbors", *HARMONICALLY_CLOSE)
_IN_FRONT = (*_ON_EITHER_SIDE, "adjacent", "close to", "near", "nearby")
_PHRASING = Phrasing(
    (
        Form(just_before=Terms(*(term + end for term in _IN_FRONT for end in ("", " of", " to")))),
        Form(later=Terms(*_ON_EITHER_SIDE)),
    ),
    choose_one,
    topic=re.compile(
        r"(?i)\b(?:neighbou?r|near|close|adjacent|similar|resembl|related|akin"
        r"|(?:most|chords?|sounds?)\s+like|interval\s+(?:profile|content))"
    ),
)
SKILL = ChordSkill("neighbors", _PHRASING, EXAMPLES, _describe)
