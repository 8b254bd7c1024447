"""Describe what changed in one answer's text, in terms that answers about other chords can share.

A line is its *frame*, the wording, and the *values* in it: numbers and names of notes and chords.
Frames repeat from answer to answer, so each pair of them is compared once.
"""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from functools import lru_cache
from itertools import takewhile
from typing import NamedTuple

from ga_conformance.engine.text.words import hunks_of, is_word, line_hunks, lines_of, tokens_of
from ga_conformance.suite.respelling import is_respelling

_VALUE = re.compile(
    r"([-+\dA-G](?<![^\W_].)(?:"
    r"(?<=[-+])\d++(?:\.\d+)*+|(?<=\d)\d*+(?:\.\d+)*+"
    r"|(?<=[A-G])(?:[#b♯♭+°øΔ^\d]|-(?=\d)|m(?:aj(?:or)?|in(?:or)?)?|M|dim|aug|sus|add|alt|o(?=7))*+"
    r")(?![^\W_]))"
)
#: Stands for a value in a frame. It is a value itself, so no wording can be mistaken for it.
SLOT = "0"

Values = tuple[str, ...]


class Aspect(Enum):
    """Which aspect of a line has changed."""

    WORDS = auto()
    VALUES = auto()
    #: Its values name the same pitches as before.
    SPELLING = auto()
    #: It is as it was, but in another place.
    ORDER = auto()
    #: It is reworded and keeps its values. Where each has gone matters only if that is unusual.
    PLACES = auto()


class Signature(NamedTuple):
    """What the marks of one edit have in common."""

    aspect: Aspect
    removed: frozenset[str] = frozenset()
    added: frozenset[str] = frozenset()
    #: The first words of the line, where nothing else tells one edit from another.
    label: str = ""


class Passage(NamedTuple):
    old: str
    new: str


class Mark(NamedTuple):
    """One change in one passage of an answer."""

    signature: Signature
    #: The first words of the passage.
    label: str
    passage: Passage
    #: For a change of values: the old ones, the new ones, and their positions among the line's.
    old: Values = ()
    new: Values = ()
    slots: tuple[int, ...] = ()


class _Line(NamedTuple):
    text: str
    frame: str
    values: Values


@lru_cache(maxsize=4096)
def _line(text: str) -> _Line:
    parts = _VALUE.split(text)
    return _Line(text, SLOT.join(parts[::2]), tuple(parts[1::2]))


def _as_one(lines: Sequence[_Line]) -> _Line:
    if len(lines) == 1:
        return lines[0]
    texts, frames = (line.text for line in lines), (line.frame for line in lines)
    return _Line("".join(texts), "".join(frames), tuple(v for x in lines for v in x.values))


@lru_cache(maxsize=4096)
def _wording(frame: str) -> tuple[str, ...]:
    return tuple(token for token in tokens_of(frame) if token != SLOT and is_word(token))


@lru_cache(maxsize=4096)
def _label(frame: str) -> str:
    """Return a line's first words. Those after its first value may vary as values do."""
    lead = takewhile(SLOT.__ne__, tokens_of(frame[:80]))
    return " ".join([word for word in lead if is_word(word)][:2] or _wording(frame)[:1])


@lru_cache(maxsize=4096)
def _rewordings(old_frame: str, new_frame: str, by_hunk: bool) -> list[Signature]:
    """Return the words that went and came, hunk by hunk or all at once, less those that moved."""
    old, new = tokens_of(old_frame), tokens_of(new_frame)
    gone, come = Counter(old) - Counter(new), Counter(new) - Counter(old)
    parts = [(old[h.old], new[h.new]) for h in hunks_of(old, new)] if by_hunk else [(old, new)]
    signatures = []
    for old_tokens, new_tokens in parts:
        removed, added = frozenset(gone.keys() & old_tokens), frozenset(come.keys() & new_tokens)
        if any(map(str.strip, removed | added)):  # blanks count only if nothing else changed
            removed, added = (frozenset(filter(str.strip, side)) for side in (removed, added))
        label = "" if removed or added else _label(old_frame)
        signatures.append(Signature(Aspect.WORDS, removed, added, label))
    return signatures


def _are_alike(old_frame: str, new_frame: str) -> bool:
    old, new = set(_wording(old_frame)), set(_wording(new_frame))
    return 2 * len(old & new) >= min(len(old), len(new))


