"""The sets that GA may have built for a chord's label, rightly or through a known defect."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from ga_conformance.theory.chords import note_number
from ga_conformance.theory.scanner.groups import chord_named
from ga_conformance.theory.sets import Vector, mask_of, notes_of, vector_of

_NEVER_MISREAD = re.compile(
    r"[A-Ga-g][#b♯♭]?(?:m?[679]?|maj[79]|dim7?|aug|m7b5|sus[24]| major| minor)"
)
_SIZE_BY_INTERVALS = {size * (size - 1) // 2: size for size in range(2, 13)}


class Built(NamedTuple):
    """What an answer shows of one of its chords. Nothing is known of an empty field."""

    label: str
    sets: frozenset[int]
    vector: Vector | None = None

    @property
    def sizes(self) -> set[int]:
        if self.vector and sum(self.vector) in _SIZE_BY_INTERVALS:
            return {_SIZE_BY_INTERVALS[sum(self.vector)]}
        return {mask.bit_count() for mask in self.sets}


def _thinned(mask: int) -> Iterator[int]:
    """A fix may rightly leave notes out of a large chord."""
    for size in range(4, mask.bit_count()):
        yield from map(mask_of, combinations(notes_of(mask), size))


@lru_cache(maxsize=4096)
def possible_sets(label: str) -> frozenset[int]:
    chord = chord_named(label)
    if chord is None:
        return frozenset()
    if _NEVER_MISREAD.fullmatch(label):
        return frozenset(chord.voicings)
    # GA ignores the case of a quality, and takes one that it does not know for a major triad.
    lowered = chord_named(label[0] + label[1:].lower())
    roots = {chord.root, note_number(label[:1]), note_number(label[:2])}
    triads = [mask_of((root, root + 4, root + 7)) for root in roots if root is not None]
    forms = [*chord.voicings, *(lowered.voicings if lowered else ())]
    return frozenset([*forms, *triads, *(part for form in forms for part in _thinned(form))])


@lru_cache(maxsize=4096)
def built(label: str, vector: Vector | None = None) -> Built:
    sets = (mask for mask in possible_sets(label) if vector in (None, vector_of(mask)))
    return Built(label, frozenset(sets), vector)


def shown(label: str, mask: int) -> Built:
    return Built(label, frozenset({mask}), vector_of(mask))


def may_differ_in_size(chords: Sequence[Built]) -> bool:
    sizes = [chord.sizes for chord in chords]
    return not (sizes and all(sizes) and len(set().union(*sizes)) == 1)
