"""Group one skill's changes of text into edits, so that a reviewer reads each once.

Marks with the same signature are one edit. Variants of an edit are then pooled until few enough are
left to read, but an answer that alone changed in its own way is kept apart.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from ga_conformance.engine.text.changes import TextChange
from ga_conformance.engine.text.marks import SLOT, Aspect, Mark, Signature, marks_of
from ga_conformance.engine.text.words import is_word, tokens_of
from ga_conformance.pack_api.questions import Question

#: A skill with more edits than this has them pooled.
_FEW_EDITS = 3
#: This many answers at most can be the odd ones out, and only among this many at least.
_MOST_ODD, _CROWD = 2, 20

#: For each answer that has an edit, the marks of that edit in it.
Marks = dict[Question, list[Mark]]


@dataclass(frozen=True, eq=False)
class Edit:
    """One change of text, with every answer that has it. An answer may have several."""

    marks: Marks
    #: If it pools several edits that have little in common, the answers of each.
    parts: Sequence[Sequence[Question]] = ()

    @property
    def is_a_respelling(self) -> bool:
        return all(
            m.signature.aspect is Aspect.SPELLING for own in self.marks.values() for m in own
        )


def _pooled(parts: Iterable[Marks]) -> Marks:
    pool: Marks = {}
    for part in parts:
        for question, marks in part.items():
            pool[question] = pool[question] + marks if question in pool else marks
    return pool


def _first_word(marks: Marks) -> str:
    """Return the first word of the line that an edit is in."""
    return next(iter(marks.values()))[0].label.partition(" ")[0]


@lru_cache(maxsize=4096)
def _words_in(chunk: str) -> list[str]:
    return [token.casefold() for token in tokens_of(chunk) if is_word(token)]


def _without_echoes(
    by_signature: dict[Signature, Marks], questions: Sequence[Question]
) -> dict[Signature, Marks]:
    """Pool the signatures that differ only in words which each answer took from its prompt."""
    askers: defaultdict[str, set[Question]] = defaultdict(set)
    for question in questions:
        for chunk in question.subject.split():
            for word in _words_in(chunk):
                askers[word].add(question)
    # A word is an echo if few prompts have it, and it changes only in the answers to those.
    echoes = {word for word, own in askers.items() if 2 * len(own) <= len(questions)}
    for signature, marks in by_signature.items():
        for word in map(str.casefold, signature.removed | signature.added):
            if word in echoes and not marks.keys() <= askers[word]:
                echoes.remove(word)

    def in_general(words: frozenset[str]) -> frozenset[str]:
        return frozenset(SLOT if word.casefold() in echoes else word for word in words)

    alike = defaultdict(list)
    for signature, marks in by_signature.items():
        removed, added = in_general(signature.removed), in_general(signature.added)
        alike[signature._replace(removed=removed, added=added)].append(marks)
    return {signature: _pooled(parts) for signature, parts in alike.items()}


def _odd_values(marks: Marks) -> list[Question]:
    """Return the one or two answers whose values changed otherwise than those of all the rest.

    Such an answer changes values in other places of the line, or turns a value into something
    else than the other answers turn it into.
    """
    every = [mark for own in marks.values() for mark in own]
    places = Counter(mark.slots for mark in every)
    old_values = Counter(mark.old for mark in every)
    shifts = Counter((mark.old, mark.new) for mark in every)

    def is_odd(mark: Mark) -> bool:
        is_lone_shift = shifts[mark.old, mark.new] <= _MOST_ODD < old_values[mark.old] / 2
        return is_lone_shift or places[mark.slots] <= _MOST_ODD

    odd = [question for question, own in marks.items() if any(map(is_odd, own))]
    return odd if len(odd) <= _MOST_ODD and len(marks) >= _CROWD else []


def _by_signature(changes: Sequence[TextChange]) -> Iterator[Marks]:
    """Yield the marks of each signature, and apart from those the marks of odd values."""
    by_signature: defaultdict[Signature, Marks] = defaultdict(dict)
    for change in changes:
        for mark in marks_of(change.old, change.new):
            by_signature[mark.signature].setdefault(change.question, []).append(mark)
    questions = [change.question for change in changes]
    for signature, marks in _without_echoes(by_signature, questions).items():
        is_of_values = signature.aspect in (Aspect.VALUES, Aspect.PLACES)
        for question in _odd_values(marks) if is_of_values else ():
            yield {question: marks.pop(question)}
        if signature.aspect is not Aspect.PLACES:  # the usual places are part of the rewording
            yield marks


def _distinct(groups: Iterable[Marks]) -> list[Marks]:
    """Pool the groups that are in just the same answers, as one example shows them all."""
    by_answers = defaultdict(list)
    for marks in groups:
        by_answers[frozenset(marks)].append(marks)
    return [_pooled(same) for same in by_answers.values()]


def _pooled_by_line(groups: list[Marks]) -> list[Marks]:
    """Pool the groups of each line, as the wording of a line may vary with what is asked.

    If only one or two answers have a variant to themselves, they are odd, and stay apart.
    """
    by_line = defaultdict(list)
    for marks in groups:
        by_line[_first_word(marks)].append(marks)
    pools = []
    for variants in by_line.values():
        lone = [marks for marks in variants if len(marks) == 1]
        odd = lone if len(lone) <= _MOST_ODD else []
        rest = _pooled(marks for marks in variants if marks not in odd)
        pools += [*odd, rest] if rest else odd
    return _distinct(pools)


def edits_of(changes: Sequence[TextChange]) -> list[Edit]:
    """Return the edits in some answers of one skill, the rarest first.

    There are few enough to read. What cannot be pooled by its line ends in one edit with `parts`.
    """
    edits = [Edit(marks) for marks in _distinct(_by_signature(changes))]
    respellings = [edit for edit in edits if edit.is_a_respelling]
    groups = [edit.marks for edit in edits if edit not in respellings]
    if len(groups) > _FEW_EDITS:
        groups = _pooled_by_line(groups)
    groups.sort(key=len)
    lone = [marks for marks in groups if len(marks) == 1]
    odd = len(lone) if len(lone) <= _MOST_ODD else 0
    if len(groups) - odd <= _FEW_EDITS:
        edits = [Edit(marks) for marks in groups]
    else:
        *middle, commonest = groups[odd:]
        mixed = Edit(_pooled(middle), parts=[list(marks) for marks in reversed(middle)])
        edits = [*map(Edit, groups[:odd]), mixed, Edit(commonest)]
    return sorted([*edits, *respellings], key=lambda edit: len(edit.marks))