@lru_cache(maxsize=4096)
def _pairing(old: tuple[str, ...], new: tuple[str, ...]) -> list[tuple[slice, slice]]:
    """Say which lines became which, by their frames: one to one where that can be told."""

    def one_to_one(i: int, j: int, count: int) -> list[tuple[slice, slice]]:
        return [(slice(i + n, i + n + 1), slice(j + n, j + n + 1)) for n in range(count)]

    pairs = []
    i = j = 0
    for hunk in hunks_of(old, new):
        pairs += one_to_one(i, j, hunk.old.start - i)
        removed, added = old[hunk.old], new[hunk.new]
        if len(removed) == len(added) and all(map(_are_alike, removed, added)):
            pairs += one_to_one(hunk.old.start, hunk.new.start, len(removed))
        else:
            pairs.append((hunk.old, hunk.new))
        i, j = hunk.old.stop, hunk.new.stop
    return pairs + one_to_one(i, j, len(old) - i)


def _of_values(old: _Line, new: _Line, label: str, passage: Passage) -> Iterator[Mark]:
    """Yield the marks of two lines that have the same frame."""
    moved = [slot for slot, value in enumerate(old.values) if value != new.values[slot]]
    slots = tuple(slot for slot in moved if not is_respelling(old.values[slot], new.values[slot]))
    if len(slots) < len(moved):
        yield Mark(Signature(Aspect.SPELLING), label, passage)
    if slots or (not moved and old.text != new.text):
        was, now = (tuple(line.values[slot] for slot in slots) for line in (old, new))
        yield Mark(Signature(Aspect.VALUES, label=label), label, passage, was, now, slots)


def _compare(old: _Line, new: _Line, by_hunk: bool) -> Iterator[Mark]:
    """Yield the marks of two passages: of their values, and of their words if those differ."""
    passage, label = Passage(old.text, new.text), _label(old.frame or new.frame)
    if old.frame == new.frame and len(old.values) == len(new.values):
        yield from _of_values(old, new, label, passage)
        return
    unnamed = Signature(Aspect.WORDS, label=label)
    for signature in _rewordings(old.frame, new.frame, by_hunk) or [unnamed]:
        yield Mark(signature, label, passage)
    old_values, new_values = Counter(old.values), Counter(new.values)
    lost, gained = (old_values - new_values).elements(), (new_values - old_values).elements()
    if old_values != new_values:
        yield Mark(Signature(Aspect.VALUES, label=label), label, passage, (*lost,), (*gained,))
    elif len(old_values) > 1:
        # Equal values cannot be told apart, so lines are alike only with as many distinct ones.
        slots = tuple(map(list(old_values).index, new_values))
        signature = Signature(Aspect.PLACES, label=f"{label}, {len(slots)} values")
        yield Mark(signature, label, passage, slots=slots)


@lru_cache(maxsize=2048)
def _of_block(removed: tuple[str, ...], added: tuple[str, ...]) -> list[Mark]:
    """Return the marks of some adjacent lines that gave way to others."""
    if len(removed) == len(added) == 1:
        return list(_compare(_line(removed[0]), _line(added[0]), by_hunk=True))
    old, new = list(map(_line, removed)), list(map(_line, added))
    marks: list[Mark] = []
    for a, b in _pairing(tuple(x.frame for x in old), tuple(x.frame for x in new)):
        is_one_to_one = a.stop - a.start == b.stop - b.start == 1
        marks += _compare(_as_one(old[a]), _as_one(new[b]), by_hunk=is_one_to_one)
    return marks


def marks_of(old_text: str, new_text: str) -> list[Mark]:
    """Return the marks of all that differs between two texts. There is one at least if any does."""
    old, new = lines_of(old_text), lines_of(new_text)
    blocks = [(tuple(old[hunk.old]), tuple(new[hunk.new])) for hunk in line_hunks(old, new)]
    moved: set[str] = set()
    lines_added = {line for _, added in blocks for line in added}
    if not all(lines_added.isdisjoint(removed) for removed, _ in blocks):
        gone = Counter(line for removed, _ in blocks for line in removed)
        come = Counter(line for _, added in blocks for line in added)
        moved = {line for line in gone.keys() & come if gone[line] == come[line] and line.strip()}
    marks = []
    for removed, added in blocks:
        if moved and not moved.isdisjoint(removed + added):
            passage = Passage("".join(removed), "".join(added))
            marks.append(Mark(Signature(Aspect.ORDER), "", passage))
            removed, added = (tuple(x for x in side if x not in moved) for side in (removed, added))
        marks += _of_block(removed, added)
    return marks
