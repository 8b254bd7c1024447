"""What a text says about key signatures."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ga_conformance.support.text import count
from ga_conformance.theory.keys import MOST_ACCIDENTALS, Key
from ga_conformance.theory.scanner import Mention
from ga_conformance.theory.scanner.outline import MARK, Outline
from ga_conformance.theory.scanner.words import COUNT, number


class Claim(NamedTuple):
    #: None where the sentence names no key, as in "Key signature: 2 sharps".
    about: Mention | None
    signature: int


_NONE_OF = r"(?:no|0|zero) (?:sharps|flats)"
_SIGNATURE = re.compile(
    rf"(?:{_NONE_OF},? (?:or|nor|and) (?:no |0 |zero )?(?:sharps|flats)|(?:no|0) accidentals)"
    rf"|(?:{_NONE_OF},? (?:and |but )?)?\b(?!0|zero)(?P<single>{COUNT})"
    rf"(?P<kind> sharp| flat| ?[♯♭#])s?(?!\w)"
    rf"(?:,? (?:and|plus) (?P<double>{COUNT}) double[ -](?:sharp|flat)s?)?"
)
_RELATIVE_COUNT = re.compile(r" (?:more|fewer|less|than|away|apart)\b")
_NAMED_BEFORE = re.compile(
    rf"({MARK})(?:,? which|'s (?:key )?signature)?"
    r"(?: (?:has|uses|carries|contains|takes|needs|is written with|would (?:have|need)|is)"
    r"(?: a (?:key )?signature (?:of|with))? |,? with |: | \(| [|=—–] )$"
)
_NAMED_AFTER = re.compile(rf"(?: \([^()]*\))? in (?:the key of )?({MARK})")
_UNNAMED = re.compile(
    r"(?:signature(?: is| has| of| with|:| \|| [—–])? \(?|\bboth (?:keys )?have )$"
)


def claims(outline: Outline) -> Iterator[Claim]:
    """Only those whose key is certain."""
    for sentence in outline.sentences():
        for found in _SIGNATURE.finditer(sentence.text):
            before, after = sentence.text[: found.start()], sentence.text[found.end() :]
            size = number(found["single"] or "0") + 2 * number(found["double"] or "0")
            has_uncounted_doubles = "double" in after and 0 < size <= MOST_ACCIDENTALS
            if has_uncounted_doubles or _RELATIVE_COUNT.match(after):
                continue
            signature = -size if (found["kind"] or "").strip() in ("flat", "♭") else size
            if named := _NAMED_BEFORE.search(before) or _NAMED_AFTER.match(after):
                yield Claim(outline.at(named[1]), signature)
            elif _UNNAMED.search(before):
                yield Claim(None, signature)


def speaks_of_a_signature(outline: Outline) -> bool:
    return outline.has(r"sharp|flat|accidental|[0-9] ?[♯♭#b]")


def claim_in_words(key: Key, signature: int) -> str:
    kind = "sharp" if signature > 0 else "flat" if signature else "accidental"
    return f"{count(abs(signature), kind)} for {key}"
