"""Forte numbers, derived from the rule that orders his catalogue."""

from functools import cache

from ga_conformance.theory.sets import (
    AGGREGATE,
    Vector,
    mask_of,
    set_class,
    sets_by_vector,
    vector_of,
)

#: Forte lists 6-Z17 before its more compact partner: the one exception to the rule.
_LISTED_FIRST = mask_of((0, 1, 2, 4, 7, 8))


def _precedence(prime: int) -> tuple[bool, int]:
    return prime != _LISTED_FIRST, prime


@cache
def _ordinals(size: int) -> dict[int, str]:
    """Return what follows the dash in a Forte number, for each prime form of this size.

    Classes run by descending vector, and the wider class of each Z pair goes to the end.
    """
    classes: dict[Vector, list[int]] = {
        vector: sorted(
            {set_class(mask) for mask in masks if mask.bit_count() == size}, key=_precedence
        )
        for vector, masks in sorted(sets_by_vector().items(), reverse=True)
    }
    groups = [group for group in classes.values() if group]
    order = [group[0] for group in groups] + [group[1] for group in groups if len(group) > 1]
    return {
        prime: f"{'Z' if len(classes[vector_of(prime)]) > 1 else ''}{position}"
        for position, prime in enumerate(order, 1)
    }


def forte_number(mask: int) -> str:
    size = mask.bit_count()
    listed = mask if size <= 6 else AGGREGATE ^ mask  # a large set takes its complement's ordinal
    return f"{size}-{_ordinals(listed.bit_count())[set_class(listed)]}"
