"""How two pitch-class sets are related: by transposition, by inversion, or by their vector."""

from functools import cache

from ga_conformance.theory.sets import mask_of, notes_of, set_class, transpose, vector_of


@cache
def inverted(mask: int) -> int:
    return mask_of(-note for note in notes_of(mask))


@cache
def transposition_class(mask: int) -> int:
    """Return a set's most compact transposition, which stands for them all."""
    return min(transpose(mask, shift) for shift in range(12))


def is_transposition(first: int, second: int) -> bool:
    return transposition_class(first) == transposition_class(second)


def is_inversion(first: int, second: int) -> bool:
    """Whether an inversion, about any axis, maps one set onto the other."""
    return is_transposition(inverted(first), second)


def is_same_class(first: int, second: int) -> bool:
    return set_class(first) == set_class(second)


def is_z_related(first: int, second: int) -> bool:
    alike = first.bit_count() == second.bit_count() and vector_of(first) == vector_of(second)
    return alike and not is_same_class(first, second)


@cache
def prime_forms(mask: int) -> tuple[int, int]:
    """Return Rahn's prime form, packed from the right, and Forte's, packed to the left."""
    rahn = set_class(mask)
    forms = (transpose(form, shift) for form in (mask, inverted(mask)) for shift in range(12))
    narrowest = [form for form in forms if form.bit_length() == rahn.bit_length()]
    return rahn, min(narrowest, key=notes_of)
