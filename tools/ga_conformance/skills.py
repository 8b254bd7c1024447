"""The contract: what each skill takes, and the cells that it can show."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from ga_conformance import limits
from ga_conformance import shapes as s
from ga_conformance.errors import unknown
from ga_conformance.questions import Cells, Greeting, Question

ANSWERED, DECLINED, UNPARSED = "answered", "declined", "unparsed"
CHORD_SKILLS = ("delta", "path", "neighbors")
SEARCH_SKILLS = ("path", "set-path")
RADIUS = s.integer(0, 100)


@dataclass(frozen=True)
class Skill:
    cells: Mapping[str, s.Shape]
    takes_prompt: bool = False
    set_count: int = 0
    takes_radius: bool = False


#: A refusal has these cells and no others.
REFUSAL_CELLS = {
    "outcome": s.one_of(ANSWERED, DECLINED, UNPARSED),
    "confidence": s.NUMBER,
    "can_handle": s.BOOLEAN,
}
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

SKILLS: dict[str, Skill] = {
    "delta": Skill(_TWO_CHORDS | _DELTA, takes_prompt=True),
    "path": Skill(_TWO_CHORDS | _PATH, takes_prompt=True),
    "neighbors": Skill(_ONE_CHORD | _NEIGHBORS, takes_prompt=True),
    "hints": Skill(_HINTS, takes_prompt=True),
    "set-vector": Skill({"vectors": _ONE_VECTOR}, set_count=1),
    "set-delta": Skill({"delta": s.VECTOR, "l1": s.INTEGER}, set_count=2),
    "set-path": Skill({"path": s.SETS}, set_count=2),
    "set-nearby": Skill({"nearby": s.SETS, "apart": s.INTEGER}, set_count=1, takes_radius=True),
    **{f"{name}.examples": Skill({"prompts": s.TEXTS}) for name in CHORD_SKILLS},
    **{f"{name}.token": Skill({"notes": s.SETS}, takes_prompt=True) for name in CHORD_SKILLS},
}

#: The skills that a free-form prompt is put to.
PROMPT_SKILLS = (*CHORD_SKILLS, "hints")


def comparable_part(cells: Cells, greetings: Sequence[Greeting]) -> Cells:
    """The cells, keeping only the routing hints that all these implementations model."""
    models = (
        [g.meta["intents"] for g in greetings if "intents" in g.meta] if "intents" in cells else []
    )
    if not models:
        return cells
    kept = [all(intent in model for model in models) for intent in cells["intents"]]
    return {
        name: [value for index, value in enumerate(values) if kept[index : index + 1] != [False]]
        for name, values in cells.items()
    }


def comparable_cells(shared: Sequence[str], a: Cells, b: Cells) -> list[str]:
    """Of the cells that two implementations show, those to compare in these two answers."""
    return [
        n for n in shared if (n in a and n in b) or (n not in REFUSAL_CELLS and (n in a or n in b))
    ]


def make_question(
    skill: object, prompt: object = None, sets: object = None, radius: object = None
) -> Question:
    """A checked question from outside input; raises ValueError with the cause."""
    if not isinstance(skill, str) or skill not in SKILLS:
        raise ValueError(unknown("skill", str(skill), SKILLS))
    takes = SKILLS[skill]
    for name, value, wanted in (
        ("prompt", prompt, takes.takes_prompt),
        ("sets", sets, takes.set_count > 0),
        ("radius", radius, takes.takes_radius),
    ):
        if wanted != (value is not None):
            raise ValueError(f"skill '{skill}' {'needs' if wanted else 'takes no'} '{name}'")
    return Question(
        skill,
        None if prompt is None else checked_prompt(prompt),
        None if sets is None else _checked_sets(sets, takes.set_count),
        None if radius is None else _checked_radius(radius),
    )


def checked_prompt(prompt: object) -> str:
    if not isinstance(prompt, str):
        raise ValueError("a prompt must be text")
    if len(prompt) > limits.PROMPT_CHARACTERS:
        raise ValueError(
            f"the prompt has {len(prompt):,} characters; the limit is {limits.PROMPT_CHARACTERS:,}"
        )
    try:
        prompt.encode()
    except UnicodeEncodeError:
        raise ValueError("the prompt is not valid Unicode text") from None
    return prompt


def _checked_sets(sets: object, count: int) -> tuple[tuple[int, ...], ...]:
    if not (isinstance(sets, list) and len(sets) == count and s.SETS.fits(sets)):
        raise ValueError(f"'sets' must hold {count} list(s) of pitch classes from 0 to 11")
    return tuple(tuple(sorted(set(notes))) for notes in sets)


def _checked_radius(radius: object) -> int:
    if not (isinstance(radius, int) and RADIUS.fits(radius)):
        raise ValueError(f"'radius' must be {RADIUS.description}")
    return radius
