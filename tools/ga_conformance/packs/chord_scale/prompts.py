"""Which chords a prompt wants to improvise over."""

import re
from functools import lru_cache
from typing import NamedTuple

from ga_conformance.packs import kit
from ga_conformance.theory.scanner import Mention, MentionKind
from ga_conformance.theory.scanner.outline import MARK


class Asked(NamedTuple):
    chords: tuple[Mention, ...]
    #: What stands among them and is no chord.
    not_chords: tuple[str, ...] = ()
    wants_arpeggios: bool = False


#: Shaped like a symbol, with a root or a quality that none has. I and V are Roman numerals.
NOT_A_CHORD = r"(?i)\b(?:[hjqrw-z](?:m7|maj7|7alt|7|m(?!,))|[a-g][jkqwz][0-9]+)\b"
_TOPIC = r"scales?|modes?|modal|arp(?:eggio)?s?|solo(?:ing)?|improv(?:is(?:e|ing|ation))?"
_TOPIC += r"|jam(?:ming)?|play(?: lead| fills| melodies| lines)? (?:over|on top of)"
_WORDS = kit.Vocabulary(
    _TOPIC,
    r"(?:each|every|per) chord(?: in)?|chords?|progression|changes|vamp|these|over|through|then",
    r"can|should|would|could|use|play|works?|fits?|suits?|match(?:es)?|go(?:es)?|sounds? good",
    r"choices?|options|suggestions|ideas|best|good|some|when|my|guitar|we|'m|[|>→]",
)
_RUN = (
    r"\b(?:over|on|for|with|through|fits?|suits?|match(?:es)?|top of|chord in|progression|changes)"
    rf":?(?: (?:an?|the|these|chords?))*:? {MARK}(?:(?:[ ,|>→–—-]|and|to|then)+{MARK})*"
    r"(?! (?:scale|mode|arp))"
)


@lru_cache(maxsize=64)
def asked(prompt: str) -> Asked | None:
    not_chords = tuple(re.findall(NOT_A_CHORD, prompt))
    outline = kit.question_outline(re.sub(NOT_A_CHORD, "", prompt))
    if not (outline.has(rf"\b(?:{_TOPIC})\b") and _WORDS.covers(outline.text)):
        return None
    if not outline.names:
        return Asked((), not_chords) if not_chords else None
    # A name outside the run is a key, or one chord singled out.
    run = re.search(_RUN, outline.text)
    if run is None or len(re.findall(MARK, run[0])) != len(outline.names):
        return None
    if any(name.kind is MentionKind.MODE for name in outline.names):
        return None
    return Asked(outline.names, not_chords, outline.has(r"\barp"))
