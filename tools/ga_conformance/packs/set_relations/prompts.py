"""What a prompt asks: two sets and a relation."""

import re
from functools import cache, lru_cache
from typing import NamedTuple

from ga_conformance.packs import kit
from ga_conformance.theory.scanner import MentionKind, replaced, scan
from ga_conformance.theory.scanner.outline import FIRST_MARK
from ga_conformance.theory.set_notation import WRITTEN_SET, is_forte_name

#: Stands for a set in a prompt's wording.
SET = FIRST_MARK

_TRANSPOSITION = r"transpos\w*|\bt_?n?\b"
_INVERSION = r"inver\w*|mirror\w*|\bt_?ni\b|\bi_?n?(?=-equiv|-relat)|(?<=under )i\b"
_BOTH = r"\bt[-/]?i\b|\btn ?/ ?tni\b|\bunder (?:both|either)\b"
_NO_INVERSION = (
    r"\b(?:without|but not|and not|rather than|excluding|ignoring|no) (?:an? |by |under |any )?"
    rf"(?:{_INVERSION})"
)
_CLASS = r"equivalen|set[- ]?class|same class|prime[- ]form|forte|\brelated\b"
_WORDS = kit.Vocabulary(
    rf"{_NO_INVERSION}|{_BOTH}|{_TRANSPOSITION}|{_INVERSION}|and/or|or|/|alone|only|either",
    r"(?:pitch|interval)[ -]class(?:es)?|pcs?|sets?(?: [ab])?|class|chords|same|mod(?:ulo)?[ -]?12",
    r"equivalen(?:t|ce)|related|under|by|via|through|up to|belongs?|shares?|can|get",
    r"each other|one another",
    r"prime[ -]form|forte (?:number|name)|image",
)
#: Here "a" is no note, and no ten.
_ARTICLE = re.compile(r"(?i) a(?= (?:transposition|mirror|prime|forte|set)\b)")
_RESPELT = re.compile(r"(?i:sharp|flat)|[A-G]B")


class Asked(NamedTuple):
    #: As they are written.
    first: str
    second: str
    relation: str
    #: The prompt in lower case, with `SET` for each set.
    wording: str
    has_forte_name: bool


@cache
def _written_set() -> re.Pattern[str]:
    return re.compile(f"({WRITTEN_SET})")


def asked(prompt: str) -> Asked | None:
    prompt = _ARTICLE.sub("", " ".join(prompt.split()))
    if _RESPELT.search(prompt):
        notes = [name for name in scan(prompt) if name.kind is MentionKind.NOTE]
        prompt = replaced(prompt, notes, lambda name: str(name.root))
    parts = _written_set().split(prompt)
    if len(parts) != 5:
        return None
    before, first, between, second, after = parts
    relation, wording = _read_wording(before, between, after)
    if relation is None:
        return None
    # A lone digit is more often a count than a set: "transposed by 3".
    if (len(first) == 1 or len(second) == 1) and between.strip().lower() != "and":
        return None
    # A Forte name is a whole class, which has transpositions of two kinds.
    has_forte_name = is_forte_name(first) or is_forte_name(second)
    if relation == "T" and has_forte_name:
        return None
    return Asked(first, second, relation, wording, has_forte_name)


@lru_cache(maxsize=1024)
def _read_wording(*around: str) -> tuple[str | None, str]:
    wording = kit.plain(SET.join(around)).lower()
    return _relation(wording), wording


def _relation(wording: str) -> str | None:
    if not _WORDS.covers(wording):
        return None
    if re.search(_BOTH, wording):
        return "TI"
    words, no_inversion = re.subn(_NO_INVERSION, "", wording)
    by_t, by_i = (re.findall(name, words) for name in (_TRANSPOSITION, _INVERSION))
    if len(by_t + by_i) > 1:  # "a transposition of the inversion" is not "either of them"
        operation = f"(?:{_TRANSPOSITION}|{_INVERSION})"
        is_either = re.search(
            rf"{operation} ?(?:and/or|and|or|/) ?(?:by |under |an )?{operation}", words
        )
        return "TI" if is_either and len(by_t) == len(by_i) == 1 else None
    if by_t or by_i:
        return "T" if by_t else "I"
    if not re.search(_CLASS, words) or re.search(r"\b(?:under|by|up to)\b", words):
        return None
    return "T" if no_inversion else "TI"
