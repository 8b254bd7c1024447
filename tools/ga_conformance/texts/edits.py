"""Grouping changes of text by the edits that they share."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from ga_conformance.texts.changes import Edit, Piece, TextChange, question_order
from ga_conformance.texts.judged import with_judged_hunks
from ga_conformance.texts.marks import Kind, Mark, marks_of
from ga_conformance.texts.outliers import Shift, are_few, misplaced, odd_shifts
from ga_conformance.texts.words import is_word, joined, tokens_of, word_diff

#: More variants of one thing than this are shown as one edit.
_HANDFUL = 8
#: Words and signs kept on each side of a change, counting the blanks between them.
_CONTEXT = 12
_FROM_PROMPT = "0"

#: The marks of one sort, by the number of the answer that has them.
Found = dict[int, list[Mark]]


class _Group(NamedTuple):
    found: Found
    odd: bool = False


def _pooled(parts: Iterable[Found]) -> Found:
    pool: Found = {}
    for found in parts:
        for answer, marks in found.items():
            pool[answer] = pool[answer] + marks if answer in pool else marks
    return pool


def _first_word(found: Found) -> str:
    return next(iter(found.values()))[0].label.partition(" ")[0]


def _without_prompt_words(
    by_kind: dict[Kind, Found], changes: Sequence[TextChange]
) -> dict[Kind, Found]:
    """Make one kind of those that differ only in words which each answer took from its prompt."""

    @lru_cache(maxsize=4096)
    def words_in(chunk: str) -> list[str]:
        return [token.casefold() for token in tokens_of(chunk) if is_word(token)]

    askers: defaultdict[str, set[int]] = defaultdict(set)
    for answer, change in enumerate(changes):
        for chunk in change.question.subject.split():
            for word in words_in(chunk):
                askers[word].add(answer)
    echoed = {word for word, answers in askers.items() if 2 * len(answers) <= len(changes)}
    for kind, found in by_kind.items():
        for word in map(str.casefold, kind.removed | kind.added):
            if word in echoed and not found.keys() <= askers[word]:
                echoed.remove(word)

    def general(words: frozenset[str]) -> frozenset[str]:
        return frozenset(_FROM_PROMPT if word.casefold() in echoed else word for word in words)

    alike = defaultdict(list)
    for kind, found in by_kind.items():
        alike[kind._replace(removed=general(kind.removed), added=general(kind.added))].append(found)
    return {kind: _pooled(parts) for kind, parts in alike.items()}


def _split_values(found: Found) -> Iterator[_Group]:
    shifts = Counter(Shift(m.old, m.new, m.slots) for marks in found.values() for m in marks)
    odd = odd_shifts(shifts)
    if not odd:
        yield _Group(found)
        return
    parts: defaultdict[Shift | str | None, Found] = defaultdict(dict)
    for answer, marks in found.items():
        for mark in marks:
            shift = Shift(mark.old, mark.new, mark.slots)
            part = None if shift not in odd else shift if len(odd) <= _HANDFUL else "odd"
            parts[part].setdefault(answer, []).append(mark)
    for part, some in parts.items():
        yield _Group(some, part is not None and are_few(len(some), len(parts.get(None, ()))))


def _misplaced_values(frames: Iterable[Found]) -> Iterator[_Group]:
    parts: defaultdict[Hashable, Found] = defaultdict(dict)
    for found in frames:
        rows = [(answer, mark) for answer, marks in found.items() for mark in marks]
        odd = misplaced([mark.old for _, mark in rows], [mark.new for _, mark in rows])
        for row, values in odd.items():
            answer, mark = rows[row]
            parts[mark.label, values].setdefault(answer, []).append(mark)
    for found in parts.values() if len(parts) <= _HANDFUL else [_pooled(parts.values())]:
        yield _Group(found, odd=True)


def _split_repeats(found: Found) -> Iterator[_Group]:
    """An answer that has a hunk in one more place than nearly all others differs from them."""
    usual, count = Counter(map(len, found.values())).most_common(1)[0]
    yield _Group(found)
    more = {answer: marks for answer, marks in found.items() if len(marks) > usual}
    if more and are_few(5 * (len(found) - count), count):
        yield _Group(more, odd=True)


def _fold_variants(by_kind: dict[Kind, Found]) -> Iterator[Found]:
    """Make one of the many mixtures of the same few words that a varying line gives."""
    by_label = defaultdict(list)
    for kind, found in by_kind.items():
        by_label[_first_word(found)].append(kind)
    for kinds in by_label.values():
        gone = Counter(word for kind in kinds for word in kind.removed)
        come = Counter(word for kind in kinds for word in kind.added)
        mixtures = {
            kind
            for kind in kinds
            if all(gone[word] > 1 for word in kind.removed)
            and all(come[word] > 1 for word in kind.added)
        }
        if len(mixtures) <= _HANDFUL:
            mixtures = set()
        else:
            yield _pooled(by_kind[kind] for kind in kinds if kind in mixtures)
        yield from (by_kind[kind] for kind in kinds if kind not in mixtures)


def _few_enough_to_read(groups: list[_Group]) -> list[_Group]:
    """Where most answers changed in their own way, none is odd: pool the edits of each line."""
    if len(groups) <= _HANDFUL:
        return groups
    by_line = defaultdict(list)
    for group in groups:
        by_line[_first_word(group.found)].append(group)
    pools: list[_Group] = []
    for alike in by_line.values():
        odd = [group for group in alike if len(group.found) == 1]
        odd = odd if len(odd) <= 2 else []
        rest = [group.found for group in alike if group not in odd]
        pools += odd + ([_Group(_pooled(rest))] if rest else [])
    if len(pools) <= 2 * _HANDFUL:
        return pools
    pools.sort(key=lambda group: -len(group.found))
    return [*pools[:_HANDFUL], _Group(_pooled(group.found for group in pools[_HANDFUL:]))]


def _groups(changes: Sequence[TextChange]) -> list[_Group]:
    by_kind: defaultdict[Kind, Found] = defaultdict(dict)
    for answer, change in enumerate(changes):
        for mark in marks_of(with_judged_hunks(change), change.new):
            by_kind[mark.kind].setdefault(answer, []).append(mark)
    frames = [by_kind.pop(kind) for kind in list(by_kind) if kind.what == "frame"]
    groups = list(_misplaced_values(frames))
    for kind in [kind for kind in by_kind if kind.what == "values"]:
        groups += _split_values(by_kind.pop(kind))
    for found in _fold_variants(_without_prompt_words(by_kind, changes)):
        groups += _split_repeats(found)
    by_answers = defaultdict(list)
    for group in groups:
        by_answers[frozenset(group.found)].append(group)
    by_skill = defaultdict(list)
    for same in by_answers.values():
        merged = _Group(_pooled(group.found for group in same), any(group.odd for group in same))
        by_skill[changes[min(merged.found)].question.skill].append(merged)
    return [group for own in by_skill.values() for group in _few_enough_to_read(own)]


def _with_few_words(pieces: list[Piece]) -> Iterator[Piece]:
    for n, piece in enumerate(pieces):
        tokens = tokens_of(piece.text)
        head = tokens[:_CONTEXT] if n else []
        tail = tokens[-_CONTEXT:] if n < len(pieces) - 1 else []
        if piece.kind == "same" and len(tokens) > len(head) + len(tail) + 4:
            before, after = "".join(head).rstrip(), "".join(tail).lstrip()
            end = "\n" if not tail and piece.text.endswith("\n") else ""
            yield Piece("same", f"{before}{' ' * bool(head)}…{' ' * bool(tail)}{after}{end}")
        else:
            yield piece


def _shown(marks: list[Mark]) -> list[Piece]:
    pieces: list[Piece] = []
    for old, new in dict.fromkeys(mark.passage for mark in marks):
        if pieces and not pieces[-1].text.endswith("\n"):
            pieces.append(Piece("same", "\n"))
        pieces += _with_few_words(word_diff(old, new))
    if pieces[-1].kind == "same":
        pieces[-1] = Piece("same", pieces[-1].text.removesuffix("\n"))
    return joined(pieces)


def group_edits(changes: Iterable[TextChange]) -> list[Edit]:
    """The edits that judged cells do not account for: the oddest first, then the commonest.

    The order of `changes` does not matter. Each edit lists its answers sorted by question.
    """
    ordered = sorted(changes, key=lambda change: (question_order(change.question), change[1:]))
    groups = _groups(ordered)

    def kinship(found: Found) -> set[Hashable]:
        """Edits are alike if they share an answer, or a line of one skill's answers."""
        lines = {(ordered[n].question.skill, marks[0].label) for n, marks in found.items()}
        return {*found, *lines}

    kin = [kinship(group.found) for group in groups]
    largest: dict[Hashable, int] = {}
    for group, ties in sorted(zip(groups, kin, strict=True), key=lambda pair: len(pair[0].found)):
        largest.update(dict.fromkeys(ties, len(group.found)))
    ranked = []
    for (found, odd), ties in zip(groups, kin, strict=True):
        answers = sorted(found)
        stands_out = odd or are_few(2 * len(found), max(map(largest.__getitem__, ties)))
        edit = Edit(_shown(found[answers[0]]), [ordered[n] for n in answers], stands_out)
        ranked.append(
            ((not stands_out, len(answers) if stands_out else -len(answers), answers), edit)
        )
    return [edit for _, edit in sorted(ranked, key=lambda pair: pair[0])]
