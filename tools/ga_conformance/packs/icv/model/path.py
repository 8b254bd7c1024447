"""The path skill: the shortest chain of small moves from one chord to another."""

import re
from functools import cache, lru_cache

from ga_conformance.pack_api.knowledge import Choices, Prediction
from ga_conformance.pack_api.questions import Cells
from ga_conformance.packs.icv.model.careful import choose_pair
from ga_conformance.packs.icv.model.chord_skill import ChordSkill, answered, listed
from ga_conformance.packs.icv.model.phrasing import Form, Phrasing
from ga_conformance.packs.icv.model.scanner import Terms, each_with
from ga_conformance.packs.icv.model.set_names import is_name_of
from ga_conformance.packs.icv.model.variants import DefectId, Variant, is_a_confidence
from ga_conformance.theory.forte import forte_number
from ga_conformance.theory.search import is_route, routes_from, shortest_route
from ga_conformance.theory.sets import mask_of

EXAMPLES = (
    "shortest harmonic path from Cmaj7 to G7",
    "shortest path from C major to F major",
    "shortest harmonic route from Am to D7",
    "shortest path from Cmaj7 to Bm7b5",
    "step-by-step harmonic route from C to G",
    "shortest chord path from Dm7 to Gmaj7",
    "shortest route from C to A minor",
    "harmonic stepping stones from Cmaj7 to Fmaj7",
    "shortest path from Gmaj7 to Em",
    "shortest harmonic path of chords from C to F",
)

MAX_MOVES = 5
#: The ways of saying "path" that the skill and its routing hint have in common.
PATH_TERMS = (
    *each_with("harmonic shortest shortest-harmonic", "-", "path route"),
    *each_with("icv pc-set", " ", "path"),
)

_forte_number = cache(forte_number)


def equally_short(predicted: Cells, actual: Cells) -> bool:
    ours, theirs = predicted["path"], actual.get("path") or []
    return (
        len(ours) == len(theirs) > 0
        and (ours[0], ours[-1]) == (theirs[0], theirs[-1])
        and all(notes == sorted(set(notes)) for notes in theirs)
        and is_route([mask_of(notes) for notes in theirs])
    )


def _counts_moves(predicted: Cells, actual: Cells) -> bool:
    said = {actual.get("steps_said"), actual.get("moves_said")} - {None}
    return said == {len(predicted["path"]) - 1}


def _names_each_set(predicted: Cells, actual: Cells) -> bool:
    middle = (actual.get("path") or predicted["path"])[1:-1]
    names = actual.get("names") or []
    return len(names) == len(middle) and all(map(is_name_of, names, map(mask_of, middle)))


@lru_cache(maxsize=16_384)
def _found(route: tuple[int, ...], choices: Choices) -> Prediction:
    moves, variant = len(route) - 1, Variant(choices)
    counts_moves = variant.fixes(DefectId.SETS_COUNTED_AS_STEPS)
    if counts_moves:
        variant.allow(_counts_moves, "steps_said", "moves_said")
    names = []
    if moves > 1:
        variant.allow(equally_short, "path")
        if variant.fixes(DefectId.UNNAMED_SETS):
            names = [_forte_number(mask) for mask in route[1:-1]]
            variant.allow(_names_each_set, "names")
    cells: Cells = {
        "path": [listed(mask) for mask in route],
        "steps_said": moves if counts_moves else len(route),
        "moves_said": moves,
        "max_steps": MAX_MOVES,
        "names": names,
        "no_path_reason": None,
    }
    return answered(cells, variant)


def why_no_path(source: int, target: int) -> str:
    if source.bit_count() != target.bit_count():
        return "sizes-differ"
    return "too-far" if target in routes_from(source) else "unreachable"


@lru_cache(maxsize=1024)
def _not_found(reason: str, choices: Choices) -> Prediction:
    variant = Variant(choices)
    defect = DefectId.SIZE_LOCKED_PATH if reason == "sizes-differ" else DefectId.ISOLATED_CHORDS
    if variant.fixes(defect):
        variant.allow(lambda _, actual: actual.get("max_steps") is None, "max_steps")
        variant.allow(is_a_confidence, "confidence")
    else:
        reason = "unspecified"
    cells: Cells = {
        "path": [],
        "steps_said": None,
        "moves_said": None,
        "max_steps": MAX_MOVES,
        "names": [],
        "no_path_reason": reason,
    }
    return answered(cells, variant)


def route_between(source: int, target: int) -> tuple[int, ...]:
    same_size = source.bit_count() == target.bit_count()
    return shortest_route(source, target, MAX_MOVES) if same_size else ()


def _describe(masks: tuple[int, ...], choices: Choices) -> Prediction:
    route = route_between(*masks)
    return _found(route, choices) if route else _not_found(why_no_path(*masks), choices)


_PHRASING = Phrasing(
    (
        Form(links=("to", "->", "→"), earlier=Terms(*PATH_TERMS, "bfs path", "step-by-step")),
        Form(links=("to",), just_before=Terms("how do i get from"), later_stem="harmonic"),
    ),
    choose_pair,
    topic=re.compile(
        r"(?i)\b(?:paths?|routes?|way|chain|stepping[-\s]*stones?|step[-\s]*by[-\s]*step"
        r"|get\s+from)\b"
    ),
)
SKILL = ChordSkill("path", _PHRASING, EXAMPLES, _describe)
