"""What a prompt asks: the notes of a chord, the name of some notes, or about a quality."""

import re
from functools import lru_cache
from typing import NamedTuple

from ga_conformance.packs.chords.phrases import (
    QUALITY_WORD,
    NamedChord,
    NoteList,
    named_chord,
    note_lists,
)

_ASKS_SOMETHING_ELSE = (
    r"(?i)\b(?:scales?|modes?|keys?|relative|parallel|substitut|tritone|transpos|capo|progression"
    r"|resolv|after|before|follows?|above|below|voicing|shape|fingering|fret|tab\b|tuning|common"
    r"|invert|inversion|interval|distance|similar|diatonic|not\b|except|missing|remove|raise|lower)"
    r"|(?-i:\b(?:ii|iii|iv|vi|vii|II|III|IV|V|VI|VII)\b)"
)
_ASKS_FOR_A_NAME = r"(?i)\b(?:chords?|triads?|name|called|identify|make|form|spell|what)"
_QUALITY = rf"((?:{QUALITY_WORD}[ -]?|[0-9]+(?:th)? ?)+?)"
_NO_ROOT = (
    rf"(?i:what makes a (?:chord|triad) (?:an? )?){_QUALITY}(?: chord| triad)?\W*"
    rf"|(?i:what(?: is|['’]s| makes(?: up)?) )an? {_QUALITY} (?:chord|triad)\W*"
)


class Quality(NamedTuple):
    """A question about a kind of chord, with no root."""

    suffix: str


@lru_cache(maxsize=4096)
def asked_in(prompt: str) -> NamedChord | NoteList | Quality | None:
    prompt = " ".join(prompt.split())
    if re.search(_ASKS_SOMETHING_ELSE, prompt):
        return None
    if words := re.fullmatch(_NO_ROOT, prompt):
        on_c = named_chord(f"C {words[1] or words[2]}")
        return on_c and Quality(on_c.chord.suffix)
    lists = note_lists(prompt)
    if not lists:
        return named_chord(prompt)
    listed, *others = lists
    rest = f"{prompt[: listed.start]}list {prompt[listed.end :]}"
    if others:
        return None
    if named := named_chord(rest):  # "Does Cmaj7 have E and B?", but not "Is C E G Cmaj7?"
        return named if len(listed.notes) == 2 and len(named.written) > 1 else None
    is_alone = not re.search(r"\b[A-G](?![a-z]{2})|\b[b-g][#♯b♭]?\b", rest)
    return listed if is_alone and re.search(_ASKS_FOR_A_NAME, rest) else None
