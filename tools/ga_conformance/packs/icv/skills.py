"""These skills' cells."""

from collections.abc import Mapping

from ga_conformance.pack_api.skill import EXAMPLES, MISSTATEMENTS, REFUSAL_CELLS, Skill
from ga_conformance.packs.icv import readers
from ga_conformance.support import shapes as s

CHORD_SKILLS = ("delta", "path", "neighbors")

_TWO_CHORDS = REFUSAL_CELLS | {
    "chords": s.list_of(s.TEXT, "a list of two chord names", 2),
    "notes": s.list_of(s.SET, "a list of two lists of pitch classes", 2),
}
_ONE_CHORD = REFUSAL_CELLS | {
    "chords": s.list_of(s.TEXT, "a list of one chord name", 1),
    "notes": s.list_of(s.SET, "a list of one list of pitch classes", 1),
}
_ONE_VECTOR = s.list_of(s.VECTOR, "a list of one vector of six whole numbers", 1)
_NO_PATH_REASON = s.one_of("unspecified", "sizes-differ", "unreachable", "too-far", "unrecognised")

_DELTA = {
    "vectors": s.list_of(s.VECTOR, "a list of two vectors of six whole numbers", 2),
    "delta": s.VECTOR,
    "l1": s.INTEGER,
    "l2": s.printed_decimal("2.449"),
    "cost": s.printed_decimal("3.60"),
    "interpretation": s.TEXT,
    "arrow": s.or_null(s.TEXT),
    "gloss": s.or_null(s.TEXT),
}
_PATH = {
    "path": s.SETS,
    "steps_said": s.or_null(s.INTEGER),
    "moves_said": s.or_null(s.INTEGER),
    "max_steps": s.or_null(s.INTEGER),
    "names": s.TEXTS,
    "no_path_reason": s.or_null(_NO_PATH_REASON),
}
_NEIGHBORS = {
    "vectors": _ONE_VECTOR,
    "neighbors": s.SETS,
    "distances": s.list_of(s.INTEGER, "a list of whole numbers"),
    "costs": s.list_of(s.printed_decimal("1.20"), "a list of decimal numbers as text"),
    "max_distance": s.or_null(s.INTEGER),
}
_HINTS = {"intents": s.TEXTS, "boosts": s.list_of(s.NUMBER, "a list of numbers")}

_NOTES = frozenset({"notes"})


def _chord_skill(
    name: str,
    ga_class: str,
    cells: Mapping[str, s.Shape],
    point: str,
    wording: str,
    slow: bool = False,
) -> dict[str, Skill]:
    main = Skill(
        {**cells, MISSTATEMENTS: s.TEXTS},
        ga_class=ga_class,
        read=readers.READERS[name],
        point=frozenset({"chords", point}),
        wording=frozenset(wording.split()),
        private=_NOTES,
        slow=slow,
        takes_any_prompt=True,
    )
    return {
        name: main,
        name + EXAMPLES: Skill({"prompts": s.TEXTS}, takes_prompt=False),
        f"{name}.token": Skill({"notes": s.SETS}, private=_NOTES),
    }


def _set_skill(
    cells: Mapping[str, s.Shape], sets: int, radius: bool = False, slow: bool = False
) -> Skill:
    return Skill(cells, takes_prompt=False, set_count=sets, takes_radius=radius, slow=slow)


SKILLS = {
    **_chord_skill(
        "delta", "GrothendieckDeltaSkill", _TWO_CHORDS | _DELTA, "l1", "interpretation arrow gloss"
    ),
    **_chord_skill("path", "IcvShortestPathSkill", _TWO_CHORDS | _PATH, "path", "", slow=True),
    **_chord_skill("neighbors", "IcvNeighborsSkill", _ONE_CHORD | _NEIGHBORS, "neighbors", ""),
    "hints": Skill(_HINTS, takes_any_prompt=True),
    "set-vector": _set_skill({"vectors": _ONE_VECTOR}, 1),
    "set-delta": _set_skill({"delta": s.VECTOR, "l1": s.INTEGER}, 2),
    "set-path": _set_skill({"path": s.SETS}, 2, slow=True),
    "set-nearby": _set_skill({"nearby": s.SETS, "apart": s.INTEGER}, 1, radius=True),
}
