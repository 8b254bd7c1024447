"""Storing long lists so that they compress."""

from collections.abc import Hashable, Iterable
from typing import Generic, TypeVar

Kept = TypeVar("Kept", bound=Hashable)
#: In a column of numbers, this stands for no entry.
NONE = -1


class Pool(Generic[Kept]):
    """Gives each distinct item a number."""

    def __init__(self) -> None:
        self._numbers: dict[Kept, int] = {}

    def __call__(self, item: Kept) -> int:
        return self._numbers.setdefault(item, len(self._numbers))

    @property
    def items(self) -> list[Kept]:
        return list(self._numbers)


def steps(numbers: Iterable[int]) -> list[int]:
    """Each number less the one before, which compresses where they rise evenly."""
    found, last = [], 0
    for number in numbers:
        found.append(number - last)
        last = number
    return found
