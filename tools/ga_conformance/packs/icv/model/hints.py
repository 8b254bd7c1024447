"""The six routing hints that the lessons name."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from ga_conformance.pack_api.questions import Cells, Greeting, Question
from ga_conformance.packs.icv.model.dotnet_text import JOINER, shadow
from ga_conformance.packs.icv.model.neighbors import HARMONICALLY_CLOSE
from ga_conformance.packs.icv.model.path import PATH_TERMS
from ga_conformance.packs.icv.model.scanner import WORD, Terms, each_with
from ga_conformance.packs.icv.model.variants import DefectId, Variant

BOOST = 0.06
DELTA, NEIGHBORS, PATH = "skill.grothendieckdelta", "skill.icvneighbors", "skill.icvshortestpath"
INTERVAL, VECTOR, TRANSPOSE = "skill.interval", "skill.intervalclassvector", "skill.transpose"

_TERMS = {
    DELTA: Terms(
        *each_with("grothendieck", "-", "delta distance"),
        *each_with("harmonic harmonically", " ", "distance distant far"),
        *each_with("harmonic icv", " ", "delta"),
    ),
    NEIGHBORS: Terms(
        *HARMONICALLY_CLOSE, *each_with("harmonic harmonical icv", " ", "neighbor neighbors")
    ),
    PATH: Terms(*PATH_TERMS),
    INTERVAL: Terms(
        "tritone",
        *each_with("major minor", " ", "second third sixth seventh"),
        *each_with("perfect", " ", "unison fourth fifth octave"),
    ),
    VECTOR: Terms("icv", "interval-vector", "interval-class-vector"),
}
_VERBS_OF_MOVING = ("bring", "move", "shift")
_MOST_PIECES_MOVED = 6

INTENTS = sorted([*_TERMS, TRANSPOSE])


def _first_word(piece: str) -> str:
    return word[0] if (word := WORD.match(piece)) else ""


def _last_word(piece: str) -> str:
    return _first_word(piece[::-1])[::-1]


def _alters_any_word(text: str) -> bool:
    """Whatever follows "augmented" or "diminished" is taken for an interval, even "chord"."""
    return any(
        _last_word(piece) in ("augmented", "diminished") and word and JOINER not in word
        for piece, following in pairwise(text.lower().split())
        for word in [_first_word(following)]
    )


def _says_transpose(text: str) -> bool:
    words = WORD.findall(text.lower())
    return any(w.startswith("transpos") and w != "transpos" and JOINER not in w for w in words)


def _moves_anything(text: str) -> bool:
    """A few words between "move" and a direction or a key are taken for music, even "from C"."""
    pieces = text.split()
    goals = {
        at
        for at, (piece, following) in enumerate(pairwise([*pieces, ""]))
        if _first_word(piece).lower() in ("up", "down")
        or (piece.lower() == "to" and _first_word(following) in list("ABCDEFG"))
    }
    verbs = (at for at, piece in enumerate(pieces) if _last_word(piece).lower() in _VERBS_OF_MOVING)
    return bool(goals) and any(
        at + 1 + moved in goals for at in verbs for moved in range(1, _MOST_PIECES_MOVED + 1)
    )


_RULES: tuple[tuple[str, Callable[[str], bool]], ...] = (
    (INTERVAL, _alters_any_word),
    (TRANSPOSE, _says_transpose),
    (TRANSPOSE, _moves_anything),
)


def hinted_at_the_pin(prompt: str) -> set[str]:
    text = shadow(prompt)
    lower = text.lower()
    by_term = {intent for intent, terms in _TERMS.items() if terms.occur_in(lower)}
    return by_term | {intent for intent, rule in _RULES if rule(text)}


def _needs_no_delta_hint(predicted: Cells, actual: Cells) -> bool:
    others = [intent for intent in predicted["intents"] if intent != DELTA]
    return actual.get("intents") == others


def _one_boost_each(predicted: Cells, actual: Cells) -> bool:
    return bool(actual.get("boosts") == [BOOST] * len(actual.get("intents", predicted["intents"])))


def _answer(question: Question, variant: Variant) -> Cells:
    intents = hinted_at_the_pin(question.prompt or "")
    text = shadow(question.prompt or "").lower()
    words = set(WORD.findall(text))
    asks_a_cost = words & {"cost", "costs"} and words & {"harmonic", "harmonically"}
    mistaken = TRANSPOSE in intents and "transpos" not in text and asks_a_cost
    if mistaken and variant.fixes(DefectId.COST_HINTED_AS_TRANSPOSE):
        if DELTA not in intents:
            variant.allow(_needs_no_delta_hint, "intents")
            variant.allow(_one_boost_each, "boosts")
        intents = intents - {TRANSPOSE} | {DELTA}
    return {"intents": sorted(intents), "boosts": [BOOST] * len(intents)}


def comparable(cells: Cells, greetings: Sequence[Greeting]) -> Cells | None:
    """The cells, keeping only the routing hints that all these implementations model."""
    if "intents" not in cells and "boosts" not in cells:
        return cells
    models = [set(g.meta["intents"]) for g in greetings if "intents" in g.meta]
    if not models:
        return cells
    shared = set.intersection(*models)
    if not shared:
        return None
    kept = [intent in shared for intent in cells.get("intents", ())]
    return {
        name: [value for index, value in enumerate(values) if kept[index : index + 1] != [False]]
        for name, values in cells.items()
    }


HANDLERS = {"hints": _answer}
