"""Pitch-class sets as 12-bit masks (bit 0 is C), and their interval-class vectors."""

from collections.abc import Iterable, Sequence
from functools import cache
from operator import sub

Vector = tuple[int, ...]

ALL_SETS = range(4096)
AGGREGATE = 4095
NOTE_NAMES = ("C", "C#", "D", "D#", "E", "F", "F#", "G", "G#", "A", "A#", "B")


def mask_of(notes: Iterable[int]) -> int:
    return sum({1 << note % 12 for note in notes})


@cache
def notes_of(mask: int) -> tuple[int, ...]:
    return tuple(note for note in range(12) if mask >> note & 1)


def transpose(mask: int, semitones: int) -> int:
    shift = semitones % 12
    return (mask << shift | mask >> 12 - shift) & AGGREGATE


@cache
def set_class(mask: int) -> int:
    """Return a set's most compact transposition or inversion, which stands for its whole class."""
    inversion = mask_of(-note for note in notes_of(mask))
    return min(transpose(form, shift) for form in (mask, inversion) for shift in range(12))


@cache
def vector_of(mask: int) -> Vector:
    counts = [(mask & transpose(mask, interval)).bit_count() for interval in range(1, 7)]
    counts[5] //= 2  # a tritone is met from both of its ends
    return tuple(counts)


def difference(source: Sequence[int], target: Sequence[int]) -> Vector:
    return tuple(map(sub, target, source))


def distance(source: Sequence[int], target: Sequence[int]) -> int:
    """The L1 distance between two vectors."""
    return sum(map(abs, difference(source, target)))


def set_distance(first: int, second: int) -> int:
    return distance(vector_of(first), vector_of(second))


@cache
def sets_by_vector() -> dict[Vector, list[int]]:
    groups: dict[Vector, list[int]] = {}
    for mask in ALL_SETS:
        groups.setdefault(vector_of(mask), []).append(mask)
    return groups


@cache
def sets_within(vector: Vector, radius: int) -> tuple[tuple[int, int], ...]:
    """Return (distance, set) for every set within the radius: nearest first, then by mask."""
    near: list[tuple[int, int]] = []
    for other, masks in sets_by_vector().items():
        if (apart := distance(vector, other)) <= radius:
            near += ((apart, mask) for mask in masks)
    return tuple(sorted(near))
