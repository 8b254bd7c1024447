"""The right answer to a question about two sets."""

import re
from functools import cache
from itertools import product

from ga_conformance.pack_api.knowledge import Property, Right
from ga_conformance.pack_api.questions import ANSWERED, UNPARSED, Cells
from ga_conformance.pack_api.skill import MISSTATEMENTS
from ga_conformance.packs.set_relations.prompts import Asked
from ga_conformance.theory.relations import (
    is_inversion,
    is_same_class,
    is_transposition,
    prime_forms,
)
from ga_conformance.theory.set_notation import is_forte_name, parse_set, written_numbers
from ga_conformance.theory.sets import mask_of, notes_of, set_class


def is_equivalent(relation: str, first: int, second: int) -> bool:
    """By the usual convention, "under inversion" asks for the set class."""
    return is_transposition(first, second) if relation == "T" else is_same_class(first, second)


def _are_prime_forms(sets: list[list[int]], forms: list[list[int]]) -> bool:
    """By Forte's rule or by Rahn's."""
    pairs = zip(sets, forms, strict=True)
    return all(mask_of(form) in prime_forms(mask_of(notes)) for notes, form in pairs)


def _is_swapped(ours: Cells, theirs: Cells) -> bool:
    return list(map(mask_of, theirs.get("sets", ()))) == list(map(mask_of, ours["sets"][::-1]))


def _by_either_rule(ours: Cells, theirs: Cells) -> bool:
    sets = theirs["sets"] if _is_swapped(ours, theirs) else ours["sets"]
    return _are_prime_forms(sets, theirs["prime_forms"])


def _in_any_order(ours: Cells, theirs: Cells) -> bool:
    """Each relation holds both ways, so the sets may change places if their prime forms do."""
    if list(map(mask_of, theirs["sets"])) == list(map(mask_of, ours["sets"])):
        return True
    forms = theirs.get("prime_forms")
    return _is_swapped(ours, theirs) and (not forms or _are_prime_forms(theirs["sets"], forms))


def _by_inversion_alone(ours: Cells, theirs: Cells) -> bool:
    strictly = is_inversion(*map(mask_of, ours["sets"]))
    return bool(theirs.get("relation", "I") == "I" and theirs["equivalent"] == strictly)


_ALSO: dict[str, Property] = {"sets": _in_any_order, "prime_forms": _by_either_rule}
_ALSO_UNDER_INVERSION = _ALSO | {"equivalent": _by_inversion_alone}


@cache
def _listed(mask: int) -> tuple[list[int], list[int]]:
    return list(notes_of(mask)), list(notes_of(set_class(mask)))


def right(asked: Asked) -> Right | None:
    first, second = parse_set(asked.first), parse_set(asked.second)
    if first is None or second is None:
        return _out_of_range(asked)
    (first_notes, first_prime), (second_notes, second_prime) = _listed(first), _listed(second)
    cells = {
        "outcome": ANSWERED,
        "sets": [first_notes, second_notes],
        "relation": asked.relation,
        "equivalent": is_equivalent(asked.relation, first, second),
        "prime_forms": [first_prime, second_prime],
        MISSTATEMENTS: [],
    }
    also_right = _ALSO_UNDER_INVERSION if asked.relation == "I" else _ALSO
    if asked.relation == "I" and re.search(r"set[- ]?class", asked.wording):
        also_right = also_right | {"relation": lambda _, theirs: theirs["relation"] == "TI"}
    if asked.has_forte_name:
        also_right = {cell: _on_either_prime_form(asked, rule) for cell, rule in also_right.items()}
    return Right(cells, also_right)


def _on_either_prime_form(asked: Asked, rule: Property) -> Property:
    """A Forte name stands for Forte's own prime form as well as for Rahn's."""

    def forms(written: str, notes: list[int]) -> list[list[int]]:
        masks = prime_forms(mask_of(notes)) if is_forte_name(written) else [mask_of(notes)]
        return [list(notes_of(mask)) for mask in masks]

    def holds(ours: Cells, theirs: Cells) -> bool:
        pairs = product(*map(forms, asked[:2], ours["sets"]))
        return any(rule({**ours, "sets": list(pair)}, theirs) for pair in pairs)

    return holds


def _out_of_range(asked: Asked) -> Right | None:
    """12 is no pitch class. Any refusal is right, and so is taking the numbers modulo 12."""
    first, second = written_numbers(asked.first), written_numbers(asked.second)
    if first is None or second is None or max(first + second) < 12:
        return None
    reduced = [_listed(mask_of(numbers))[0] for numbers in (first, second)]

    def is_refused_or_reduced(_: Cells, theirs: Cells) -> bool:
        return bool(theirs["outcome"] != ANSWERED or theirs.get("sets", reduced) == reduced)

    return Right({"outcome": UNPARSED}, {"outcome": is_refused_or_reduced})
