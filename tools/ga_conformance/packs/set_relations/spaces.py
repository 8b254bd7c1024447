"""Pairs of sets, in the four wordings of lesson 24."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import combinations, product

from ga_conformance.contract.questions import Question
from ga_conformance.contract.space import Grid, Space
from ga_conformance.theory.relations import inverted, is_z_related
from ga_conformance.theory.sets import ALL_SETS, mask_of, notes_of, set_class, transpose

SKILL = "set-relation"
WORDINGS = {
    "transposition": "are pitch classes {} and {} equivalent under transposition",
    "class-transposition": "are {} and {} the same set class under transposition",
    "class-inversion": "are {} and {} the same set class under inversion",
    "class": "are {} and {} the same set class",
}
_OTHER_WORDINGS = tuple(WORDINGS)[1:]
_OVER = {3: "set-relations", 4: "set-relations-4"}

_Pairs = Iterable[tuple[str, str]]


def _written(notes: Iterable[int]) -> str:
    return ",".join(map(str, notes))


def sets_of(size: int) -> list[tuple[int, ...]]:
    return list(combinations(range(12), size))


def _primes_of(size: int) -> list[int]:
    return sorted({set_class(mask_of(notes)) for notes in sets_of(size)})


def _with_two_prime_forms() -> Iterator[tuple[str, str]]:
    primes = _primes_of(3)
    for index, notes in enumerate(sets_of(3)):
        own = set_class(mask_of(notes))
        others = [prime for prime in primes if prime != own]
        for prime in own, others[index % len(others)]:
            yield _written(notes), _written(notes_of(prime))


def _with_every_prime_form() -> _Pairs:
    return product(map(_written, sets_of(4)), map(_written, map(notes_of, _primes_of(4))))


def _relatives() -> Iterator[tuple[str, str]]:
    primes = sorted({set_class(mask) for mask in ALL_SETS if 1 < mask.bit_count() < 12})
    for prime in primes:
        partners = [other for other in primes if is_z_related(prime, other)]
        for other in dict.fromkeys([transpose(prime, 5), transpose(inverted(prime), 5), *partners]):
            yield _written(notes_of(transpose(prime, 1))), _written(notes_of(other))


def _questions(pairs: Callable[[], _Pairs], wordings: Iterable[str]) -> list[Question]:
    both = list(pairs())
    return [Question(SKILL, WORDINGS[name].format(*pair)) for name in wordings for pair in both]


def _every_pair(size: int, wording: str, in_check: bool) -> Space:
    sets = list(map(_written, sets_of(size)))
    return Space(
        f"{size}-note-pairs-{wording}",
        f'every ordered pair of {size}-note sets, as "{WORDINGS[wording].format("A", "B")}"',
        SKILL,
        partial(_questions, lambda: product(sets, sets), [wording]),
        over=_OVER[size],
        in_check=in_check,
        grid=Grid(sets, sets),
    )


#: By the sets' size and the wording's name.
PAIRS = {
    (3, "transposition"): _every_pair(3, "transposition", in_check=True),
    **{(3, wording): _every_pair(3, wording, in_check=False) for wording in _OTHER_WORDINGS},
    (4, "transposition"): _every_pair(4, "transposition", in_check=False),
}
SPACES = (
    *PAIRS.values(),
    Space(
        "3-note-prime-forms",
        "each 3-note set with its own prime form and with another, in three wordings",
        SKILL,
        partial(_questions, _with_two_prime_forms, _OTHER_WORDINGS),
        over=_OVER[3],
    ),
    Space(
        "4-note-prime-forms",
        "each 4-note set with each 4-note prime form, in three wordings",
        SKILL,
        partial(_questions, _with_every_prime_form, _OTHER_WORDINGS),
        over=_OVER[4],
        in_check=False,
    ),
    Space(
        "set-class-relatives",
        "each set class with a transposition, an inversion and its Z partner, in three wordings",
        SKILL,
        partial(_questions, _relatives, _OTHER_WORDINGS),
        over=_OVER[3],
    ),
)
