"""Word-level differences between two texts."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, count, groupby
from operator import ne
from typing import NamedTuple

from ga_conformance.engine.text.changes import Piece

#: A number with its sign and decimals, a chord name such as F#m7b5 or C-7, or a plain word.
WORD = r"(?:(?<![^\W_])[+-](?=\d))?[^\W_](?:[^\W_]+|[#♯♭°∆+^\u0300-\u036f]|[.-](?=\d))*+"
_TOKEN = re.compile(rf"{WORD}|[^\S\n]+|.", re.DOTALL)

#: The most pairs of items that one alignment weighs, at a bit of memory each. A stretch that is
#: larger is shown as replaced whole.
_PAIRS = 50_000_000
#: Two texts are unrelated if they share less than this part of the shorter.
_LEAST_KEPT = 0.45


class Hunk(NamedTuple):
    """A stretch of the old sequence, and the stretch of the new one that took its place."""

    old: slice
    new: slice


def tokens_of(text: str) -> list[str]:
    """Words, runs of blanks and single signs, which joined give the text."""
    return _TOKEN.findall(text)


def is_word(token: str) -> bool:
    return token[0].isalnum() or token[-1].isalnum() or token[1:2].isdigit()


def _common_ends(old: Sequence[str], new: Sequence[str]) -> tuple[int, int]:
    most = min(len(old), len(new))
    head = tail = 0
    while head < most and old[head] == new[head]:
        head += 1
    while tail < most - head and old[-1 - tail] == new[-1 - tail]:
        tail += 1
    return head, tail


def _longest_common(old: Sequence[str], new: Sequence[str]) -> list[tuple[int, int]]:
    """Positions of a longest common subsequence. difflib is cubic where words repeat."""
    if not old or not new or len(old) * len(new) > _PAIRS:
        return []
    from rapidfuzz.distance import LCSseq

    # Ties go to the last match in the longer side. They decide what judged cells account for.
    if len(new) > len(old):
        return [(i, j) for j, i in _longest_common(new, old)]
    blocks = LCSseq.editops(old[::-1], new[::-1]).as_matching_blocks()
    backwards = [(block.a + n, block.b + n) for block in blocks for n in range(block.size)]
    return [(len(old) - 1 - i, len(new) - 1 - j) for i, j in reversed(backwards)]


def hunks_of(old: Sequence[str], new: Sequence[str]) -> list[Hunk]:
    """Where two lists of tokens or lines differ. Blanks alone do not hold them together."""
    head, tail = _common_ends(old, new)
    old_end, new_end = len(old) - tail, len(new) - tail
    old_solid = [i for i in range(head, old_end) if old[i].strip()]
    new_solid = [j for j in range(head, new_end) if new[j].strip()]
    common = _longest_common([old[i] for i in old_solid], [new[j] for j in new_solid])
    hunks = []
    i = j = head
    for x, y in [*((old_solid[a], new_solid[b]) for a, b in common), (old_end, new_end)]:
        removed, added = old[i:x], new[j:y]
        if removed != added:
            before, after = _common_ends(removed, added)
            hunks.append(Hunk(slice(i + before, x - after), slice(j + before, y - after)))
        i, j = x + 1, y + 1
    return hunks


def line_hunks(old: Sequence[str], new: Sequence[str]) -> list[Hunk]:
    """As `hunks_of`, but quick where every line is still in its place."""
    if len(old) != len(new):
        return hunks_of(old, new)
    changed = list(map(ne, old, new))
    if not set(compress(old, changed)).isdisjoint(compress(new, changed)):
        return hunks_of(old, new)
    edges = list(compress(count(), map(ne, [False, *changed], [*changed, False])))
    return [Hunk(run, run) for run in map(slice, edges[::2], edges[1::2])]


def lines_of(text: str) -> list[str]:
    """Lines with their ends. Only a line feed ends one."""
    *whole, last = text.split("\n")
    lines = [line + "\n" for line in whole]
    return [*lines, last] if last else lines


def _pieces(old: Sequence[str], new: Sequence[str], by_line: bool) -> Iterator[Piece]:
    done = 0
    for hunk in hunks_of(old, new):
        yield Piece("same", "".join(old[done : hunk.old.start]))
        removed, added = "".join(old[hunk.old]), "".join(new[hunk.new])
        if by_line:
            yield from _pieces(tokens_of(removed), tokens_of(added), by_line=False)
        else:
            yield from (Piece("removed", removed), Piece("added", added))
        done = hunk.old.stop
    yield Piece("same", "".join(old[done:]))


def joined(pieces: Iterable[Piece]) -> list[Piece]:
    """Without empty pieces, and with neighbours of one kind made one."""
    runs = groupby((piece for piece in pieces if piece.text), lambda piece: piece.kind)
    return [Piece(kind, "".join(piece.text for piece in run)) for kind, run in runs]


def word_diff(old: str, new: str) -> list[Piece]:
    """The same and removed pieces, joined, are `old`; the same and added ones are `new`."""
    return joined(_pieces(lines_of(old), lines_of(new), by_line=True))


def are_unrelated(old: str, new: str) -> bool:
    """Whether so little of one text is left in the other that marking words would mark them all."""
    kept = sum(len(piece.text) for piece in word_diff(old, new) if piece.kind == "same")
    return kept < _LEAST_KEPT * min(len(old), len(new)) or not (old.strip() and new.strip())
