"""The least motion: a voice for each note of the larger chord, and every note of both sounded."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, combinations_with_replacement, product
from typing import NamedTuple

#: Each voice's two pitch classes, and the semitones that it rises.
Moves = Sequence[Sequence[int]]


class Least(NamedTuple):
    motion: int
    moves: list[list[int]]
    is_tied: bool


def shortest(start: int, end: int) -> int:
    return (end - start + 5) % 12 - 5


def motion_of(moves: Moves) -> int:
    return sum(abs(step) for _, _, step in moves)


def arrive(moves: Moves) -> bool:
    return all((start + step) % 12 == end for start, end, step in moves)


def voices_of(moves: Moves) -> list[list[int]]:
    """The notes before and after, with their doublings."""
    return [sorted(move[side] for move in moves) for side in (0, 1)]


def sets_of(moves: Moves) -> list[list[int]]:
    return [sorted(set(side)) for side in voices_of(moves)]


_FAR = [[abs(shortest(start, end)) for end in range(12)] for start in range(12)]


def least(first: Sequence[int], last: Sequence[int]) -> Least:
    return _least(tuple(first), tuple(last))


@lru_cache(maxsize=8192)
def _least(first: tuple[int, ...], last: tuple[int, ...]) -> Least:
    """Crossing two voices never saves motion, so only the rotations of each doubling are tried."""
    size = max(len(first), len(last))
    before, after = (
        [sorted(notes + more) for more in combinations_with_replacement(notes, size - len(notes))]
        for notes in (first, last)
    )
    ways = (
        sorted(zip(starts, ends[turn:] + ends[:turn], strict=True))
        for starts, ends, turn in product(before, after, range(size))
    )
    ranked = sorted((sum([_FAR[start][end] for start, end in way]), way) for way in ways)
    motion, best = ranked[0]
    is_tied = any(total == motion and way != best for total, way in ranked) or any(
        a != b and x != y and _FAR[a][y] + _FAR[b][x] == _FAR[a][x] + _FAR[b][y]
        for (a, x), (b, y) in combinations(best, 2)  # a crossing may cost nothing
    )
    return Least(motion, [[start, end, shortest(start, end)] for start, end in best], is_tied)
