"""What a prompt asks about substitutes."""

import re
from typing import NamedTuple

from ga_conformance.packs import kit
from ga_conformance.theory.scanner.outline import MARK

TRITONE, DOMINANT, BACKDOOR = "tritone-substitution", "secondary-dominant", "backdoor-dominant"


class Asked(NamedTuple):
    """Chords as they were typed: one to replace, two to compare, none if we cannot tell."""

    chords: tuple[str, ...] = ()
    #: The kind of substitute that is asked for.
    named: str | None = None
    #: The chords and the key, in the order of the prompt.
    with_key: tuple[str, ...] = ()


_SUB = r"sub(?:s|stitut(?:es?|ions?))?"
_NAMED = {
    TRITONE: rf"(?:tritone|flat five) {_SUB}",
    DOMINANT: r"(?:secondary|applied) dominants?",
    BACKDOOR: r"back[ -]?door dominants?",
}
_REPLACING = rf"{_SUB}|alternatives?|replace(?:ments?)?|swap|reharmoni[sz]e|(?:instead|in place) of"
_COMPARING = r"related?|relation(?:ship)?|compare|same(?: as)?|equivalent|interchangeable"
_WORDS = kit.Vocabulary(
    r"in an? (?:jazz context|ii-v-i)|in (?:this|that|the) (?:key|song|progression)|the key of",
    *_NAMED.values(),
    rf"{_REPLACING}|{_COMPARING}|chords?|can|could|use|play|suggest|some|good|valid|between|leads",
)


def asked(prompt: str) -> Asked | None:
    outline = kit.question_outline(prompt)
    if not (outline.names or re.search(r"\b[A-G](?![a-z]{2})", prompt)):
        return None
    keys = outline.named(rf"\bin (?:the key of )?({MARK})")
    kinds = [kind for kind, words in _NAMED.items() if outline.has(words)]
    is_read = _WORDS.covers(outline.text) and all(name.chord for name in outline.names)
    if not (is_read and all(name.key() for name in keys)) or keys[1:] or kinds[1:]:
        return Asked()
    chords = tuple(name.text for name in outline.names if name not in keys)
    if len(chords) == 2:
        form = rf"\b(?:{_COMPARING})\b|^is (?:an? )?{MARK} [a-z ]+ {MARK}"
    elif len(chords) != 1 or outline.has(rf"\b(?:{_COMPARING})\b"):
        return Asked()
    elif kinds:
        form = rf"{_NAMED[kinds[0]]}(?: chord| leads)? (?:for|of|to) (?:an? )?{MARK}"
    else:  # "What can G7 replace?" asks the other way round
        form = rf"\b(?:{_REPLACING})\b.*(?<!in )(?<!key of ){MARK}"
    found = Asked(chords, next(iter(kinds), None), tuple(name.text for name in outline.names))
    return found if outline.has(form) else Asked()
