"""Phrases that several formats share."""

from collections.abc import Iterable, Sequence

from ga_conformance.support.text import clip, count

_LONGEST_NAME = 60


def listed(names: Iterable[str], most: int | None = 3, noun: str = "skill") -> str:
    """`a, b and c`, or `a, b and 4 more skills`."""
    words = [clip(name, _LONGEST_NAME) for name in dict.fromkeys(names)]
    if most is not None and len(words) > most:
        words[most - 1 :] = [count(len(words) - most + 1, f"more {noun}")]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def cut(entries: Sequence[str], most: int | None) -> tuple[Sequence[str], int]:
    """The entries to show, and how many are left. One left over is shown instead of counted."""
    if most is None or len(entries) <= most + 1:
        return entries, 0
    return entries[:most], len(entries) - most
