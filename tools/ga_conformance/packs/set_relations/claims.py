"""What an answer's explanation claims about the two sets, and whether that holds."""

import re
from collections.abc import Callable

from ga_conformance.theory.relations import is_inversion, is_transposition, is_z_related
from ga_conformance.theory.sets import vector_of

EITHER_OPERATION = "a transposition and an inversion each map one set onto the other"

_VECTORS = r"\b(?:icvs|vectors)"
#: The claim in our words: how a text makes it, and when it is true.
_CLAIMS: dict[str, tuple[str, Callable[[int, int], bool]]] = {
    EITHER_OPERATION: (
        r"\b(?:either|both|each) (?:one )?(?:of (?:the|these) )?(?:two )?operations?\b",
        lambda a, b: is_transposition(a, b) and is_inversion(a, b),
    ),
    "a transposition maps one set onto the other": (
        r"\b(?:is (?:a )?(?:pure|plain|simple)|also (?:under|by)) transposition",
        is_transposition,
    ),
    "only an inversion maps one set onto the other": (
        r"\b(?:requires|needs) (?:an )?inversion|\binversion is (?:required|needed)",
        lambda a, b: is_inversion(a, b) and not is_transposition(a, b),
    ),
    "an inversion maps one set onto the other": (
        r"\bis (?:a )?transposition (?:combined with|plus|after|followed by) (?:an )?inversion",
        is_inversion,
    ),
    "the vectors differ": (
        rf"{_VECTORS} (?:differ|are different)\b",
        lambda a, b: vector_of(a) != vector_of(b),
    ),
    "the vectors are equal": (
        rf"{_VECTORS} (?:match|agree|are (?:identical|equal|the same))\b",
        lambda a, b: vector_of(a) == vector_of(b),
    ),
    "the sets are Z-related": (r"\bare z-related", is_z_related),
}
_CLAUSE_END = r"[.;:,()—–]|\b(?:but|so)\b"
#: With one of these, a clause may deny its claim or state a general rule.
_NOT_ASSERTED = (
    r"n['’]t|\b(?:not|no|never|neither|nor|if|unless|when|whenever|whether|whose|would|may|might)\b"
)


def claims_in(text: str) -> list[str]:
    clauses = [c for c in re.split(_CLAUSE_END, text.lower()) if not re.search(_NOT_ASSERTED, c)]
    return [
        claim
        for claim, (wording, _) in _CLAIMS.items()
        if any(re.search(wording, clause) for clause in clauses)
    ]


def holds(claim: str, first: int, second: int) -> bool:
    return _CLAIMS[claim][1](first, second)
