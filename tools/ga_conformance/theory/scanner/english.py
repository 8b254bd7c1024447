"""Tell the words "a", "am" and "do" from the chords that are written like them."""

import re

from ga_conformance.theory.scanner.mention import Mention, MentionKind
from ga_conformance.theory.scanner.names import (
    AFTER_A_NAME,
    JOINS,
    NOUNS,
    ends_a_name,
    name_at,
    word_after,
)
from ga_conformance.theory.scanner.words import ORDINAL

#: Each of these is a chord symbol too, but only with a capital and between other chords.
_WORDS = frozenset("do go ami ah eh ama ema".split())
_BEFORE = re.compile(r"(\S+)\s+$")
_OPENS_A_SENTENCE = re.compile(r"(?:^|[.!?:;,]\s|\n)[\s\"“(*_#>•-]*$")
_ORDINAL = re.compile(rf"(?i)\b(?:{ORDINAL}|unison|octave)$")
_TWO_NOTES = re.compile(r"(?i)(?:\s+[a-g](?:[#♯b♭]*|[\s-]+(?:sharp|flat))(?![\w#♯♭])){2}")
_ENDS_WITH_A_NOTE = re.compile(r"(?i)(?<![\w'’])[a-g](?:[#♯b♭]*|[\s-]+(?:sharp|flat))\s+$")


def is_english(text: str, name: Mention, capitals_tell: bool) -> bool:
    """Whether what reads as a name, such as "a" or "am", is an English word in this sentence.

    `capitals_tell` is false where every word has a capital, so that "A" may be the article.
    """
    first = name.text.split(maxsplit=1)[0]
    if re.fullmatch("b(?:5|6|7|9|13)", first):  # "the b9" is a degree
        return text.lower().endswith("the ", 0, name.start)
    if first.lower() not in _WORDS and first.lower() not in ("a", "am"):
        return False
    lead = text[max(0, name.start - 24) : name.start]
    before = last_word[1] if (last_word := _BEFORE.search(lead)) else ""
    if first.lower() in _WORDS:
        is_placed = before in JOINS or before in ("of", "between")
        return not (first.istitle() and is_placed and ends_a_name(text, name.end))
    before, after = before.lower(), word_after(text, name.end).text.lower()
    if first.lower() == "am":
        return before == "i" or (after == "i" and before not in ("to", "into", "of", "in"))
    has_capital = first == "A" and capitals_tell
    if before in ("the", "an") or (has_capital and not _OPENS_A_SENTENCE.search(lead)):
        return False
    if name.written(name.quality):
        return _leads_a_description(name, after, has_capital)
    if not after or after in AFTER_A_NAME or not (after[0].isalnum() or after[0] in "#♯♭"):
        return not after and re.match(r"\s+[\"“*_`]+\w", text[name.end :]) is not None
    return not (has_capital and after == "shape") and not _is_listed(text, name, lead)


def _leads_a_description(name: Mention, after: str, has_capital: bool) -> bool:
    """Whether "a" is the article of what follows, as in "a minor third" and "a major chord"."""
    if name.accidental_style == "word" and name.kind is MentionKind.KEY:
        return False
    if _ORDINAL.search(after):
        return True
    if _ORDINAL.search(name.text):
        return not (has_capital and after in NOUNS)
    return after in NOUNS and not has_capital


def _is_listed(text: str, name: Mention, lead: str) -> bool:
    """Whether "a" is in a list of notes, as in "f a c" and "a c e", but not "a C E G chord"."""
    after = word_after(text, name.end)
    following = name_at(text, after.end - len(after.text))
    if following is None:
        return False
    if name.accidental_style == "word" or _ENDS_WITH_A_NOTE.search(lead):
        return True
    is_alike = following.text[0].isupper() == name.text[0].isupper()
    return is_alike and _TWO_NOTES.match(text, name.end) is not None
