"""A delta in words: what GA says of it, and what can be made of other words."""

import re
from collections.abc import Sequence

from ga_conformance.packs.icv.model import glosses
from ga_conformance.theory.sets import Vector, set_class

_INTERVALS = ("semitone", "whole tone", "minor 3rd", "major 3rd", "perfect 4th", "tritone")
_CHANGE = re.compile(r"(?<![\w.])([-+][0-9]{1,9}) ?ic ?([1-6])\b(?: \(([^()]*)\))?")
_NEGATION = re.compile(r"\b(?:no|not|nor|neither|never|without|than|isn|aren|don|doesn)\b")
_CLAUSE_END = re.compile(r"[.,;:—(]| - ")
_UP_TO_A_MOVE = re.compile("transpos|invers|invert|shift|up to|apart from|except")
_CONTENT = r"(?:(?:interval(?:[- ]class)? )?(?:content|vectors?|profiles?)|intervals|icvs?)"
_ALIKE = "(?:(?:the )?same|identical|equal|unchanged)"
_NO_CHANGE = re.compile(
    rf"\b(?:no (?:net )?(?:change|difference)(?: in {_CONTENT})?"
    rf"|{_ALIKE} {_CONTENT}|{_CONTENT} (?:is |are )?{_ALIKE}|unchanged)\b"
)
_SAME_CLASS = re.compile(rf"\b{_ALIKE} set[- ]class\b")
_SAME_NOTES = re.compile(
    rf"\b{_ALIKE} (?:notes|pitches|pitch[- ]class(?:es| sets?))\b"
    rf"|\b(?:(?:the )?same|identical) (?:chords?|sets?)(?![- ]?\w)"
    rf"|\b(?:chords|notes|sets|they) are {_ALIKE}(?![- ]?\w)"
)
_SAYS_NOTHING = frozenset("and both chords have share sets the their these they two".split())


def changes(delta: Vector) -> str:
    steps = enumerate(zip(delta, _INTERVALS, strict=True), 1)
    return ", ".join(f"{count:+} ic{number} ({name})" for number, (count, name) in steps if count)


def _says_only(text: str, statements: Sequence[re.Pattern[str]]) -> bool:
    rest = text
    for statement in statements:
        rest = statement.sub(" ", rest)
    return rest != text and _SAYS_NOTHING.issuperset(re.findall(r"\w+", rest))


def says_no_change(text: str, source: int, target: int) -> bool:
    """Whether it says that two sets have one vector, and nothing else that is not true of them."""
    true = [_NO_CHANGE]
    if set_class(source) == set_class(target):
        true.append(_SAME_CLASS)
    if source == target:
        true += [_SAME_NOTES, re.compile(_ALIKE)]
    return _says_only(text.lower(), true)


def _affirmed(text: str) -> list[str]:
    return [clause for clause in _CLAUSE_END.split(text) if not _NEGATION.search(clause)]


def says_same_notes(text: str) -> bool:
    text = text.lower()
    return any(map(_SAME_NOTES.search, _affirmed(text))) and not _UP_TO_A_MOVE.search(text)


def contradicts(text: str, delta: Vector) -> bool:
    """Whether a signed change, a known gloss or a bare "no change" is false of the delta."""
    text = text.lower()
    for count, number, name in _CHANGE.findall(text):
        place = int(number) - 1
        if int(count) != delta[place] or (name in _INTERVALS and name != _INTERVALS[place]):
            return True
    if any(delta) and _says_only(text, [_NO_CHANGE]):
        return True
    said = {gloss for gloss in glosses.MEANINGS for clause in _affirmed(text) if gloss in clause}
    return not said.issubset(glosses.true_of(delta))
