"""Find where a pattern matches an example, so that another of its texts can be put there.

It follows every way through the pattern at once, so no pattern can make it slow. It takes the
longest match, and passes over lookarounds: a match that .NET would refuse is still a good place.
"""

from collections.abc import Iterator

from ga_conformance.suite.probes.syntax import (
    WORD_CHARACTER,
    Anchor,
    Chars,
    Either,
    Node,
    Repeat,
    Series,
)


def _holds(anchor: Anchor, text: str, at: int) -> bool:
    if anchor is Anchor.WORD_EDGE:
        before, after = text[max(at - 1, 0) : at], text[at : at + 1]
        return any(map(WORD_CHARACTER.accepts, before)) != any(map(WORD_CHARACTER.accepts, after))
    return at == (0 if anchor is Anchor.START else len(text))


def _ends_of_repeat(repeat: Repeat, text: str, starts: set[int]) -> set[int]:
    for _ in range(repeat.least):
        before, starts = starts, _ends(repeat.inner, text, starts)
        if starts == before:
            break
    reached, turns = set(starts), repeat.least
    while starts and turns != repeat.most:
        starts = _ends(repeat.inner, text, starts) - reached
        reached |= starts
        turns += 1
    return reached


def _ends(node: Node, text: str, starts: set[int]) -> set[int]:
    """Return each position at which a match can end that begins at one of these."""
    match node:
        case Chars():
            return {at + 1 for at in starts if at < len(text) and node.accepts(text[at])}
        case Series(parts):
            for part in parts:
                if not (starts := _ends(part, text, starts)):
                    break
            return starts
        case Either(branches):
            return {end for branch in branches for end in _ends(branch, text, starts)}
        case Repeat():
            return _ends_of_repeat(node, text, starts)
        case Anchor():
            return {at for at in starts if _holds(node, text, at)}
    return starts


def matches(node: Node, text: str) -> Iterator[tuple[int, int]]:
    """Yield the start and the end of each match that is not empty, from left to right."""
    if not _ends(node, text, set(range(len(text)))):
        return
    start = 0
    while start < len(text):
        end = max(_ends(node, text, {start}), default=start)
        if end > start:
            yield start, end
        start = max(end, start + 1)
