"""Take out of a change of text what the answer's judged cells already account for.

If `l1` went from 1 to 0 and that is a fix, nobody need review "1" becoming "0" in the text.
"""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from ga_conformance.engine.text.words import hunks_of, is_word, line_hunks, lines_of, tokens_of

_DECIMAL = re.compile(r"-?\d+\.\d+")


class _Trade(NamedTuple):
    """One hunk, after the text that both sides have before it."""

    before: str
    removed: str
    added: str
    removed_words: frozenset[str]
    added_words: frozenset[str]
    #: Hunks with only signs and blanks between them, on one line, share this number.
    cluster: int


@lru_cache(maxsize=4096)
def _plain(word: str) -> str:
    """Write a word so that a cell's 0.6 equals the text's 0.60, and its 1 the text's +1."""
    word = word.removeprefix("+").casefold()
    return word.rstrip("0").removesuffix(".") if _DECIMAL.fullmatch(word) else word


def _words(tokens: Iterable[str]) -> frozenset[str]:
    return frozenset(_plain(token) for token in tokens if is_word(token))


@lru_cache(maxsize=1024)
def _value_words(values: str) -> frozenset[str]:
    return _words(tokens_of(values))


@lru_cache(maxsize=2048)
def _trades(old_text: str, new_text: str) -> tuple[list[_Trade], str]:
    """Cut the difference of two lines into hunks, and return those and the text after the last."""
    old, new = tokens_of(old_text), tokens_of(new_text)
    trades = []
    done = cluster = 0
    for hunk in hunks_of(old, new):
        before, removed, added = old[done : hunk.old.start], old[hunk.old], new[hunk.new]
        if "\n" in before or any(map(is_word, before)):
            cluster += 1
        texts = "".join(before), "".join(removed), "".join(added)
        trades.append(_Trade(*texts, _words(removed), _words(added), cluster))
        done = hunk.old.stop
    return trades, "".join(old[done:])


def _settled(old: str, new: str, was: frozenset[str], now: frozenset[str]) -> str:
    """Apply to `old` each hunk that trades words of `was` for words of `now`.

    A hunk of signs alone goes with the words beside it, and otherwise stays.
    """
    trades, rest = _trades(old, new)
    fits = [trade.removed_words <= was and trade.added_words <= now for trade in trades]
    judged = {
        trade.cluster
        for trade, fit in zip(trades, fits, strict=True)
        if fit and (trade.removed_words or trade.added_words)
    }
    parts = (
        trade.before + (trade.added if fit and trade.cluster in judged else trade.removed)
        for trade, fit in zip(trades, fits, strict=True)
    )
    return "".join(parts) + rest


def with_judged_hunks(old_text: str, new_text: str, old_values: str, new_values: str) -> str:
    """Return the old text with every hunk applied that trades old values' words for new ones'.

    What still differs from the new text is for review. The result is no answer to show.
    """
    if not old_values:
        return old_text
    was, now = _value_words(old_values), _value_words(new_values)
    old, new = lines_of(old_text), lines_of(new_text)
    for hunk in reversed(line_hunks(old, new)):
        removed, added = old[hunk.old], new[hunk.new]
        if len(removed) != len(added):
            removed, added = ["".join(removed)], ["".join(added)]
        old[hunk.old] = [_settled(a, b, was, now) for a, b in zip(removed, added, strict=True)]
    return "".join(old)
