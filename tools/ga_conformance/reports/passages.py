"""Choose the lines of two real answers that show a reviewer what changed, and mark the words."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ga_conformance.engine.text.changes import Piece
from ga_conformance.engine.text.marks import Passage
from ga_conformance.engine.text.words import (
    are_unrelated,
    joined,
    line_hunks,
    lines_of,
    tokens_of,
    word_diff,
)

#: The words and signs that are kept on each side of a change, counting the blanks between them.
_CONTEXT = 12
_LONGEST_PIECE = 150
_SHORTEST_PHRASE = 12
#: A line of this length is shown whole. Of an answer that is gone, no more is shown.
_SHORT_LINE = 100


class Shown(NamedTuple):
    """The lines of an old and a new answer. Each side is just what was given, or a part of that."""

    old: list[Piece]
    new: list[Piece]
    #: How many more lines differ.
    left_out: int = 0


def _paired(removed: Sequence[str], added: Sequence[str]) -> Iterator[Passage]:
    """Yield each new line beside the next old one that is like it, and what lies between those."""
    old_start = new_start = 0
    for new_index, line in enumerate(added):
        alike = (i for i in range(old_start, len(removed)) if not are_unrelated(removed[i], line))
        if (old_index := next(alike, None)) is not None:
            yield Passage(
                "".join(removed[old_start:old_index]), "".join(added[new_start:new_index])
            )
            yield Passage(removed[old_index], line)
            old_start, new_start = old_index + 1, new_index + 1
    yield Passage("".join(removed[old_start:]), "".join(added[new_start:]))


def _changed_passages(old: str, new: str) -> Iterator[Passage]:
    """Yield each line that changed beside its old self, and the lines that came or went."""
    if old.removesuffix("\n") != new.removesuffix("\n"):
        # A last line that has gained or lost a neighbour has not itself changed.
        old, new = (text.removesuffix("\n") + "\n" for text in (old, new))
    old_lines, new_lines = lines_of(old), lines_of(new)
    for hunk in line_hunks(old_lines, new_lines):
        removed, added = old_lines[hunk.old], new_lines[hunk.new]
        if len(removed) == len(added):
            yield from map(Passage, removed, added)
        else:
            yield from (one for one in _paired(removed, added) if one.old != one.new)


def _shortened(text: str, longest: int = _LONGEST_PIECE) -> str:
    """Leave out the middle of a long text, between words if it has any."""
    if len(text) <= longest:
        return text
    head, tail = text[: longest * 2 // 3], text[-longest // 3 :]
    return f"{head.rpartition(' ')[0] or head} ... {tail.partition(' ')[2] or tail}"


def _with_little_context(pieces: Sequence[Piece]) -> Iterator[Piece]:
    """Shorten the unchanged pieces to a few words beside each change."""
    for position, piece in enumerate(pieces):
        tokens = tokens_of(piece.text)
        head = tokens[:_CONTEXT] if position > 0 else []
        tail = tokens[-_CONTEXT:] if position < len(pieces) - 1 else []
        if piece.kind == "same" and len(tokens) > len(head) + len(tail) + _CONTEXT:
            parts = "".join(head).rstrip(), "...", "".join(tail).lstrip()
            yield Piece("same", " ".join(filter(None, parts)))
        else:
            yield Piece(piece.kind, _shortened(piece.text))


def _marked(passage: Passage, in_full: bool) -> list[Piece]:
    """Return a passage's pieces. One that was rewritten has its two texts, and no finer marks."""
    old, new = passage
    if old.removesuffix("\n") != new.removesuffix("\n"):  # else the line end is the change
        old, new = old.removesuffix("\n"), new.removesuffix("\n")
    if are_unrelated(old, new):
        texts = [text.strip("\n") or text for text in (old, new)]
        old, new = texts if in_full else map(_shortened, texts)
        return [Piece("removed", old), Piece("added", new)]
    pieces = word_diff(old, new)
    is_short = max(len(old), len(new)) <= _SHORT_LINE
    return pieces if in_full or is_short else list(_with_little_context(pieces))


def _side(passages: Sequence[list[Piece]], without: str) -> list[Piece]:
    pieces: list[Piece] = []
    for passage in passages:
        own = [piece for piece in passage if piece.kind != without and piece.text]
        if len(own) == 1 and own[0].text.strip():  # all of it changed, so nothing needs marking
            own = [Piece("same", own[0].text)]
        pieces += [Piece("same", "\n"), *own] if pieces and own else own
    return pieces


def _overlap(a: str, b: str) -> bool:
    """Whether one text is part of the other, apart from the blanks and line ends around them."""
    a, b = a.strip(), b.strip()
    return bool(a and b) and (a in b or b in a)


def _wanted_first(every: Sequence[Passage], wanted: Sequence[Passage], only: bool) -> list[Passage]:
    """Put the passages that overlap a wanted one first, or with `only` keep just those."""

    def is_wanted(passage: Passage) -> bool:
        if passage.new.strip():
            return any(_overlap(passage.new, one.new) for one in wanted)
        return any(_overlap(passage.old, one.old) for one in wanted)

    first = list(filter(is_wanted, every))
    return first if only and first else first + [one for one in every if one not in first]


def changed_lines(
    old: str, new: str, wanted: Sequence[Passage], most: int | None, only_wanted: bool = False
) -> Shown:
    """Show up to `most` of the passages that differ, the `wanted` ones before any other."""
    every = list(_changed_passages(old, new))
    candidates = _wanted_first(every, wanted, only_wanted)
    chosen = [passage for passage in every if passage in candidates[:most]]
    marked = [_marked(passage, in_full=most is None) for passage in chosen]
    return Shown(_side(marked, "added"), _side(marked, "removed"), len(candidates) - len(chosen))


def pieces_of(old: str, new: str, wanted: Sequence[Passage]) -> list[Piece]:
    """Return the wanted passages as one run of pieces, from which both sides can be made."""
    pieces: list[Piece] = []
    for passage in _wanted_first(list(_changed_passages(old, new)), wanted, only=True):
        if pieces:
            pieces.append(Piece("same", "\n"))
        pieces += _marked(passage, in_full=False)
    return joined(pieces)


def _lines_with_words(text: str) -> list[str]:
    return [line for line in text.split("\n") if line.strip()]


def _unmarked(lines: Sequence[str]) -> list[Piece]:
    return [Piece("same", "\n".join(lines))] if lines else []


def whole_answers(old: str, new: str, wanted: Sequence[Passage], most: int | None) -> Shown:
    """Show two answers that have nothing in common, with no word marked.

    With `most`, they are cut to their first lines, and the new one's `wanted` lines.
    """
    old_lines, new_lines = _lines_with_words(old), _lines_with_words(new)
    if most is None:
        return Shown(_unmarked(old_lines), _unmarked(new_lines))
    wanted_text = "".join(passage.new for passage in wanted)
    chosen = [*new_lines[:1], *(line for line in new_lines[1:] if line in wanted_text)][:most]
    return Shown(
        _unmarked([_shortened(line, _SHORT_LINE) for line in old_lines[:1]]),
        _unmarked([_shortened(line) for line in chosen]),
        left_out=len(new_lines) - len(chosen),
    )


def new_phrase(passage: Passage) -> str:
    """Return the longest run of words that a passage has gained, if it can be read by itself."""
    added = (piece.text.strip() for piece in word_diff(*passage) if piece.kind == "added")
    longest = max(added, key=len, default="")
    return longest if len(longest) >= _SHORTEST_PHRASE else ""
