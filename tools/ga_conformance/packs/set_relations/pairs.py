"""The sets, and pairs of them, that the spaces ask about."""

from collections.abc import Callable, Iterable, Iterator
from itertools import combinations, product

from ga_conformance.theory.relations import inverted, is_z_related
from ga_conformance.theory.sets import ALL_SETS, mask_of, notes_of, set_class, transpose

Pairs = Callable[[], Iterable[tuple[str, str]]]


def _written(mask: int) -> str:
    return ",".join(map(str, notes_of(mask)))


def masks_of(size: int) -> list[int]:
    return list(map(mask_of, combinations(range(12), size)))


def sets_of(size: int) -> list[str]:
    return list(map(_written, masks_of(size)))


def _with_two_prime_forms() -> Iterator[tuple[str, str]]:
    primes = sorted({*map(set_class, masks_of(3))})
    for index, mask in enumerate(masks_of(3)):
        others = [prime for prime in primes if prime != set_class(mask)]
        for prime in set_class(mask), others[index % len(others)]:
            yield _written(mask), _written(prime)


def _with_every_prime_form() -> Iterable[tuple[str, str]]:
    return product(sets_of(4), map(_written, sorted({*map(set_class, masks_of(4))})))


def _relatives() -> Iterator[tuple[str, str]]:
    primes = sorted({set_class(mask) for mask in ALL_SETS if 1 < mask.bit_count() < 12})
    for prime in primes:
        partners = [other for other in primes if is_z_related(prime, other)]
        for other in dict.fromkeys([transpose(prime, 5), transpose(inverted(prime), 5), *partners]):
            yield _written(transpose(prime, 1)), _written(other)


#: Each with its name, the size that it is asked with, and what it holds.
SELECTIONS: list[tuple[str, Pairs, int, str]] = [
    ("3-note-prime-forms", _with_two_prime_forms, 3,
     "each 3-note set with its own prime form and with another"),
    ("4-note-prime-forms", _with_every_prime_form, 4,
     "each 4-note set with each 4-note prime form"),
    ("set-class-relatives", _relatives, 3,
     "each set class with a transposition, an inversion and its Z partner"),
]  # fmt: skip
