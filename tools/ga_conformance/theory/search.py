"""Shortest chains of small moves between sets of one size."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise

from ga_conformance.theory.sets import Vector, set_distance, sets_within, vector_of

MOVE_RADIUS = 2


@cache
def _one_move_away(vector: Vector, size: int) -> tuple[int, ...]:
    return tuple(mask for _, mask in sets_within(vector, MOVE_RADIUS) if mask.bit_count() == size)


@lru_cache(maxsize=512)
def routes_from(source: int) -> dict[int, tuple[int, ...]]:
    """Find a shortest route to every set that can be reached, in breadth-first order.

    Ties go to the smaller move, then to the lower mask.
    """
    routes: dict[int, tuple[int, ...]] = {source: (source,)}
    queue = [source]
    spent: set[Vector] = set()
    for current in queue:
        vector = vector_of(current)
        if vector in spent:  # sets with one vector have the same neighbours
            continue
        spent.add(vector)
        for following in _one_move_away(vector, source.bit_count()):
            if following not in routes:
                routes[following] = (*routes[current], following)
                queue.append(following)
    return routes


def shortest_route(source: int, target: int, max_moves: int) -> tuple[int, ...]:
    """Return the sets from source to target, or () if no route is that short."""
    route = routes_from(source).get(target, ())
    return route if len(route) <= max_moves + 1 else ()


def sets_expanded(source: int, max_moves: int) -> int:
    """Count the sets that a search looks around before it gives up."""
    return sum(len(route) <= max_moves for route in routes_from(source).values())


def is_route(sets: Sequence[int]) -> bool:
    return all(
        first.bit_count() == second.bit_count() and set_distance(first, second) <= MOVE_RADIUS
        for first, second in pairwise(sets)
    )
