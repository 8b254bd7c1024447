"""What some questions have in common, that most others of their skill lack."""

import re
from collections.abc import Iterator, Sequence

from ga_conformance.contract.questions import Question
from ga_conformance.theory.scanner import Kind, left_over, scan

#: Fewer questions share something by chance.
_FEWEST = 3
_SAMPLE = 200


def _traits(prompt: str) -> Iterator[str]:
    """Each goes on from "all", the most telling first."""
    mentions = scan(prompt)
    named = [mention for mention in mentions if mention.root]
    names = [name.spelled.name if name.symbol else name.text for name in named]
    if len(names) > 1:
        yield from (f"start from {names[0]}", f"end on {names[-1]}")
    yield from (f"name {name}" for name in names)
    yield from (f"have fret {m.value}" for m in mentions if m.kind is Kind.FRET)
    yield from (f"name {m.value or m.text}" for m in mentions if m.kind in (Kind.MODE, Kind.TUNING))
    yield from (f"have the root {name.root}" for name in named)
    qualities = (name.spelled.suffix for name in named if name.symbol)
    yield from (f"have a chord of type {quality}" for quality in qualities if quality)
    yield from (f"have the sign {sign}" for sign in re.findall("[♯♭]", prompt))
    signs = (name.note.accidental for name in named)
    yield from ("have a sharp" if sign > 0 else "have a flat" for sign in signs if sign)
    yield from (f"have the word '{word}'" for word in left_over(prompt) if len(word) > 2)
    if prompt.isupper() or prompt.islower():
        yield f"are in {'upper' if prompt.isupper() else 'lower'} case"


def shared_trait(some: Sequence[Question], asked: Sequence[Question]) -> str:
    """As in `all start from Dm7`, or nothing. `asked` are all the questions of their skills."""
    if len(some) < _FEWEST or not all(question.prompt for question in some):
        return ""
    sample = [set(_traits(q.subject)) for q in asked[:: len(asked) // _SAMPLE + 1]]
    shared = list(dict.fromkeys(_traits(some[0].subject)))
    shared = [trait for trait in shared if 2 * sum(trait in one for one in sample) < len(sample)]
    for question in reversed(some):
        if not shared:
            break
        own = set(_traits(question.subject))
        shared = [trait for trait in shared if trait in own]
    return f"all {shared[0]}" if shared else ""
